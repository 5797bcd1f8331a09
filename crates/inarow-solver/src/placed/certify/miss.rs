//! Why the work on a position ends without a proof.

use crate::runtime::team::Halt;

/// More stones than any board holds.
pub(super) const NEVER: usize = u16::MAX as usize;

#[derive(Clone, Copy)]
pub(super) enum Miss {
    Halt(Halt),
    /// After this `reply` the goal seems to take until the board has `end` stones, which is past the deadline.
    Late {
        end: usize,
        reply: Option<usize>,
    },
}

impl Miss {
    /// The miss a ply earlier, before the opponent's `reply`.
    pub(super) fn after(self, reply: Option<usize>) -> Self {
        match self {
            Self::Late { end, .. } => Self::Late { end, reply },
            halt => halt,
        }
    }
}

impl From<Halt> for Miss {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

pub(super) type Tried<T> = Result<T, Miss>;
pub(super) const FAILED: Miss = Miss::Late { end: NEVER, reply: None };
