//! Follows best play to the first position with a plain reason.

use inarow_search::{Game, Limits, Outcome};
use inarow_solver::certificate::Goal;
use rustc_hash::FxHashSet;

use super::immediate::immediate_reasons;
use super::plain::{LONGEST_RUN, Plain};
use super::reason::{AT_HAND, Fact, NEAR, Reason};
use super::waiting::waiting_threat;
use crate::player::{Allowance, guess, solver_share};
use crate::{Cell, Position, Query, Side, Solution, Solver, Verdict};

/// The lines of equally good play that are followed where the first has no reason that is near.
const WIDTH: usize = 32;
/// The solver's nodes where the caller limits neither time nor nodes.
const USUAL_NODES: u64 = 20_000_000;
/// The nodes for one step on a board where the solver seldom finishes.
pub(super) const OPEN_BOARD_NODES: u64 = 20_000;

/// The search for the reasons of one position.
pub(crate) struct Explainer<'a> {
    pub(super) solver: &'a Solver,
    pub(super) start: &'a Position,
    last: Option<Cell>,
    verdict: Verdict,
    pub(super) allowance: Allowance,
    plain: Plain,
    /// The plies within which a run of threats has to win, if it is to be the quickest win.
    deadline: Option<usize>,
    /// Whether the length of the win is the point, of which a plan says nothing.
    is_about_length: bool,
}

/// Best play from the start, and where it leads.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) moves: Vec<Cell>,
    pub(super) end: Position,
}

impl<'a> Explainer<'a> {
    /// For the `verdict` on `start`, to which the move `last` has led.
    pub(crate) fn new(
        solver: &'a Solver,
        start: &'a Position,
        last: Option<Cell>,
        verdict: Verdict,
        limits: &Limits,
    ) -> Self {
        let (allowance, plain) = (Allowance::start(limits, USUAL_NODES), Plain::new(start.rules()));
        Self {
            solver,
            start,
            last,
            verdict,
            allowance,
            plain,
            deadline: None,
            is_about_length: false,
        }
    }

    /// Explains why the win is as quick as it is, however far ahead that shows.
    pub(crate) fn about_length(self, is_about_length: bool) -> Self {
        Self { is_about_length, ..self }
    }

    /// Why the position is what the verdict says.
    pub(crate) fn of_position(mut self) -> Vec<Reason> {
        let (mover, root) = (self.start.to_move(), self.root());
        let mut reasons = match self.verdict.outcome() {
            _ if self.start.is_over() => return Vec::new(),
            Some(Outcome::Draw) => self.of_draw(&root),
            Some(_) => self.seek(&root, self.goal(mover)),
            None => {
                let goals = [wins, holds].map(|goal| [goal(mover), goal(!mover)]);
                let found = goals.as_flattened().iter().find_map(|&goal| self.plain(&root, goal));
                found.unwrap_or_default()
            }
        };
        if reasons.iter().all(|reason| reason.fact != Fact::Fours || !reason.after.is_empty()) {
            reasons.extend(self.threat_to_block(&reasons));
        }
        reasons
    }

    /// Why the position is what the verdict says, where a draw needs only the `holder`'s reason:
    /// the side to move after a mistake, and the other after the better move.
    pub(crate) fn of_side(mut self, holder: Side) -> Vec<Reason> {
        match self.verdict.outcome() {
            Some(Outcome::Draw) if !self.start.is_over() => self.seek(&self.root(), holds(holder)),
            _ => self.of_position(),
        }
    }

    /// Why the move to `cell`, which achieves the verdict, is as good as it is.
    pub(crate) fn of_best_move(mut self, cell: Cell) -> Vec<Reason> {
        let (mover, line) = (self.start.to_move(), self.root().then(cell));
        let now = immediate_reasons(self.start, self.last);
        self.deadline = self.verdict.plies();
        if self.verdict.outcome().is_none() || line.end.is_over() {
            return now;
        }
        let later = self.seek(&line, self.goal(mover));
        if now.iter().any(Reason::is_conclusive) { now } else { [now, later].concat() }
    }

    fn root(&self) -> Line {
        Line { moves: Vec::new(), end: *self.start }
    }

    /// The proven outcome as a goal, where `holder` is the side whose draw needs explaining.
    fn goal(&self, holder: Side) -> Goal {
        match self.verdict.outcome() {
            Some(Outcome::Win) => wins(self.start.to_move()),
            Some(Outcome::Loss) => wins(!self.start.to_move()),
            _ => holds(holder),
        }
    }

    /// The nearer of the two sides' ways to hold the draw, and the other if it is near too.
    fn of_draw(&mut self, root: &Line) -> Vec<Reason> {
        let mut both = [Side::O, Side::X].map(|side| self.seek(root, holds(side))).concat();
        tiny_sort::stable::sort_by_key(&mut both, |reason| {
            (!reason.is_conclusive(), reason.after.len())
        });
        let is_near = |reason: &Reason| reason.is_conclusive() && reason.is_near();
        if both.iter().any(is_near) {
            both.retain(is_near);
        } else {
            // Both say the same.
            both.retain(|reason| {
                reason.fact != Fact::SearchDraws || reason.side == root.end.to_move()
            });
        }
        both
    }

    /// The threat that the mover has to block now, unless it is the loser's.
    fn threat_to_block(&self, reasons: &[Reason]) -> Option<Reason> {
        let threat =
            immediate_reasons(self.start, None).pop().filter(|it| it.fact == Fact::MustBlock)?;
        let wins = |reason: &Reason| reason.side != threat.side && reason.fact.is_win();
        (!reasons.iter().any(wins)).then_some(threat)
    }

