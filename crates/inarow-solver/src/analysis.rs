//! Proves the result of every move of a position.

use inarow_search::{Game, Stop};

use crate::proof::Proof;
use crate::runtime::job::Job;
use crate::scores::most_natural;
use crate::{Cell, Position, Verdict};
use crate::{Query, Solution, Solver};

/// The nodes that each move gets in the first round.
const FIRST_SLICE: u64 = 256;
/// How much each round gives over the one before.
const GROWTH: u64 = 8;
/// How far ahead an analysis that turns out to be hard looks for positions of the book.
const RECALLED_PLIES: u32 = 3;

impl Solver {
    /// Proves the result of every legal move. Quick proofs come first, so a
    /// limit leaves only the hard moves open.
    ///
    /// # Panics
    /// If the position belongs to another game than the solver.
    pub fn analyze(&self, position: &Position, query: &Query) -> Solution {
        self.analyze_with_progress(position, query, |_| {})
    }

    /// Like [`analyze`](Solver::analyze), and calls `progress` whenever more is proven.
    pub fn analyze_with_progress(
        &self,
        position: &Position,
        query: &Query,
        progress: impl FnMut(&Solution),
    ) -> Solution {
        if position.is_over() {
            return self.solve(position, query);
        }
        self.answer(position, query, |job| analyze(self, position, query, job, progress))
    }
}

/// Works on the moves in rounds of growing effort, so that one hard move does not
/// hold up the easy ones. The table keeps most of an interrupted round's work.
fn analyze(
    solver: &Solver,
    position: &Position,
    query: &Query,
    job: &Job,
    mut progress: impl FnMut(&Solution),
) -> Solution {
    let mut after_move = query.clone();
    after_move.limits.depth = query.limits.depth.map(|depth| depth.saturating_sub(1));
    let mut proofs: Vec<Proof> =
        position.moves().map(|cell| solver.open(&position.after(cell), &after_move)).collect();
    if let Some((score, best)) = solver.book.as_ref().and_then(|book| book.score(position)) {
        for (cell, proof) in position.moves().zip(&mut proofs) {
            proof.follow(score, cell == best);
        }
    }
    let mut moves: Vec<(Cell, Verdict)> = position
        .moves()
        .zip(proofs.iter().map(|proof| proof.verdict().for_previous_move()))
        .collect();

    let mut slice = FIRST_SLICE;
    let stop = 'rounds: loop {
        let mut paused = false;
        for (index, proof) in proofs.iter_mut().enumerate() {
            let result = proof.finish(&*solver.engine, &job.slice(slice), |proof| {
                moves[index].1 = proof.verdict().for_previous_move();
                progress(&summary(position, &moves, job));
            });
            if result.is_err_and(|stop| stop != Stop::Depth) {
                paused = true;
                if let Err(stop) = job.budget().spend(0) {
                    break 'rounds Some(stop);
                }
            }
        }
        if !paused {
            let is_answered = |proof: &Proof| proof.is_finished() && proof.in_full().is_none();
            break (!proofs.iter().all(is_answered)).then_some(Stop::Depth);
        }
        if slice == FIRST_SLICE * GROWTH {
            recall_book(solver, position, RECALLED_PLIES);
        }
        slice = slice.saturating_mul(GROWTH);
    };
    Solution { stop, ..summary(position, &moves, job) }
}

/// Tells the engine what the book has within `plies` moves of `position`.
fn recall_book(solver: &Solver, position: &Position, plies: u32) {
    let Some(book) = solver.book.as_ref().filter(|_| plies > 0 && solver.rules.gravity()) else {
        return;
    };
    for child in position.moves().map(|cell| position.after(cell)) {
        if child.is_over() || child.winning_moves(child.to_move()).next().is_some() {
            continue;
        }
        match book.score(&child) {
            Some((score, _)) => solver.engine.note(&child, score),
            None => recall_book(solver, &child, plies - 1),
        }
    }
}

/// What the verdicts of all moves prove about their position.
fn summary(position: &Position, moves: &[(Cell, Verdict)], job: &Job) -> Solution {
    let verdicts = moves.iter().map(|&(_, verdict)| verdict);
    let verdict = verdicts.reduce(Verdict::best_of).unwrap_or(Verdict::UNKNOWN);
    let achievers = moves.iter().filter(|(_, of_move)| of_move.guarantees_as_much_as(verdict));
    let best =
        verdict.outcome().and_then(|_| most_natural(position, achievers.map(|&(cell, _)| cell)));
    Solution { moves: moves.to_vec(), ..Solution::so_far(verdict, best, job.budget()) }
}
