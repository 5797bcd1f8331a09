//! The positions on which agents are graded.

use rand::seq::{IndexedRandom, IteratorRandom};
use rustc_hash::FxHashSet;

use super::truth::{Truth, is_cancelled};
use crate::training::rng_of;
use crate::{Cell, Game, Limits, Outcome, Position, Record, Rules, Solver};

/// The games to try for each position that is wanted, before a phase counts as exhausted.
const TRIES: usize = 20;
/// So it does after so many games in a row that bring nothing new.
const MISSES: usize = 5000;

/// A third of the board's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Phase {
    Opening,
    Middle,
    End,
}

impl Phase {
    /// In the order of a game.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middle, Self::End];

    pub(super) fn of(rules: Rules, stones: usize) -> Self {
        Self::ALL[stones * Self::ALL.len() / rules.cells()]
    }

    fn share(self, count: usize) -> usize {
        (self as usize..count).step_by(Self::ALL.len()).len()
    }

    /// Different unfinished positions for a sample of `count`, until they run out.
    fn games(self, rules: Rules, count: usize, seed: u64) -> impl Iterator<Item = Record> {
        let lengths: Vec<usize> =
            (0..rules.cells()).filter(|&it| Self::of(rules, it) == self).collect();
        let (mut rng, mut seen) = (rng_of(seed, self as u64), FxHashSet::default());
        let play_out = move |_| {
            let mut game = Record::new(rules);
            for _ in 0..*lengths.choose(&mut rng)? {
                game.play(quiet_moves(game.position()).choose(&mut rng)?).ok()?;
            }
            (!game.position().is_over() && seen.insert(*game.position())).then_some(game)
        };
        let mut games = (0..TRIES.saturating_mul(count)).map(play_out);
        std::iter::from_fn(move || games.by_ref().take(MISSES).flatten().next())
    }
}

/// The moves that do not win, and that block a threat if there is one.
fn quiet_moves(position: &Position) -> impl Iterator<Item = Cell> {
    let side = position.to_move();
    let [wins, threats] = [side, !side].map(|it| position.winning_moves(it).collect::<Vec<_>>());
    position
        .moves()
        .filter(move |it| !wins.contains(it) && (threats.is_empty() || threats.contains(it)))
}

/// Up to `count` different unfinished positions, a third from each phase.
pub fn sample(rules: Rules, count: usize, seed: u64) -> impl Iterator<Item = Record> {
    Phase::ALL.into_iter().flat_map(move |it| it.games(rules, count, seed).take(it.share(count)))
}

/// Solved positions, and the numbers of those that were left out.
#[derive(Clone, Debug, Default)]
pub struct Paper {
    pub(super) open: Vec<Truth>,
    /// Every move keeps their outcome, so only values are held against them.
    pub lost: Vec<Truth>,
    /// Their game is over, or a limit came before their proof.
    pub skipped: usize,
    /// They are among those to avoid.
    pub avoided: usize,
    avoid: FxHashSet<Position>,
}

impl Paper {
    /// An empty paper that takes none of `games`, nor their mirror images.
    pub fn avoiding(games: &[Record]) -> Self {
        Self {
            avoid: games.iter().map(|it| it.position().canonical().0).collect(),
            ..Self::default()
        }
    }

    /// Adds a [`sample`], in which another position replaces each that is lost or avoided.
    pub fn add_sample(&mut self, solver: &Solver, count: usize, seed: u64, limits: &Limits) {
        for phase in Phase::ALL {
            let (mut games, mut wanted) =
                (phase.games(solver.rules(), count, seed), phase.share(count));
            loop {
                let more: Vec<Record> = games.by_ref().take(wanted).collect();
                if more.is_empty() || is_cancelled(limits) {
                    break;
                }
                wanted -= self.add(solver, more, limits);
            }
        }
    }

    /// Solves `games`, each within `limits`, and says how many are neither avoided nor lost.
    pub fn add(&mut self, solver: &Solver, mut games: Vec<Record>, limits: &Limits) -> usize {
        let (given, lost) = (games.len(), self.lost.len());
        games.retain(|it| !self.avoid.contains(&it.position().canonical().0));
        self.avoided += given - games.len();
        for truth in Truth::of_all(solver, &games, limits) {
            match truth {
                None => self.skipped += 1,
                Some(truth) if truth.outcome() == Outcome::Loss => self.lost.push(truth),
                Some(truth) => self.open.push(truth),
            }
        }
        games.len() - (self.lost.len() - lost)
    }

    /// A number that tells one paper from another.
    pub(super) fn checksum(&self) -> u32 {
        let question =
            |it: &Truth| format!("{} {}", it.position().diagram(), it.position().to_move());
        crc32fast::hash(
            self.open.iter().chain(&self.lost).map(question).collect::<String>().as_bytes(),
        )
    }
}
