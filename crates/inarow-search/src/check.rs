//! Finds the usual mistakes in a new game, by random play.

use std::error::Error;
use std::fmt::{self, Debug, Display};

use inarow_words::{Voice, say};
use rustc_hash::FxHashMap;

use crate::dice::Dice;
use crate::game::Turn;
use crate::{Game, Keyed, Outcome};

const GAMES: usize = 300;
/// A random game that lasts longer is taken for one that never ends.
const LONGEST: usize = 10_000;
/// So many decided games show how a game is won.
const EVIDENCE: usize = 20;

/// What is wrong with a game, and where. `M` is its move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault<M> {
    /// What is wrong.
    pub kind: FaultKind,
    /// The moves from the start to a position that shows it.
    pub line: Vec<M>,
}

/// A way in which a game breaks what the searches rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FaultKind {
    /// The game is not over, and has no moves.
    NoMoves,
    /// A move is listed twice.
    RepeatedMove,
    /// The same moves, played again or on a copy, lead to another position.
    Unsteady,
    /// The game does not end.
    Endless,
    /// `mover` is neither 0 nor 1, or is `None` only at times.
    Mover,
    /// The players do not alternate, and `mover` does not say so.
    HiddenTurn,
    /// A draw has a margin, or only some decided games have one.
    Margin,
    /// The outcome is for one fixed player, not for the side to move.
    FixedView,
    /// Two positions that play differently have the same key.
    Key,
}

/// Plays random games from `start`, and names the first fault that it meets.
///
/// `side` tells whose turn it is by the game's own data, as in `|game| game.to_move`. That
/// shows a move that keeps the turn while [`Game::mover`] hides it. A game that does not
/// store the turn passes `|_| ()`. No fault found is no proof that there is none.
///
/// # Errors
/// The fault, with the moves that lead to it.
pub fn check<G: Game, S: PartialEq>(
    start: &G,
    side: impl Fn(&G) -> S,
) -> Result<(), Fault<G::Move>> {
    play_games(start, side, |_| true)
}

/// Like [`check`], and also holds positions with the same [key](Keyed::key) against each other.
///
/// # Errors
/// The fault, with the moves that lead to it.
pub fn check_keyed<G: Keyed, S: PartialEq>(
    start: &G,
    side: impl Fn(&G) -> S,
) -> Result<(), Fault<G::Move>> {
    let mut seen = FxHashMap::default();
    play_games(start, side, |game| {
        // Mirror images list their moves in another order, so the order must not count.
        let next = |mv| {
            let next = game.after(mv);
            let turn = Turn::between(game, &next);
            let end = next.outcome().map(|end| (turn.view(end), next.margin()));
            (end, end.is_none().then(|| (turn.has_passed, next.moves().count())))
        };
        let mut prospects: Vec<_> = game.moves().map(next).collect();
        prospects.sort_unstable();
        *seen.entry(game.key()).or_insert_with(|| prospects.clone()) == prospects
    })
}

/// How a random game ended.
struct End<M> {
    line: Vec<M>,
    outcome: Outcome,
    has_margin: bool,
}

fn play_games<G: Game, S: PartialEq>(
    start: &G,
    side: impl Fn(&G) -> S,
    mut has_sound_key: impl FnMut(&G) -> bool,
) -> Result<(), Fault<G::Move>> {
    let mut dice = Dice(0);
    let mut decided: Vec<End<G::Move>> = Vec::new();
    let (mut side_changes, mut hidden_turn) = (false, None);
    for _ in 0..GAMES {
        let (mut game, mut line) = (start.clone(), Vec::new());
        let fault = |kind, line: &[G::Move]| Fault { kind, line: line.to_vec() };
        while game.outcome().is_none() {
            let moves = sound_moves(&game, start, line.len()).map_err(|kind| fault(kind, &line))?;
            if !has_sound_key(&game) {
                return Err(fault(FaultKind::Key, &line));
            }
            let mv = moves[dice.below(moves.len())];
            let (next, twin) = (game.after(mv), game.after(mv));
            line.push(mv);
            let is_over = next.outcome().is_some();
            let plays_alike = |one: &G, other: &G| one.moves().eq(other.moves());
            if next.outcome() != twin.outcome()
                || !game.moves().eq(moves)
                || !is_over && !plays_alike(&next, &twin)
            {
                return Err(fault(FaultKind::Unsteady, &line));
            }
            let has_passed = side(&game) != side(&next);
            side_changes |= has_passed;
            if has_passed != Turn::between(&game, &next).has_passed {
                hidden_turn.get_or_insert_with(|| fault(FaultKind::HiddenTurn, &line));
            }
            game = next;
        }
        match game.outcome() {
            Some(outcome @ (Outcome::Win | Outcome::Loss)) => {
                decided.push(End { line, outcome, has_margin: game.margin().is_some() });
            }
            _ if game.margin().unwrap_or(0) > 0 => return Err(fault(FaultKind::Margin, &line)),
            _ => {}
        }
    }
    hidden_turn.filter(|_| side_changes).or_else(|| odd_ends(start, decided)).map_or(Ok(()), Err)
}

/// The moves of a game that is not over, after `plies` others.
fn sound_moves<G: Game>(game: &G, start: &G, plies: usize) -> Result<Vec<G::Move>, FaultKind> {
    let moves: Vec<_> = game.moves().collect();
    if moves.is_empty() {
        Err(FaultKind::NoMoves)
    } else if (1..moves.len()).any(|place| moves[..place].contains(&moves[place])) {
        Err(FaultKind::RepeatedMove)
    } else if game.mover() > Some(1) || game.mover().is_some() != start.mover().is_some() {
        Err(FaultKind::Mover)
    } else if plies == LONGEST {
        Err(FaultKind::Endless)
    } else {
        Ok(moves)
    }
}

/// What only the ends of many games show.
fn odd_ends<G: Game>(start: &G, mut ends: Vec<End<G::Move>>) -> Option<Fault<G::Move>> {
    ends.sort_by_key(|end| end.line.len());
    let first = ends.first()?;
    if let Some(other) = ends.iter().find(|end| end.has_margin != first.has_margin) {
        return Some(Fault { kind: FaultKind::Margin, line: other.line.clone() });
    }
    // Where the last move decides, a fixed view makes one player the winner whoever made it.
    let first_wins =
        |end: &End<_>| end.line.len().is_multiple_of(2) == (end.outcome == Outcome::Win);
    let ended_by = |parity| ends.iter().filter(|end| end.line.len() % 2 == parity).count();
    let is_fixed = start.mover().is_none()
        && ended_by(0).min(ended_by(1)) >= EVIDENCE
        && ends.iter().all(|end| first_wins(end) == first_wins(first));
    is_fixed.then(|| Fault { kind: FaultKind::FixedView, line: first.line.clone() })
}

impl<M: Debug> Display for Fault<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (voice, kind) = (Voice::default(), <&str>::from(self.kind));
        let cause = say!(voice, format!("game-fault-{kind}"), longest = LONGEST);
        if self.kind == FaultKind::Endless {
            return f.write_str(&cause);
        }
        f.write_str(&say!(voice, "game-fault", line = format!("{:?}", self.line), cause))
    }
}

impl<M: Debug> Error for Fault<M> {}
