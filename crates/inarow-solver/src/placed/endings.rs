//! What a node settles without a choice: the end of the game or of the question, and forced moves.

use super::bits::Bits;
use super::board::Board;
use super::node::Node;
use super::question::{Answer, Question};
use super::zone::Zone;

impl<const C: usize, const W: usize> Node<C, W> {
    /// The answer if the mover completes a line or is stuck, or the attacker is out of
    /// moves or windows. Against a restricted defender it can win without a window.
    #[inline(never)]
    pub(super) fn ending(&mut self, question: Question, board: &Board<C, W>) -> Option<Answer> {
        let state = &self.state;
        if let Some(cell) = state.gaps(&state.mover, 1, board).first() {
            self.zone = Zone::of(Bits::of(cell));
            self.zone.keep_beyond(0, &state.waiter, state, board);
            return Some(Answer { win: question.attacking.then_some(1), best: Some(cell) });
        }
        if !question.attacking && state.is_stuck(board) {
            self.zone = Zone::of(state.live);
            return Some(Answer { win: Some(0), best: None });
        }
        let is_free = self.defender_is_free(question, board);
        if question.attacking && question.moves == 1 && (is_free || state.has_safe_cells(2, board))
        {
            return Some(self.hold(question, Zone::EMPTY, board));
        }
        let attacker = if question.attacking { &state.mover } else { &state.waiter };
        let is_spent = question.moves == 0 || state.live.is_empty();
        (is_spent || is_free && attacker.open().is_empty()).then(|| {
            self.zone = Zone::EMPTY;
            Answer::HELD
        })
    }

    /// Whether the defender may always play every empty cell.
    #[inline]
    pub(super) fn defender_is_free(&self, question: Question, board: &Board<C, W>) -> bool {
        let defender = if question.attacking { &self.state.waiter } else { &self.state.mover };
        !board.rules.rule().restricts(defender.side)
    }

    /// The answer where the attacker is to move, and the defender can stop all
    /// windows in its range within `zone`. The other windows need more
    /// stones than the attacker has moves.
    #[inline(never)]
    pub(super) fn hold(
        &mut self,
        question: Question,
        zone: Zone<C>,
        board: &Board<C, W>,
    ) -> Answer {
        if Answer::HELD.is_proof(question) {
            self.zone = zone;
            self.zone.keep_beyond(question.moves, &self.state.mover, &self.state, board);
        }
        Answer::HELD
    }

    /// The first two cells on which the waiter threatens to complete a line.
    #[inline(never)]
    pub(super) fn threats(&self, board: &Board<C, W>) -> [Option<usize>; 2] {
        self.state.gaps(&self.state.waiter, 1, board).first_two()
    }

    /// The answer where the mover faces `threats`, given the block and its answer if there is one.
    #[inline(never)]
    pub(super) fn after_block(
        &mut self,
        question: Question,
        threats: [Option<usize>; 2],
        block: Option<(usize, Answer)>,
        board: &Board<C, W>,
    ) -> Answer {
        let win = match block {
            Some((cell, reply)) if reply.suits_mover(question) => {
                return self.succeed(cell, reply, board);
            }
            Some((_, reply)) => reply.win,
            None => (!question.attacking).then_some(1),
        };
        let answer = Answer { win, best: None };
        if answer.is_proof(question) {
            self.lose_to(threats, block.is_some(), board);
        }
        answer
    }

    /// Sets the zone where the mover has lost to `threats`: they stay open, the
    /// mover gets no line to complete, and the block of a single one stays refuted or forbidden.
    fn lose_to(&mut self, threats: [Option<usize>; 2], has_blocked: bool, board: &Board<C, W>) {
        self.zone = Zone::of(threats.into_iter().flatten().collect());
        self.zone.keep_beyond(1, &self.state.mover, &self.state, board);
        match (has_blocked, threats) {
            (true, _) => self.learn(false),
            (false, [Some(cell), None]) => {
                self.zone.learn(&self.state.zone_of_ban(cell, board), &mut self.untried, false);
            }
            _ => {}
        }
    }

    /// The legal move that stops all `threats`, if there is one.
    #[inline]
    pub(super) fn block(&self, threats: [Option<usize>; 2], board: &Board<C, W>) -> Option<usize> {
        let [Some(cell), None] = threats else { return None };
        (!self.state.forbids(cell, board)).then_some(cell)
    }
}
