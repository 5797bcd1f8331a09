//! What the search is asked, and what it answers.

/// Which moves the attacker may choose. The defender may always choose any, so
/// a win is a proof in every style, and a failure only in [`Style::Free`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Those that threaten to win at once, and build on the one before.
    Chain,
    /// All that threaten to win at once.
    Direct,
    /// Those that a proof-number search chooses.
    ProofNumber,
    /// All.
    Free,
}

/// Can one side, the attacker, force a line with so many moves of its own?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Question {
    /// Whether the attacker is the side to move.
    pub(super) attacking: bool,
    /// At least 1 if the attacker is to move.
    pub(super) moves: usize,
    pub(super) style: Style,
}

impl Question {
    /// The same question a ply later.
    #[inline]
    pub(super) fn next(self) -> Self {
        Self { attacking: !self.attacking, moves: self.moves - usize::from(self.attacking), ..self }
    }

    /// The most moves that the attacker can make on `cells` empty cells.
    #[inline]
    pub(super) fn moves_on(self, cells: usize) -> usize {
        (cells + usize::from(self.attacking)) / 2
    }
}

/// The answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Answer {
    /// If the attacker wins: a number of its moves that is enough, and no more than was asked.
    pub(super) win: Option<usize>,
    /// If the answer suits the side to move: a move that makes it so. Without one, any does.
    pub(super) best: Option<usize>,
}

impl Answer {
    pub(super) const HELD: Self = Self { win: None, best: None };

    /// Whether it holds for the real game, whatever the style.
    #[inline]
    pub(super) fn is_proof(self, question: Question) -> bool {
        self.win.is_some() || question.style == Style::Free
    }

    /// Whether the side to move gets its way.
    #[inline]
    pub(super) fn suits_mover(self, question: Question) -> bool {
        self.win.is_some() == question.attacking
    }
}
