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
            (true, Style::ProofNumber) => state.gaps(&state.mover, question.moves.min(4), board),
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
}
