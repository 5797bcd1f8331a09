//! Plays a plan against every defence.

use inarow_search::Budget;
use inarow_solver::certificate::Step;
use rustc_hash::FxHashSet;

use super::bits::Bits;
use super::board::{Board, State, THEY, WE};
use super::rule::{Plan, Rule};
use crate::Cell;

/// Well within what a checker of certificates has to take, and what memory holds.
const MOST_POSITIONS: usize = 1 << 20;
/// The nodes between two looks at the limits.
const BATCH: u64 = 4096;

/// Why a plan is not proven.
pub(super) enum Failure<const W: usize> {
    /// The states of the game that beats it in which a rule was asked for, the last one first.
    Beaten(Vec<State<W>>),
    TooLarge,
    Stopped,
}

/// A plan that holds, and what its games have needed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Checked {
    pub(crate) plan: Plan,
    /// For each of its own rules and the three shared ones, whether it gave a move.
    pub(crate) is_used: Vec<bool>,
    /// Whether each move by a shared rule was on top of the opponent's last.
    pub(crate) follows_up: bool,
}

impl Checked {
    /// The plan for the position before our move to `first`.
    pub(crate) fn after(mut self, first: Cell) -> Self {
        self.plan.rules.insert(0, Rule::Take(first));
        self.is_used.insert(0, true);
        self
    }
}

/// What chose a move.
#[derive(Clone, Copy)]
pub(crate) enum Why {
    Completes,
    Blocks,
    /// The rule in this place among the plan's own and the three shared ones.
    Rule(usize),
}

/// A rule for one board: the lowest of `cells` that can be taken, if the conditions are met.
struct Test<const W: usize> {
    cells: Bits<W>,
    theirs: Bits<W>,
    empty: Bits<W>,
}

pub(super) struct Referee<'a, const W: usize> {
    board: &'a Board<W>,
    budget: &'a Budget,
    tests: Vec<Test<W>>,
    seen: FxHashSet<[Bits<W>; 2]>,
    is_used: Vec<bool>,
    follows_up: bool,
    /// For each cell, how lately it has helped to beat plans. Such defences are tried first.
    history: Vec<u32>,
    nodes: u64,
}

impl<'a, const W: usize> Referee<'a, W> {
    pub(super) fn new(board: &'a Board<W>, budget: &'a Budget) -> Self {
        let (tests, seen, is_used) = Default::default();
        let history = vec![0; board.cells.len()];
        Self { board, budget, tests, seen, is_used, follows_up: true, history, nodes: 0 }
    }

    pub(super) fn check(&mut self, plan: &Plan) -> Result<Checked, Failure<W>> {
        self.compile(plan);
        self.play()?;
        let (is_used, follows_up) = (std::mem::take(&mut self.is_used), self.follows_up);
        Ok(Checked { plan: plan.clone(), is_used, follows_up })
    }

    /// Whether a plan holds that is spelled out as in a certificate.
    pub(super) fn holds(&mut self, steps: &[Step]) -> bool {
        let Board { position, goal, .. } = self.board;
        let set =
            |cells: &[Cell]| cells.iter().fold(Bits::NONE, |set, &it| set | self.board.bit(it));
        let may_apply = |step: &&Step| {
            step.theirs.iter().all(|&cell| position.at(cell) != Some(goal.side))
                && step.empty.iter().chain([&step.cell]).all(|&cell| position.at(cell).is_none())
        };
        let test = |it: &Step| Test {
            cells: set(&[it.cell]),
            theirs: set(&it.theirs),
            empty: set(&it.empty),
        };
        self.tests = steps.iter().filter(may_apply).map(test).collect();
        self.play().is_ok()
    }

    fn play(&mut self) -> Result<(), Failure<W>> {
        let board = self.board;
        self.seen.clear();
        self.history.iter_mut().for_each(|weight| *weight -= *weight / 4);
        (self.is_used, self.follows_up) = (vec![false; self.tests.len()], true);
        let result = if board.position.to_move() == board.goal.side {
            self.we_move(&board.start, None)
        } else {
            self.they_move(&board.start)
        };
        // The next call finds out for itself that nothing is left.
        let _ = self.budget.spend(std::mem::take(&mut self.nodes) + 1);
        result
    }

