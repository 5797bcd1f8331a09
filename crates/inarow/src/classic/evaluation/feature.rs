//! What an evaluation looks for.

/// Something that an evaluation gives points for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Feature {
    /// Windows with stones of one side only. By default each is worth the square of its stones.
    Windows,
    /// Empty cells where two promising windows cross.
    Crossings,
    /// Playable cells where one stone makes two threats that one move cannot both stop.
    Forks,
    /// Empty cells that complete a window, and can be reached.
    Threats,
    /// With gravity: threats in a row, odd or even, that falls to their owner as the board fills.
    TimelyThreats,
    /// With gravity: threats directly below another of the same side.
    StackedThreats,
    /// The side to move has a fork, and no threat to stop first.
    WinningFork,
    /// The side to move faces two threats that it cannot both stop, or one on a forbidden cell.
    DoubleThreat,
    /// The side to move can complete a window now.
    WinningMove,
    /// The game is won, so nothing else counts. A search never asks: it scores the end itself.
    CompleteLine,
}
