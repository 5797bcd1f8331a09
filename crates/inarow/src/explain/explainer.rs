//! Follows best play to the first position with a plain reason.

use inarow_search::{Game, Limits, Outcome};
use rustc_hash::FxHashSet;

use super::immediate::{immediate_reasons, of_threats};
use super::plain::{LONGEST_RUN, Plain};
use super::reason::{Fact, NEAR, Parity, Reason};
use crate::player::{Allowance, guess, solver_share};
use crate::{Cell, Position, Query, Side, Solution, Solver, Verdict};

/// The lines of equally good play that are followed where the first has no reason that is near.
const WIDTH: usize = 32;
/// The solver's nodes where the caller limits neither time nor nodes.
const USUAL_NODES: u64 = 20_000_000;
/// The nodes for one step on a board where the solver seldom finishes.
const OPEN_BOARD_NODES: u64 = 20_000;

/// The search for the reasons of one position.
pub(crate) struct Explainer<'a> {
    solver: &'a Solver,
    start: &'a Position,
    last: Option<Cell>,
    verdict: Verdict,
    allowance: Allowance,
    plain: Plain,
    /// The plies within which a run of threats has to win, if it is to be the quickest win.
    deadline: Option<usize>,
}

/// What is to be explained.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Wins(Side),
    Holds(Side),
}

/// Best play from the start, and where it leads.
#[derive(Clone)]
struct Line {
    moves: Vec<Cell>,
    end: Position,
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
        Self { solver, start, last, verdict, allowance, plain, deadline: None }
    }

    /// Why the position is what the verdict says.
    pub(crate) fn of_position(mut self) -> Vec<Reason> {
        let (mover, root) = (self.start.to_move(), self.root());
        let mut reasons = match self.verdict.outcome() {
            _ if self.start.is_over() => return Vec::new(),
            Some(Outcome::Draw) => self.of_draw(&root),
            Some(_) => self.seek(&root, self.goal(mover)),
            None => {
                let goals = [Goal::Wins, Goal::Holds].map(|goal| [goal(mover), goal(!mover)]);
                let found = goals.as_flattened().iter().find_map(|&goal| self.plain(&root, goal));
                found.unwrap_or_default()
            }
        };
        if reasons.iter().all(|reason| reason.fact != Fact::Fours || !reason.after.is_empty()) {
            reasons.extend(self.threat_to_block(&reasons));
        }
        reasons
    }

    /// Why the mistake that led here wins no more, or loses: what the side to move now has.
    pub(crate) fn of_mistake(mut self) -> Vec<Reason> {
        match self.verdict.outcome() {
            Some(Outcome::Draw) if !self.start.is_over() => {
                self.seek(&self.root(), Goal::Holds(self.start.to_move()))
            }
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
            Some(Outcome::Win) => Goal::Wins(self.start.to_move()),
            Some(Outcome::Loss) => Goal::Wins(!self.start.to_move()),
            _ => Goal::Holds(holder),
        }
    }

    /// The nearer of the two sides' ways to hold the draw, and the other if it is near too.
    fn of_draw(&mut self, root: &Line) -> Vec<Reason> {
        let mut both = [Side::O, Side::X].map(|side| self.seek(root, Goal::Holds(side))).concat();
        tiny_sort::stable::sort_by_key(&mut both, |reason| {
            (!reason.is_conclusive(), reason.after.len())
        });
        let is_near = |reason: &Reason| reason.is_conclusive() && reason.is_near();
        both.truncate(if both.iter().all(is_near) { 2 } else { 1 });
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
        let mut found = self.follow(from, goal, 1, usize::MAX);
        let is_far = found.as_ref().is_none_or(|reasons| !reasons[0].is_near());
        if is_far && solver_share(self.start) > 0 {
            found = self.follow(from, goal, WIDTH, NEAR).or(found);
        }
        let (fact, side) = match goal {
            Goal::Wins(side) => (Fact::SearchWins, side),
            Goal::Holds(side) => (Fact::SearchDraws, side),
        };
        let found = found.unwrap_or_else(|| vec![Reason::new(self.start, fact, side, Vec::new())]);
        waiting_threat(&found[0]).into_iter().chain(found).collect()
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
                if moves.is_empty() && goal == Goal::Wins(!line.end.to_move()) {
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
            Goal::Wins(side) => {
                let left = self.deadline.map(|plies| plies.saturating_sub(line.moves.len()));
                let moves = left.map_or(LONGEST_RUN, |plies| plies.div_ceil(2).min(LONGEST_RUN));
                self.plain.win(&line.end, line.moves.last().copied().or(self.last), side, moves)?
            }
            Goal::Holds(side) => vec![self.plain.hold(&line.end, side)?],
        };
        Some(reasons.into_iter().map(|it| it.seen_from(self.start, &line.moves)).collect())
    }

    /// A best move, or with `all` each that is proven to be as good; none if none is proven.
    fn best_moves(&self, position: &Position, all: bool) -> Vec<Cell> {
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
    fn then(&self, cell: Cell) -> Self {
        Self { moves: [&self.moves[..], &[cell]].concat(), end: self.end.after(cell) }
    }
}

/// Where a win with dropped stones lies far ahead: the threat that it ends on, from when it is there.
fn waiting_threat(far: &Reason) -> Option<Reason> {
    if !far.position.rules().gravity() || !far.fact.is_win() || far.is_near() {
        return None;
    }
    let ends = if far.fact == Fact::Fours { &far.cells[far.cells.len() - 1..] } else { &far.cells };
    let mut position = far.position;
    for (plies, &next) in far.after.iter().enumerate() {
        if let Some(&cell) = ends.iter().find(|&&cell| position.completes_line(far.side, cell)) {
            let threat = of_threats(&position, Fact::Waits, far.side, vec![cell]);
            let threat = Reason { parity: Some(Parity::of(cell)), ..threat };
            return Some(threat.seen_from(&far.position, &far.after[..plies]));
        }
        position.play(next);
    }
    None
}
