//! What is asked of the search of one position.

/// The depth that an ordinary move costs. Answers to threats cost less.
pub(super) const PLY: i32 = 4;
/// The urgency that puts a move before all others.
pub(super) const FIRST: i32 = 1 << 18;

/// One position's search: how deep, and between which scores.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Node {
    /// Whether the exact score is wanted, and not just its side of one value.
    pub(super) fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same search as the opponent sees it after a move that costs `cost`.
    pub(super) fn child(self, cost: i32) -> Self {
        Self { depth: self.depth - cost, alpha: -self.beta, beta: -self.alpha }
    }
}
