//! Finds puzzles in games between casual players.

use std::sync::Arc;
use std::time::Duration;

use inarow_search::{Budget, Game, Limits};
use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashSet;

use super::error::PuzzleError;
use super::solution::Examiner;
use super::wish::Wish;
use crate::explain::{Kind, side_name};
use crate::player::{Allowance, Player, PlayerSpec};
use crate::words::{Say, Voice, say};
use crate::{Cell, Position, Record, Rules, Solver, SolverOptions};

const TABLE_BYTES: u64 = 8 << 20;
/// The level of the players. It blocks nearly every threat, but sees none coming.
const LEVEL: u8 = 2;
/// The games after which the search for one puzzle gives up.
const MOST_GAMES: usize = 2_000;
/// The games after which a solution may be an obvious move. Each time after twice as many, the
/// nearest puzzle may be two plies further from the wish.
const PATIENCE: usize = 25;
/// After this time the nearest puzzle will do, however far it is from the wish.
const HURRY: Duration = Duration::from_millis(500);
/// The last positions of a game that are looked at, beyond the puzzle's length.
const TAIL: usize = 40;
/// With dropped stones, one in so many cells is filled at random.
const RANDOM_PART: usize = 8;
/// A win that has been found is worth so many times the nodes for the rest of its proof.
const PROOF_FACTOR: u64 = 32;

/// A position in which exactly one move wins within so many plies. [`Say`] gives the task.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game that leads to the position.
    pub game: Record,
    /// The solution.
    pub best: Cell,
    /// The moves of both sides that it needs, against the longest defence.
    pub plies: usize,
    /// The kinds of reasons that the solution shows.
    pub themes: Vec<Kind>,
}

/// A source of different puzzles. The same seed gives the same ones.
#[derive(Debug)]
pub struct Puzzles {
    wish: Wish,
    solver: Arc<Solver>,
    player: Player,
    rng: Pcg64Mcg,
    given: FxHashSet<Position>,
}

impl Puzzles {
    /// Puzzles of one game.
    ///
    /// # Errors
    /// If the game can have none like the `wish`.
    pub fn new(rules: Rules, wish: Wish, seed: u64) -> Result<Self, PuzzleError> {
        wish.check(rules)?;
        // A solver that had other work, or other threads, would finish other proofs.
        let options = SolverOptions::default().with_threads(1).with_memory(TABLE_BYTES);
        let solver =
            Arc::new(Solver::new(rules, &options.without_book()).map_err(PuzzleError::Solver)?);
        let spec = PlayerSpec::level(LEVEL).unwrap_or(PlayerSpec::RANDOM);
        let player = Player::with_solver(&spec, Arc::clone(&solver), seed);
        let rng = Pcg64Mcg::seed_from_u64(seed);
        Ok(Self { wish, solver, player, rng, given: FxHashSet::default() })
    }

    /// The next puzzle. Of the `limits`, the time and cancelling count.
    ///
    /// # Errors
    /// If none turns up within the limits, or in 2,000 games.
    pub fn find(&mut self, limits: &Limits) -> Result<Puzzle, PuzzleError> {
        let (budget, wish) = (Budget::start(limits), self.wish);
        let mut nearest = None::<(usize, Puzzle)>;
        let mut games = 0;
        let is_late = || wish.nearest && budget.elapsed() > HURRY;
        let is_done = |nearest: &Option<(usize, Puzzle)>, tolerance: usize| {
            let is_near = |&(flaw, _): &(usize, Puzzle)| flaw <= tolerance || is_late();
            nearest.as_ref().is_some_and(is_near) || budget.spend(0).is_err()
        };
        let tolerance = |games: usize| if wish.nearest { 2 * (games / PATIENCE / 2) } else { 0 };
        while games < MOST_GAMES && !is_done(&nearest, tolerance(games)) {
            for game in self.candidates(games >= PATIENCE || is_late()) {
                let flaw =
                    if wish.nearest { nearest.as_ref().map_or(usize::MAX, |it| it.0) } else { 1 };
                nearest = self.examine(game, flaw, tolerance(games)).or(nearest);
                if is_done(&nearest, tolerance(games)) {
                    break;
                }
            }
            games += 1;
        }
        let (_, puzzle) = nearest.ok_or(PuzzleError::NoPuzzle { games })?;
        self.given.insert(*puzzle.game.position());
        Ok(puzzle)
    }

    /// The late positions of a new game, in random order. A block, or a choice of just two moves,
    /// gives the solution away, so those are left out unless `obvious` ones will do.
    fn candidates(&mut self, obvious: bool) -> Vec<Record> {
        let mut game = Record::new(self.solver.rules());
        let mut candidates = Vec::new();
        while let Some(cell) = self.next_move(game.position()) {
            let position = game.position();
            let is_open = || position.winning_moves(!position.to_move()).next().is_none();
            let choices = position.moves().take(3).count();
            let is_subtle = || choices > 2 && (self.wish.plies == 1 || is_open());
            if choices > 1 && !self.given.contains(position) && (obvious || is_subtle()) {
                candidates.push(game.clone());
            }
            if game.play(cell).is_err() {
                break;
            }
        }
        candidates.drain(..candidates.len().saturating_sub(self.wish.plies.saturating_add(TAIL)));
        candidates.shuffle(&mut self.rng);
        candidates
    }

    /// Left to themselves, players of dropped stones would all open in the middle column.
    fn next_move(&mut self, position: &Position) -> Option<Cell> {
        let rules = position.rules();
        if rules.gravity() && position.stones() < rules.cells() / RANDOM_PART {
            return position.moves().choose(&mut self.rng);
        }
        self.player.choose(position, &Limits::none()).best
    }

    /// The puzzle at the end of `game` with its distance from the wish, if that is below `flaw`.
    /// It may be longer than wished by the `tolerance`.
    fn examine(&self, game: Record, flaw: usize, tolerance: usize) -> Option<(usize, Puzzle)> {
        let (position, wish) = (game.position(), self.wish);
        let nodes = nodes_for(position.rules(), wish.plies);
        let within = |nodes: u64| Examiner {
            solver: &self.solver,
            allowance: Allowance::of(&Limits::none().with_nodes(nodes)),
        };
        let longest = wish.plies.saturating_add(tolerance.min(4)).min(position.empty_cells());
        let (plies, best) = within(nodes).quickest_win(position, longest)?;
        let examiner = within(PROOF_FACTOR * nodes);
        let off = plies.abs_diff(wish.plies);
        if off >= flaw || !examiner.is_only_win(position, best, plies) {
            return None;
        }
        let themes = examiner.themes(position, game.moves().last().copied(), best, plies);
        // The wrong theme is as bad as a length that is far off.
        let off = off + if wish.theme.is_none_or(|theme| themes.contains(&theme)) { 0 } else { 8 };
        (off < flaw && !themes.contains(&Kind::Search))
            .then_some((off, Puzzle { game, best, plies, themes }))
    }
}

/// What the search for a win in one position may take. Another position is cheaper than a hard proof.
fn nodes_for(rules: Rules, plies: usize) -> u64 {
    let (least, per_doubling) = if rules.gravity() { (5_000, 4) } else { (300 + rules.cells(), 2) };
    (least as u64) << (plies.saturating_sub(9) / per_doubling).min(8)
}

impl Say for Puzzle {
    fn say(&self, voice: Voice) -> String {
        let (side, plies) = (side_name(self.game.position().to_move(), voice), self.plies);
        say!(voice, "puzzle-task", side, plies)
    }
}
