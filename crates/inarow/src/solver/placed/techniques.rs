//! The techniques that only save work, which tests switch off to try each one alone.

/// A way to save work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Technique {
    Table,
    Symmetry,
    ForcedMoves,
    Domination,
    Potential,
    Pairing,
    Zones,
    Glances,
    Scouts,
}

/// The techniques in use: outside tests, all of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Techniques {
    #[cfg(test)]
    unused: u16,
    /// Any number but 0 varies the order of moves.
    pub(super) order: u64,
}

impl Techniques {
    pub(super) fn in_order(order: u64) -> Self {
        Self {
            #[cfg(test)]
            unused: 0,
            order,
        }
    }
}

#[cfg(not(test))]
impl Techniques {
    #[inline(always)]
    pub(super) fn has(self, _: Technique) -> bool {
        true
    }
}

#[cfg(test)]
impl Techniques {
    pub(super) fn has(self, technique: Technique) -> bool {
        self.unused >> technique as u16 & 1 == 0
    }

    pub(super) fn without(unused: &[Technique]) -> Self {
        Self { unused: unused.iter().map(|&technique| 1 << technique as u16).sum(), order: 0 }
    }

    pub(super) fn only(used: &[Technique]) -> Self {
        Self { unused: !Self::without(used).unused, order: 0 }
    }
}
