//! What the solver's own search gives to a strategy: moves, runs of fours, and leaves.

use super::super::node::Node;
use super::super::potential::{HALF, potential};
use super::super::question::{Question, Style};
use super::super::search::HOPELESS;
use super::super::state::State;
use super::super::zone::Zone;
use super::Writer;
use super::proven::{Choice, Proof};
use crate::certificate::Entry;
use crate::runtime::team::Halt;

impl<const C: usize, const W: usize> Writer<'_, C, W> {
    /// The solver's move that reaches the goal, if there is one.
    pub(super) fn choose(&mut self, node: &mut Node<C, W>) -> Result<Option<usize>, Halt> {
        if let Some(choice) = self.proven.choices(&node.state).first() {
            return Ok(Some(choice.cell));
        }
        if let Some(cell) = self.first_of_fours(node)? {
            return Ok(Some(cell));
        }
        let (board, question) = (&self.engine.board, self.question(true));
        let before = self.search.worker.nodes();
        let schedule = self.engine.schedule(question, question.moves, &node.state, 0);
        let (asked, answer) = schedule.run(&mut self.search, node)?;
        self.search.worker.allow(u64::MAX);
        let any = || node.state.live.iter().find(|&cell| !node.state.forbids(cell, board));
        let best = answer.best.or_else(any).filter(|_| answer.suits_mover(asked));
        let nodes = self.search.worker.nodes() - before;
        let choice = |cell| Choice { cell, end: 0, reply: None, has_missed: false };
        Ok(best.inspect(|&cell| self.proven.keep(&node.state, choice(cell), nodes)))
    }

    /// The first move of a run of fours that wins, which is the smallest proof there is.
    pub(super) fn first_of_fours(&mut self, node: &mut Node<C, W>) -> Result<Option<usize>, Halt> {
        if !self.must_win || node.threats(&self.engine.board)[0].is_some() {
            return Ok(None);
        }
        // Of two runs, the shorter has the smaller zone.
        let (mut question, mut first) = (self.question(true), None);
        while question.moves > 1 {
            let answer = self.search.chain_of_fours(node, question)?;
            let Some(moves) = answer.win else { break };
            (question.moves, first) = (moves - 1, answer.best);
        }
        Ok(first)
    }

    /// A pairing or a potential that holds off the opponent, who is to move.
    pub(super) fn leaf(&mut self, state: &State<C, W>) -> Option<Proof<C>> {
        let board = &self.engine.board;
        if self.must_win || board.rules.rule().restricts(state.waiter.side) {
            return None;
        }
        let potential = potential(&state.mover, board.rules.win());
        if potential <= HOPELESS && self.pairer.find(state.mover.open(), state.live).is_some() {
            let cells = || self.pairer.pairs().flat_map(|pair| pair.first_two()).flatten();
            let entry = Entry::Pairs(cells().map(|cell| board.cell(cell)).collect());
            return Some(self.stored(entry, Zone::of(cells().collect())));
        }
        let gaps = || Zone::of(state.gaps(&state.mover, board.rules.win(), board));
        (potential < HALF).then(|| self.stored(Entry::Potential, gaps()))
    }

    /// What the search is asked where we are to move, or where the opponent is.
    pub(super) fn question(&self, we_move: bool) -> Question {
        let moves = self.engine.board.rules.cells();
        Question { attacking: we_move == self.must_win, moves, style: Style::Free }
    }
}