    /// The nearest reasons for the `goal` along best play after `from`.
    fn seek(&mut self, from: &Line, goal: Goal) -> Vec<Reason> {
        if self.start.rules().gravity() && !self.is_about_length {
            if let Some(at_hand) = self.follow(from, goal, 1, AT_HAND) {
                return at_hand;
            } else if let Some(plan) = self.plan(from, goal) {
                let near = self.follow(from, goal, 1, NEAR).unwrap_or_default();
                let is_nearer = near.first().is_some_and(|it| it.after.len() <= plan.after.len());
                return if is_nearer { near } else { [vec![plan], near].concat() };
            }
        }
        let mut found = self.follow(from, goal, 1, usize::MAX);
        let is_near =
            |found: &Option<Vec<Reason>>| found.as_ref().is_some_and(|it| it[0].is_near());
        if !is_near(&found) && solver_share(self.start) > 0 {
            found = self.follow(from, goal, WIDTH, NEAR).or(found);
        }
        if is_near(&found) {
            return found.unwrap_or_default();
        }
        let far = found.unwrap_or_default();
        // With dropped stones the end of a long game says little about its start.
        let is_telling = self.is_about_length || !self.start.rules().gravity();
        if is_telling
            && goal.must_win
            && let Some(first) = far.first()
        {
            return waiting_threat(first).into_iter().chain(far).collect();
        }
        self.what_is_known(goal, far.first().and_then(waiting_threat))
    }

    /// Follows up to `width` lines of best play side by side, for at most so many `plies`.
    fn follow(
        &mut self,
        from: &Line,
        goal: Goal,
        width: usize,
        plies: usize,
    ) -> Option<Vec<Reason>> {
        let mut lines = vec![from.clone()];
        loop {
            let found = lines.iter().find_map(|line| self.plain(line, goal));
            if found.is_some() || lines.first()?.moves.len() >= plies {
                return found;
            }
            let mut seen = FxHashSet::default();
            let longer = lines.iter().flat_map(|line| {
                let mut moves = self.best_moves(&line.end, width > 1);
                if moves.is_empty() && goal == wins(!line.end.to_move()) {
                    moves.extend(self.defence(&line.end));
                }
                moves.into_iter().map(|cell| line.then(cell))
            });
            let longer = longer.filter(|line| !line.end.is_over() && seen.insert(line.end));
            lines = longer.take(width).collect();
        }
    }

    fn plain(&mut self, line: &Line, goal: Goal) -> Option<Vec<Reason>> {
        if self.allowance.is_used_up() {
            self.plain.hurry();
        }
        let reasons = match goal {
            Goal { side, must_win: true } => {
                let left = self.deadline.map(|plies| plies.saturating_sub(line.moves.len()));
                let moves = left.map_or(LONGEST_RUN, |plies| plies.div_ceil(2).min(LONGEST_RUN));
                self.plain.win(&line.end, line.moves.last().copied().or(self.last), side, moves)?
            }
            Goal { side, must_win: false } => vec![self.plain.hold(&line.end, side)?],
        };
        Some(reasons.into_iter().map(|it| it.seen_from(self.start, &line.moves)).collect())
    }

    /// A best move, or with `all` each that is proven to be as good; none if none is proven.
    pub(super) fn best_moves(&self, position: &Position, all: bool) -> Vec<Cell> {
        let mut solution = self.ask(Solver::solve, position, Query::exact(), None);
        if solution.verdict.outcome().is_none() {
            solution = self.ask(Solver::solve, position, Query::weak().with_length(), None);
        }
        let Solution { verdict, best, .. } = solution;
        // Any proven win will do, but the solver's move in a lost game may not resist at all.
        let best = best.filter(|_| verdict.is_exact() || verdict.outcome() == Some(Outcome::Win));
        let mut moves: Vec<Cell> = best.into_iter().collect();
        if all && verdict.is_exact() {
            let query = if verdict.plies().is_some() { Query::exact() } else { Query::weak() };
            let others = self.ask(Solver::analyze, position, query, verdict.plies()).moves;
            let equals = others.into_iter().filter(|(_, other)| other.is_no_worse_than(verdict));
            moves.extend(equals.map(|(cell, _)| cell).filter(|&cell| Some(cell) != best));
        }
        moves
    }

    /// The player's move where all are proven to lose, and none is proven to hold out longest.
    fn defence(&self, position: &Position) -> Option<Cell> {
        let choice = guess(position, &self.allowance.share_up_to(50, OPEN_BOARD_NODES));
        self.allowance.spend(choice.nodes);
        // A search that has not finished a round would explain nothing.
        choice.best.filter(|_| choice.depth > 0)
    }

    fn ask(
        &self,
        method: fn(&Solver, &Position, &Query) -> Solution,
        position: &Position,
        query: Query,
        plies: Option<usize>,
    ) -> Solution {
        let most = if solver_share(position) > 0 { u64::MAX } else { OPEN_BOARD_NODES };
        let mut limits = self.allowance.share_up_to(75, most);
        limits.depth = plies.map(|plies| plies as u32);
        let solution = method(self.solver, position, &query.with_limits(limits));
        self.allowance.spend(solution.nodes);
        solution
    }
}

impl Line {
    pub(super) fn then(&self, cell: Cell) -> Self {
        Self { moves: [&self.moves[..], &[cell]].concat(), end: self.end.after(cell) }
    }
}

fn wins(side: Side) -> Goal {
    Goal { side, must_win: true }
}

fn holds(side: Side) -> Goal {
    Goal { side, must_win: false }
}
