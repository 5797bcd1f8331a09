//! Positions from random play: labelled by the solver for an experiment, or small for an exercise.

use inarow_search::trace::Exercise;
use inarow_search::{Cutoff, Keyed, Limits, Stop};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashSet;

use super::Searcher;
use crate::{Cell, Game, Position, Query, Rules, Solver, Verdict};

/// The most empty cells that the solver labels in milliseconds, with dropped and with placed stones.
const LABELLED_CELLS: [usize; 2] = [27, 12];

/// Positions in which the choice matters, each with the exact result of every move.
#[derive(Clone, Debug)]
pub struct Sample(Vec<(Position, Vec<(Cell, Verdict)>)>);

/// How one search of a sample went.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The positions that it visited.
    pub nodes: u64,
    /// Whether its move is the quickest win, a draw, or the slowest loss.
    pub is_perfect: bool,
    /// Whether its move keeps the outcome.
    pub keeps: bool,
}

impl Sample {
    /// Up to `count` different positions that random play reaches from `start`. A seed always
    /// gives the same. In none can the mover win at once, and in each some move is not perfect.
    ///
    /// # Errors
    /// The limit that kept the solver from labelling one.
    pub fn draw(
        start: &Position,
        count: usize,
        seed: u64,
        solver: &Solver,
        limits: &Limits,
    ) -> Result<Self, Stop> {
        let most = start.empty_cells().min(LABELLED_CELLS[usize::from(!start.rules().gravity())]);
        let least = if most < start.empty_cells() { most * 2 / 3 } else { most / 3 };
        let (mut rng, query) =
            (Pcg64Mcg::seed_from_u64(seed), Query::exact().with_limits(limits.clone()));
        let (mut cases, mut seen, mut misses) = (Vec::new(), FxHashSet::default(), 0);
        while cases.len() < count && misses < patience(start.rules()) {
            misses += 1;
            let empty = rng.random_range(least as u32..=most as u32) as usize;
            let reached = play_on(start, empty, &mut rng).filter(|it| !can_win(it));
            let Some(position) = reached.filter(|it| seen.insert(it.key())) else { continue };
            let solution = solver.analyze(&position, &query);
            solution.stop.map_or(Ok(()), Err)?;
            if solution.moves.iter().any(|&(_, verdict)| verdict != solution.verdict) {
                cases.push((position, solution.moves));
                misses = 0;
            }
        }
        Ok(Self(cases))
    }

    /// Searches each position, within the `limits` that hold when its turn comes.
    ///
    /// # Errors
    /// The first limit other than depth that a search reaches.
    pub fn trials(
        &self,
        searcher: &Searcher,
        limits: &dyn Fn() -> Limits,
    ) -> Result<Vec<Trial>, Stop> {
        let trial = |(position, moves): &(_, Vec<(_, Verdict)>)| {
            let report = searcher.run(position, &limits());
            let failure = searcher.own.filter(|own| own.has_failed()).map(|_| Stop::Cancelled);
            failure.or(report.stop.filter(|&stop| stop != Stop::Depth)).map_or(Ok(()), Err)?;
            let best = moves.iter().map(|it| it.1).reduce(Verdict::best_of);
            let chosen = moves.iter().find(|it| Some(it.0) == report.best).map(|it| it.1);
            let [kept, due] = [chosen, best].map(|verdict| verdict?.outcome());
            Ok(Trial { nodes: report.nodes, is_perfect: chosen == best, keeps: kept == due })
        };
        self.0.iter().map(trial).collect()
    }

    /// The number of positions.
    pub fn size(&self) -> usize {
        self.0.len()
    }
}

/// The position for an exercise that `seed` names: near the end, with a tree that suits a page
/// and has so many `cuts`, or any. There is none where random games end long before the board is full.
pub fn exercise_position(
    rules: Rules,
    seed: u64,
    cutoff: Cutoff,
    cuts: Option<usize>,
) -> Option<Position> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    // Nobody is held to blocking on the last moves, so that there are wins in the tree.
    let candidate = |_| {
        let calm = play_on(&Position::new(rules), rng.random_range(4..=5_u32) as usize, &mut rng)?;
        let position = calm.after(*shuffled(&calm, &mut rng).first()?);
        let exercise = Exercise::with_cutoff(&position, Some(cutoff)).ok()?;
        let values = || exercise.trace().nodes.iter().filter_map(|node| Some(node.value?.1));
        let is_varied = values().any(|value| Some(value) != values().next());
        let has_cuts = cuts.map_or(exercise.cuts() > 0, |cuts| exercise.cuts() == cuts);
        ((11..=24).contains(&exercise.size()) && has_cuts && is_varied).then_some(position)
    };
    (0..patience(rules)).find_map(candidate)
}

/// The legal moves in the order that `seed` names, for [`Searcher::root_order`].
pub fn shuffled_moves(position: &Position, seed: u64) -> Vec<Cell> {
    shuffled(position, &mut Pcg64Mcg::seed_from_u64(seed))
}

/// So many tries in a row without a new position show that random play finds no more.
/// On a large board each try costs more, and hardly ever succeeds.
fn patience(rules: Rules) -> usize {
    (4_000_000 / rules.cells().pow(2)).min(2000)
}

/// Plays at random until so many cells are `empty`, and gives up where it must allow a win at once.
fn play_on(start: &Position, empty: usize, rng: &mut Pcg64Mcg) -> Option<Position> {
    let mut position = *start;
    while position.empty_cells() > empty {
        let threat = position.winning_moves(!position.to_move()).next();
        let moves = shuffled(&position, rng).into_iter();
        let mut next =
            moves.filter(|&cell| threat.is_none_or(|it| it == cell)).map(|it| position.after(it));
        position = next.find(|next| !next.is_over() && !can_win(next))?;
    }
    (!position.is_over()).then_some(position)
}

fn shuffled(position: &Position, rng: &mut Pcg64Mcg) -> Vec<Cell> {
    let mut moves: Vec<Cell> = position.moves().collect();
    moves.shuffle(rng);
    moves
}

fn can_win(position: &Position) -> bool {
    position.winning_moves(position.to_move()).next().is_some()
}
