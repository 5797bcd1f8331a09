//! A position on the path of the search, and what is proven about its moves.
//!
//! Sets of a large board take hundreds of bytes. Nodes live on the heap, and
//! their methods are not inlined into the recursion, so that a path of 676 plies
//! takes little stack.

use std::cmp::Reverse;

use super::bits::Bits;
use super::board::Board;
use super::order;
use super::question::{Answer, Question, Style};
use super::state::State;
use super::zone::Zone;

/// One ply of the search.
pub(super) struct Node<const C: usize, const W: usize> {
    pub(super) state: State<C, W>,
    /// The zone of the latest answer, if that is a [proof](Answer::is_proof).
    pub(super) zone: Zone<C>,
    /// The moves that are still to be tried.
    pub(super) untried: Bits<C>,
    /// Those of them that are put off.
    pub(super) postponed: Bits<C>,
    /// The move that led here.
    pub(super) played: Option<usize>,
    /// The mover's own move before that, if a chain of fours has to build on it.
    pub(super) built_on: Option<usize>,
    ratings: Vec<u32>,
    child: Option<Box<Self>>,
}

impl<const C: usize, const W: usize> Node<C, W> {
    #[inline(never)]
    pub(super) fn new(state: &State<C, W>, board: &Board<C, W>) -> Box<Self> {
        Box::new(Self {
            state: state.clone(),
            zone: Zone::EMPTY,
            untried: Bits::EMPTY,
            postponed: Bits::EMPTY,
            played: None,
            built_on: None,
            ratings: vec![0; board.rules.cells()],
            child: None,
        })
    }

    /// The node after a move on `cell`, or after a pass.
    #[inline]
    pub(super) fn descend(&mut self, cell: Option<usize>, board: &Board<C, W>) -> &mut Self {
        let child = self.child.get_or_insert_with(|| Self::new(&self.state, board));
        child.state.follow(&self.state, cell, board);
        (child.played, child.built_on) = (cell, self.played);
        child
    }

    /// Starts afresh with all the moves that the style allows.
    #[inline(never)]
    pub(super) fn list_moves(&mut self, question: Question, board: &Board<C, W>) {
        let state = &self.state;
        self.untried = match (question.attacking, question.style) {
            (true, Style::Chain) => state.linked_fours(self.built_on, board),
            (true, Style::Direct) => state.fours(board),
            (true, Style::Hunt) => state.gaps(&state.mover, question.moves.min(4), board),
            _ => state.live,
        };
        self.zone = Zone::EMPTY;
        self.postponed = Bits::EMPTY;
    }

    #[inline(never)]
    pub(super) fn rate_moves(&mut self, question: Question, board: &Board<C, W>) {
        order::rate(&mut self.ratings, &self.state, question, board);
    }

    /// The untried moves with their ratings, the best first.
    #[inline(never)]
    pub(super) fn ranked(&mut self, question: Question, board: &Board<C, W>) -> Vec<(usize, u32)> {
        self.rate_moves(question, board);
        let mut moves: Vec<_> = self.untried.iter().map(|at| (at, self.ratings[at])).collect();
        moves.sort_unstable_by_key(|&(cell, rating)| Reverse((rating, cell)));
        moves
    }

    /// The untried move with the best rating, postponed ones last.
    #[inline(never)]
    pub(super) fn choose(&self) -> Option<usize> {
        let best = |cells: Bits<C>| cells.iter().max_by_key(|&cell| self.ratings[cell]);
        best(self.untried - self.postponed).or_else(|| best(self.untried))
    }

    /// The answer where a move on `cell` gets the mover its way, as the child has shown.
    #[inline(never)]
    pub(super) fn succeed(&mut self, cell: usize, reply: Answer, board: &Board<C, W>) -> Answer {
        self.zone = self.child.as_ref().map_or(Zone::EMPTY, |child| child.zone);
        let is_precarious = self.state.is_precarious(cell, board);
        self.zone.reserve(if is_precarious { self.state.live } else { Bits::of(cell) });
        Answer { win: reply.win.map(|moves| moves + 1), best: Some(cell) }
    }

    /// Takes in the child's refutation of a move or a pass, as [`Zone::learn`] does.
    #[inline(never)]
    pub(super) fn learn(&mut self, widely: bool) {
        if let Some(child) = &self.child {
            self.zone.learn(&child.zone, &mut self.untried, widely);
        }
    }

    /// Strikes off `cell` if a move that is already refuted dominates it. That
    /// move joins the zone, since the argument needs its cell empty.
    #[inline(never)]
    pub(super) fn strike_if_dominated(&mut self, cell: usize, board: &Board<C, W>) -> bool {
        let refuted = self.state.live - self.untried;
        let Some(better) = self.state.dominator(cell, refuted, board) else { return false };
        self.untried.remove(cell);
        self.zone.reserve(Bits::of(better));
        true
    }

    /// Strikes off `cell` if it is forbidden. A free stone anywhere might lift the ban.
    #[inline]
    pub(super) fn strike_if_forbidden(&mut self, cell: usize, board: &Board<C, W>) -> bool {
        let is_forbidden = self.state.forbids(cell, board);
        if is_forbidden {
            self.untried.remove(cell);
            self.zone.reserve(self.state.live);
        }
        is_forbidden
    }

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
