//! What a stone on an empty cell would threaten, all four directions taken together.

use std::sync::OnceLock;

use super::shape::{FOUL, Shape};

/// The shapes of one cell for one side, four bits for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cross(pub(crate) u16);

impl Cross {
    /// The same cross with the shape numbered `shape` in one direction.
    #[inline]
    pub(crate) fn with(self, direction: usize, shape: u8) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | u16::from(shape) << (4 * direction))
    }

    #[inline]
    pub(crate) fn shape(self, direction: usize) -> Shape {
        Shape::ALL.get(usize::from(self.number(direction))).copied().unwrap_or(Shape::Dead)
    }

    #[inline]
    fn number(self, direction: usize) -> u8 {
        (self.0 >> (4 * direction) & 15) as u8
    }

    pub(crate) fn shapes(self) -> [Shape; 4] {
        [0, 1, 2, 3].map(|direction| self.shape(direction))
    }

    /// Whether Renju may forbid it to x. Only the whole board tells if its threes are true.
    pub(crate) fn is_suspect(self) -> bool {
        let count = |kinds: &[Shape]| self.shapes().iter().filter(|it| kinds.contains(it)).count();
        let fouls = (0..4).any(|direction| self.number(direction) == FOUL)
            || count(&[Shape::Four, Shape::OpenFour]) >= 2
            || count(&[Shape::OpenThree, Shape::WideThree]) >= 2;
        fouls && count(&[Shape::Five]) == 0
    }

    fn threat(self) -> Threat {
        let (best, second) =
            self.shapes().into_iter().fold((Shape::Dead, Shape::Dead), |(best, second), shape| {
                (best.max(shape), second.max(best.min(shape)))
            });
        match (best, second) {
            (Shape::Five, _) => Threat::Five,
            (Shape::OpenFour, _) | (_, Shape::Four) => Threat::Unstoppable,
            (Shape::Four, Shape::OpenThree | Shape::WideThree) => Threat::FourThree,
            (Shape::Four, _) if second >= Shape::OpenTwo => Threat::FourPlus,
            (Shape::Four, _) => Threat::Four,
            (_, Shape::OpenThree | Shape::WideThree) => Threat::DoubleThree,
            (Shape::OpenThree | Shape::WideThree, _) => Threat::OpenThree,
            (Shape::Three, _) => Threat::Three,
            _ => Threat::Quiet,
        }
    }
}

/// What a stone would threaten, all directions taken together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    Quiet,
    /// Most likely forbidden, and so no threat at all.
    Suspect,
    Three,
    OpenThree,
    /// From here on the threats are listed, which this bit tells.
    DoubleThree = 8,
    /// A four that leads nowhere.
    Four,
    /// A four that also builds on another line.
    FourPlus,
    FourThree,
    /// An open four or two fours: two winning cells.
    Unstoppable,
    Five,
}

impl Threat {
    /// The threats whose cells the board keeps lists of.
    pub(crate) const LISTED: [Self; 6] = {
        use Threat::*;
        [DoubleThree, Four, FourPlus, FourThree, Unstoppable, Five]
    };

    /// The threats that leave the opponent a winning cell to block, the strongest first.
    pub(crate) const FOURS: [Self; 4] =
        [Self::Unstoppable, Self::FourThree, Self::FourPlus, Self::Four];

    /// The threat of every cross, for a side that Renju restricts or for any other.
    pub(super) fn table(restricted: bool) -> &'static [Self; 1 << 16] {
        static TABLES: [OnceLock<Box<[Threat; 1 << 16]>>; 2] = [const { OnceLock::new() }; 2];
        let threat = |cross: Cross| match restricted && cross.is_suspect() {
            true => Self::Suspect,
            false => cross.threat(),
        };
        TABLES[usize::from(restricted)].get_or_init(|| {
            let table: Vec<Self> = (0..=u16::MAX).map(Cross).map(threat).collect();
            table.try_into().expect("the length is that of the array")
        })
    }

    #[inline(always)]
    pub(super) fn any_is_listed([a, b]: [Self; 2], [c, d]: [Self; 2]) -> bool {
        (a as u8 | b as u8 | c as u8 | d as u8) >= Self::DoubleThree as u8
    }

    /// Its place in [`LISTED`](Self::LISTED), if it has one.
    #[inline]
    pub(crate) fn list(self) -> Option<usize> {
        (self as usize).checked_sub(Self::DoubleThree as usize)
    }
}
