//! The proof where a player leads: a precedent that holds, or else what the guide advises.

use inarow_search::Game;

use super::super::node::Node;
use super::super::state::State;
use super::Writer;
use super::miss::{Miss, NEVER, Tried};
use super::proven::{Body, Choice, Proof};
use super::replay::Replay;
use super::scope::Scope;
use crate::certificate::{Advice, Entry, Link};
use crate::runtime::team::Halt;
use crate::{Cell, Position, Rules};

/// A precedent of so few steps is as good as a run of fours.
const FEW_STEPS: u64 = 12;
/// The steps for which a precedent is tried before the guide is asked.
const STEPS_OF_A_TRY: u64 = 2_000;
/// The same for an earlier answer, before a new one is written.
const STEPS_OF_AN_ANSWER: u64 = 20_000;
/// By how many plies a win may move off before the next best move is tried.
const PATIENCE: usize = 10;
/// A win that seems nearer than this gets the patience of one at this distance.
const LEAST_PLIES: usize = 12;

impl<const C: usize, const W: usize> Writer<'_, C, W> {
    /// The proof of a win where we are to move. `hints` won in like positions, the first in the most like.
    pub(super) fn guided(&mut self, node: &mut Node<C, W>, hints: &[Link]) -> Tried<Proof<C>> {
        let (board, like) = (&self.engine.board, (node.state.mover.stones, node.played));
        let mut precedents = hints.to_vec();
        for link in self.precedents.of(like, board).into_iter().rev() {
            if !precedents.contains(&link) {
                precedents.insert(hints.len().min(1), link);
            }
        }
        let proof = if let Some(short) = self.by_precedent(node, &precedents, FEW_STEPS, true)? {
            short
        } else if let Some(cell) = self.first_of_fours(node)? {
            self.after_move(node, cell, None, None)?
        } else if let Some(long) = self.by_precedent(node, &precedents, STEPS_OF_A_TRY, true)? {
            long
        } else {
            self.by_advice(node, &precedents)?
        };
        if proof.scope.steps > 2 {
            self.precedents.add(like, self.link(proof.body.clone()));
        }
        Ok(proof)
    }

    /// The same where the opponent is to move, and need not block.
    pub(super) fn guided_answer(
        &mut self,
        node: &mut Node<C, W>,
        hint: Option<Link>,
        hardest: Option<usize>,
    ) -> Tried<Proof<C>> {
        let like = (node.state.waiter.stones, None);
        let precedents: Vec<_> =
            hint.into_iter().chain(self.precedents.of(like, &self.engine.board)).collect();
        let proof = match self.by_precedent(node, &precedents, STEPS_OF_AN_ANSWER, false)? {
            Some(proof) => proof,
            None => self.answer(node, precedents.first().copied(), hardest)?,
        };
        self.precedents.add(like, self.link(proof.body.clone()));
        Ok(proof)
    }

    /// The first of `precedents` that holds within so many `steps`, or a later one of half its size.
    fn by_precedent(
        &mut self,
        node: &mut Node<C, W>,
        precedents: &[Link],
        steps: u64,
        we_move: bool,
    ) -> Result<Option<Proof<C>>, Halt> {
        let mut best: Option<Proof<C>> = None;
        for &link in precedents {
            let steps = best.as_ref().map_or(steps, |it| steps.min(it.scope.steps / 2));
            let scope = self.replay(steps, |it| it.either(node, link, we_move))?;
            if let Some(scope) =
                scope.filter(|scope| best.as_ref().is_none_or(|it| scope.steps < it.scope.steps))
            {
                let body = match self.entry(link) {
                    Entry::Fours(cells) => Body::Fours(cells.into()),
                    _ => Body::Stored(link),
                };
                best = Some(Proof { body, scope });
            }
        }
        Ok(best)
    }

    pub(super) fn replay(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Replay<C, W>) -> Option<Scope<C>>,
    ) -> Result<Option<Scope<C>>, Halt> {
        let (board, entries) = (&self.engine.board, &|number| self.draft.entry(number));
        let mut replay = Replay { board, entries, proven: self.proven, fuel: steps };
        let scope = work(&mut replay);
        let used = steps - replay.fuel;
        self.search.worker.spend(used).map(|()| scope)
    }

    /// Tries the move that promises the earliest end, until the next best promises much more.
    /// This is Korf's recursive best-first search.
    fn by_advice(&mut self, node: &mut Node<C, W>, precedents: &[Link]) -> Tried<Proof<C>> {
        let (board, deadline) = (&self.engine.board, self.deadline);
        let known = |&link: &Link| match self.entry(link) {
            Entry::Move(cell, next) if node.state.allows(board.number(cell), board) => {
                Some((board.number(cell), next))
            }
            _ => None,
        };
        let known: Vec<(usize, Link)> = precedents.iter().filter_map(known).collect();
        let mut choices = self.proven.choices(&node.state);
        let stones = (node.state.mover.stones | node.state.waiter.stones).len();
        loop {
            if choices.iter().all(|it| it.has_missed) {
                let is_new = |cell: &usize| choices.iter().all(|it| it.cell != *cell);
                let precedent = known.iter().map(|it| it.0).find(is_new);
                choices.extend(self.advice(&node.state, precedent, &choices)?);
            }
            tiny_sort::stable::sort_by_key(&mut choices, |it| it.end);
            let Some(&best) = choices.first().filter(|it| it.end <= deadline) else {
                return Err(Miss::Late {
                    end: choices.first().map_or(NEVER, |it| it.end),
                    reply: None,
                });
            };
            let rival = choices.get(1).filter(|_| best.has_missed).unwrap_or(&best).end;
            let next = known.iter().find(|it| it.0 == best.cell).map(|it| it.1);
            self.deadline = deadline.min(rival.max(stones + LEAST_PLIES) + PATIENCE);
            let tried = self.after_move(node, best.cell, next, best.reply);
            self.deadline = deadline;
            let Err(Miss::Late { end, reply }) = tried else { return tried };
            choices[0] = Choice { end, reply, has_missed: true, ..best };
            self.proven.keep(&node.state, choices[0], 0);
        }
    }

    /// The guide's best move apart from those that are `tried`.
    fn advice(
        &mut self,
        state: &State<C, W>,
        precedent: Option<usize>,
        tried: &[Choice],
    ) -> Result<Option<Choice>, Halt> {
        let (board, position) = (&self.engine.board, self.position(state));
        let block = state.gaps(&state.waiter, 1, board);
        let wanted = if block.is_empty() { state.live } else { block }
            - tried.iter().map(|it| it.cell).collect();
        let moves: Vec<Cell> =
            position.moves().filter(|&it| wanted.contains(board.number(it))).collect();
        let precedent = precedent.map(|it| board.cell(it)).filter(|it| moves.contains(it));
        let Some(guide) = self.guide.as_mut().filter(|_| !moves.is_empty()) else {
            return Ok(None);
        };
        let most = self.deadline.saturating_sub(position.stones());
        let Advice { cell, plies, reply, nodes } = guide.advise(&position, precedent, &moves, most);
        // A limit may have cut the advice short, and then it is not kept.
        self.search.worker.spend(nodes)?;
        let (cell, reply) = (board.number(cell), reply.map(|it| board.number(it)));
        let choice = Choice { cell, end: position.stones() + plies, reply, has_missed: false };
        // Another thread may have been quicker, and then both prove the same move.
        let theirs = self.proven.choices(state).into_iter().find(|it| wanted.contains(it.cell));
        Ok(theirs.or_else(|| {
            self.proven.keep(state, choice, if tried.is_empty() { nodes } else { u64::MAX });
            Some(choice)
        }))
    }

    fn position(&self, state: &State<C, W>) -> Position {
        let (board, mut stones) = (&self.engine.board, [[0; Rules::MAX_SIDE]; 2]);
        for camp in [&state.mover, &state.waiter] {
            for cell in camp.stones.iter().map(|it| board.cell(it)) {
                stones[camp.side as usize][cell.column()] |= 1 << cell.row();
            }
        }
        Position::from_columns(board.rules, stones, state.mover.side, false)
    }
}
