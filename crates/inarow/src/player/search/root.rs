//! Deepens the search from the position on the board.

use inarow_search::{Game, Stop};

use super::node::{FIRST, Node, PLY};
use super::worker::{MAX_PLY, Start, Worker};
use super::{DECIDED, MAX_DEPTH, WON, Watch};
use crate::player::board::{Moves, Point, Situation, Threat};
use crate::player::eval::Evaluator;
use crate::player::report::Choice;
use crate::{Cell, Position, Verdict};
use inarow_solver::internal::team::Halt;

/// Half the width of the first window around the last score.
const ASPIRATION: i32 = 40;
/// The further rounds that look for a quicker win or a slower loss.
const ROUNDS_AFTER_MATE: u32 = 4;
/// The depth that is enough to put a score on the only move.
const ONLY_MOVE_DEPTH: u32 = 4;
/// The nodes that a search takes for each helper thread that it starts.
const NODES_PER_HELPER: u64 = 1_000;

/// The state of a deepening search after its last round.
#[derive(Clone, Copy)]
struct Progress {
    best: Point,
    score: i32,
    depth: u32,
}

impl<E: Evaluator> Worker<'_, E> {
    /// Searches ever deeper until a limit is reached, or a win or loss has had its further rounds.
    pub(super) fn choose(
        &mut self,
        start: Start,
        allowed: &[Cell],
        mut watch: Option<Watch>,
    ) -> Choice {
        let situation = self.board.situation();
        if let Some(win) = self.evident_win(situation, allowed) {
            self.leaves += 1;
            let _ = self.tick();
            return self.report(start, win, None);
        }
        let (moves, floor) = self.root_moves(allowed, situation);
        let hint = self.recall().and_then(|entry| entry.best);
        let best = hint.filter(|hint| moves.contains(hint)).unwrap_or(moves[0]);
        let mut progress = Progress { best, score: self.estimate(), depth: 0 };
        let mut last = if moves.len() == 1 { ONLY_MOVE_DEPTH } else { u32::MAX };
        while progress.depth < last.min(start.task.deepest()) {
            match self.round(&mut progress, situation, &moves, floor) {
                Ok(()) => {}
                Err(Halt::Limit(stop)) => return self.report(start, progress, Some(stop)),
                Err(Halt::Pause | Halt::Overtaken) => break,
            }
            if progress.score.abs() >= DECIDED {
                let more = if self.settings.keeps_wins { MAX_DEPTH } else { ROUNDS_AFTER_MATE };
                last = last.min(progress.depth + more).min((WON - progress.score.abs()) as u32);
            }
            if let Some(watch) = &mut watch {
                watch(&self.report(start, progress, None));
                let helpers = start.job.budget().nodes() / NODES_PER_HELPER;
                (0..helpers.min(256)).for_each(|_| self.member.recruit());
            }
        }
        let limit = start.job.budget().limits().depth;
        let is_cut_short = progress.depth < last && limit.is_some_and(|at| progress.depth >= at);
        self.report(start, progress, is_cut_short.then_some(Stop::Depth))
    }

    /// An allowed move that wins without a search.
    fn evident_win(&self, situation: Situation, allowed: &[Cell]) -> Option<Progress> {
        let Situation::Won(point, plies) = situation else { return None };
        let completes = |at| self.board.threat(at, self.board.mover()) == Threat::Five;
        let mut allowed = allowed.iter().map(|&cell| Point::from(cell));
        let best = allowed.find(|&at| at == point || completes(at))?;
        Some(Progress { best, score: WON - plies, depth: 1 })
    }

    fn report(&mut self, start: Start, progress: Progress, stop: Option<Stop>) -> Choice {
        let (best, budget) = (progress.best.into(), start.job.budget());
        Choice {
            best: Some(best),
            verdict: Verdict::UNKNOWN,
            score: progress.score,
            line: self.line(start.task.position, best),
            depth: progress.depth,
            nodes: budget.nodes(),
            leaves: self.leaves,
            time: budget.elapsed(),
            stop,
        }
    }

    /// The allowed candidates, the most urgent first, and the score of the moves left out.
    fn root_moves(&mut self, allowed: &[Cell], situation: Situation) -> (Vec<Point>, i32) {
        let mut candidates = Vec::new();
        let loss = self.board.candidates(situation, |point| candidates.push(point));
        let mut moves: Vec<Point> = allowed.iter().map(|&cell| cell.into()).collect();
        if moves.iter().any(|point| candidates.contains(point)) {
            moves.retain(|point| candidates.contains(point));
        }
        let mut rated = Moves::default();
        moves.iter().for_each(|&point| rated.push(point, 0));
        self.evaluator.order(&self.board, &mut rated);
        let mut rated: Vec<(Point, i32)> = rated.iter().collect();
        tiny_sort::stable::sort_by_key(&mut rated, |&(_, urgency)| -urgency);
        (rated.into_iter().map(|(point, _)| point).collect(), -self.win_in(loss))
    }

    /// Searches one ply deeper, in a window around the last score that widens until it fits.
    fn round(
        &mut self,
        progress: &mut Progress,
        situation: Situation,
        moves: &[Point],
        floor: i32,
    ) -> Result<(), Halt> {
        let narrow = progress.depth >= 4 && progress.score.abs() < DECIDED;
        let (mut centre, mut margin) = (progress.score, if narrow { ASPIRATION } else { 2 * WON });
        let depth = (progress.depth as i32 + 1) * PLY;
        loop {
            let (alpha, beta) = ((centre - margin).max(-WON), (centre + margin).min(WON));
            let mut ordered = Moves::default();
            for (rank, &point) in moves.iter().enumerate() {
                ordered.push(point, if point == progress.best { FIRST } else { -(rank as i32) });
            }
            self.order(&mut ordered);
            self.leader = None;
            let node = Node { depth, alpha, beta };
            let result =
                self.tick().and_then(|()| self.expand(node, situation, &mut ordered, floor));
            if let Some((best, score)) = self.leader {
                // A win stands at once, but a loss only when all moves have been tried.
                if progress.score.abs() >= DECIDED && result.is_err() && score <= progress.score {
                    return result.map(drop);
                }
                progress.best = best;
                if score > -DECIDED {
                    progress.score = score;
                }
            }
            let score = result?;
            if alpha < score && score < beta {
                (progress.score, progress.depth) = (score, progress.depth + 1);
                return Ok(());
            }
            (centre, margin) = (score, if score.abs() >= DECIDED { 2 * WON } else { 2 * margin });
        }
    }

    /// The play that the search expects after `first`, as far as the table remembers it.
    pub(super) fn line(&mut self, position: &Position, first: Cell) -> Vec<Cell> {
        let next = position.after(first);
        let mut line = vec![first];
        if !next.is_over() && self.ply + 1 < MAX_PLY {
            self.after(Some(first.into()), |worker| {
                if let Some(reply) = worker.expected(&next) {
                    line.extend(worker.line(&next, reply));
                }
            });
        }
        line
    }

    /// The move that the search expects on the board, which shows `position`.
    fn expected(&self, position: &Position) -> Option<Cell> {
        let remembered = || self.recall()?.best;
        let point = match self.board.situation() {
            Situation::Won(only, _) | Situation::Lost(only) | Situation::Forced(only) => Some(only),
            Situation::Threatened => remembered().or_else(|| {
                let forks = self.board.points(!self.board.mover(), Threat::Unstoppable);
                self.board.defences().first().copied().or(forks.iter().next())
            }),
            Situation::Calm | Situation::Drawn => remembered(),
        };
        point.map(Cell::from).filter(|&cell| position.check(cell).is_ok())
    }
}
