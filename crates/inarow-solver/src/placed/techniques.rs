//! The techniques that only save work. Tests and measurements switch them off one by one.

/// A way to save work in the search for placed stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "lab"), allow(unreachable_pub))]
#[allow(missing_docs, reason = "docs/reference/placed-stones.md explains each")]
pub enum Technique {
    Table,
    Symmetry,
    ForcedMoves,
    Domination,
    Potential,
    Pairing,
    Zones,
    PairingProbes,
    WinSearches,
}

/// The techniques in use; by default all.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Techniques {
    unused: u16,
}

impl Techniques {
    #[inline]
    pub(super) fn has(self, technique: Technique) -> bool {
        self.unused >> technique as u16 & 1 == 0
    }

    pub(super) fn without(unused: &[Technique]) -> Self {
        Self { unused: unused.iter().fold(0, |bits, &technique| bits | 1 << technique as u16) }
    }

    #[cfg(test)]
    pub(super) fn only(used: &[Technique]) -> Self {
        Self { unused: !Self::without(used).unused }
    }
}