    /// Our move at the start of the board, as [`check`](Self::check) plays it.
    pub(super) fn reply(&mut self, plan: &Plan) -> Option<(Cell, Why)> {
        self.compile(plan);
        self.is_used = vec![false; self.tests.len()];
        let state = self.board.start;
        let (number, why) = match state.threats.map(|cells| (state.playable & cells).first()) {
            [Some(win), _] => (win, Why::Completes),
            [None, Some(block)] => (block, Why::Blocks),
            _ => (self.choose(&state, None)?, Why::Rule(self.is_used.iter().position(|&it| it)?)),
        };
        Some((self.board.cells[number], why))
    }

    fn compile(&mut self, plan: &Plan) {
        let board = self.board;
        let free = plan.avoided.iter().fold(board.all, |free, &cell| free - board.bit(cell));
        let take = |cells| Test { cells, theirs: Bits::NONE, empty: Bits::NONE };
        let own = plan.rules.iter().map(|&rule| match rule {
            Rule::Take(cell) => take(board.bit(cell)),
            Rule::Claim => take(free & board.claimed),
            Rule::IfTheirs(cell, other) if board.position.at(other) != Some(board.goal.side) => {
                Test { theirs: board.bit(other), ..take(board.bit(cell)) }
            }
            Rule::IfEmpty(cell, other) if board.position.at(other).is_none() => {
                Test { empty: board.bit(other), ..take(board.bit(cell)) }
            }
            Rule::IfTheirs(..) | Rule::IfEmpty(..) => take(Bits::NONE),
        });
        self.tests = own.chain([free & board.claimed, free, board.all].map(take)).collect();
    }

    #[inline(always)]
    fn we_move(&mut self, state: &State<W>, last: Option<usize>) -> Result<(), Failure<W>> {
        if state.playable.meets(state.threats[WE]) {
            return Ok(());
        } else if !state.playable.any() {
            return self.full_board();
        }
        let block = (state.playable & state.threats[THEY]).first();
        let Some(number) = block.or_else(|| self.choose(state, last)) else {
            return Err(Failure::Beaten(Vec::new()));
        };
        let mut result = self.they_move(&self.board.after(state, WE, number));
        if let (Err(Failure::Beaten(line)), None) = (&mut result, block) {
            line.push(*state);
        }
        result
    }

    #[inline(always)]
    fn choose(&mut self, state: &State<W>, last: Option<usize>) -> Option<usize> {
        let safe = self.board.safe_from(state, THEY);
        let taken = state.stones[WE] | state.stones[THEY];
        let rule = self.tests.iter().position(|test| {
            let unmet = (test.theirs - state.stones[THEY]) | (test.empty & taken);
            test.cells.meets(safe) & !unmet.any()
        })?;
        let number = (self.tests[rule].cells & safe).first()?;
        let is_on_top = last.map(|it| it + 1) == Some(number)
            && !self.board.start.playable.meets(Bits::of(number));
        self.is_used[rule] = true;
        self.follows_up &= is_on_top || rule + 3 < self.tests.len();
        Some(number)
    }

    fn they_move(&mut self, state: &State<W>) -> Result<(), Failure<W>> {
        if state.playable.meets(state.threats[THEY]) {
            return Err(Failure::Beaten(Vec::new()));
        } else if !state.playable.any() {
            return self.full_board();
        } else if !self.seen.insert(state.stones) {
            return Ok(());
        }
        // After any other move we complete a line.
        let blocks = state.playable & state.threats[WE];
        let mut moves = if blocks.any() { blocks } else { self.board.safe_from(state, WE) };
        self.count(u64::from(moves.len()))?;
        while let Some(number) = moves.iter().max_by_key(|&it| self.history[it]) {
            moves = moves - Bits::of(number);
            let result = self.we_move(&self.board.after(state, THEY, number), Some(number));
            if result.is_err() {
                self.history[number] += (self.board.all - state.stones[THEY]).len() << 8;
                return result;
            }
        }
        Ok(())
    }

    fn full_board(&self) -> Result<(), Failure<W>> {
        if self.board.goal.must_win { Err(Failure::Beaten(Vec::new())) } else { Ok(()) }
    }

    #[inline(always)]
    fn count(&mut self, nodes: u64) -> Result<(), Failure<W>> {
        self.nodes += nodes * W as u64;
        if self.nodes < BATCH {
            return Ok(());
        }
        self.budget.spend(std::mem::take(&mut self.nodes)).or(Err(Failure::Stopped))?;
        if self.seen.len() * W > MOST_POSITIONS { Err(Failure::TooLarge) } else { Ok(()) }
    }
}
