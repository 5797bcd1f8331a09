//! Tries a written strategy for a win on a position, as the checker would.
//!
//! Most positions of a large proof differ from an earlier one by a stone that hardly matters, so
//! its entry holds for them too, and they add nothing to the file. This is Kawano's simulation.

use super::super::board::Board;
use super::super::node::Node;
use super::super::state::State;
use super::proven::{Body, Proof, Proven};
use super::scope::{Cover, Scope};
use crate::certificate::{Defence, Draft, Entry, Link};
use crate::engine::Extent;
use crate::{Cell, Position, Side};

pub(super) struct Replay<'a, const C: usize, const W: usize> {
    pub(super) board: &'a Board<C, W>,
    /// Gives an entry by its number.
    pub(super) entries: &'a dyn Fn(u32) -> Entry,
    pub(super) proven: &'a Proven<'a, C, W>,
    /// The moves of ours that it may still play.
    pub(super) fuel: u64,
}

/// How far the `winner`'s strategy at `link` reaches, if it holds within so many `steps`.
pub(in crate::placed) fn extent<const C: usize, const W: usize>(
    board: &Board<C, W>,
    position: &Position,
    winner: Side,
    link: Link,
    entries: &[Entry],
    steps: u64,
) -> Option<Extent> {
    let (draft, entries) = (Draft::default(), &|number| entries[number as usize].clone());
    let mut replay =
        Replay { board, entries, proven: &Proven::new(board, &draft, true), fuel: steps };
    let root = &mut Node::new(&State::new(position, board), board);
    let Scope { zone, plies, .. } = replay.either(root, link, position.to_move() == winner)?;
    Some(Extent { plies, core: zone.core().iter().map(|cell| board.cell(cell)).collect() })
}

impl<const C: usize, const W: usize> Replay<'_, C, W> {
    /// The scope of `link`, if it wins.
    pub(super) fn either(
        &mut self,
        node: &mut Node<C, W>,
        link: Link,
        we_move: bool,
    ) -> Option<Scope<C>> {
        if we_move { self.ours(node, link) } else { self.theirs(node, link) }
    }

    fn ours(&mut self, node: &mut Node<C, W>, link: Link) -> Option<Scope<C>> {
        self.win(node).or_else(|| match self.entry(link) {
            Entry::Move(cell, next) => {
                self.play(node, self.board.number(cell), |it, after| it.theirs(after, next))
            }
            Entry::Fours(cells) => self.fours(node, &cells),
            _ => None,
        })
    }

    fn theirs(&mut self, node: &mut Node<C, W>, link: Link) -> Option<Scope<C>> {
        let known = self.proven.recall_as_it_is(&node.state, false);
        if let Some(Proof { scope, .. }) = known.filter(|it| it.body == Body::Stored(link)) {
            return Some(scope);
        }
        let Entry::Answer(defences) = self.entry(link) else { return None };
        let fuel = self.fuel;
        let mut cover = self.cover(node)?;
        for &Defence { cell, is_wide, link } in &defences {
            let cell =
                cell.map(|it| self.board.number(it)).filter(|&it| node.state.live.contains(it));
            if cell.is_some() || is_wide {
                cover.learn(cell, is_wide, &self.ours(node.descend(cell, self.board), link)?);
            }
        }
        cover.strike_forbidden(&node.state, self.board);
        for cell in { cover.open }.iter() {
            let scope = match defences.iter().find(|it| it.cell.is_none() && !it.is_wide) {
                Some(rest) if !cover.fours.contains(cell) => {
                    self.ours(node.descend(Some(cell), self.board), rest.link)
                }
                _ => self.block(node, cell, link),
            };
            cover.learn(Some(cell), false, &scope?);
        }
        let proof = Proof { body: Body::Stored(link), scope: cover.scope };
        self.proven.remember(&node.state, false, &proof, fuel - self.fuel);
        Some(cover.scope)
    }

    /// The opponent makes a threat on `cell`, we block it, and the same `answer` holds again.
    pub(super) fn block(
        &mut self,
        node: &mut Node<C, W>,
        cell: usize,
        answer: Link,
    ) -> Option<Scope<C>> {
        let node = node.descend(Some(cell), self.board);
        self.win(node).or_else(|| {
            let threat = node.threats(self.board)[0]?;
            self.play(node, threat, |it, after| it.theirs(after, answer))
        })
    }

    fn entry(&self, link: Link) -> Entry {
        (self.entries)(link.entry).turned_back(link.symmetry, self.board.rules)
    }

    fn fours(&mut self, node: &mut Node<C, W>, cells: &[Cell]) -> Option<Scope<C>> {
        let (&first, rest) = cells.split_first()?;
        self.play(node, self.board.number(first), |it, node| {
            let mut cover = it.cover(node)?;
            cover.strike_forbidden(&node.state, it.board);
            match cover.open.first_two() {
                [None, _] => {}
                [Some(block), None] => {
                    let after = node.descend(Some(block), it.board);
                    let scope = it.win(after).or_else(|| it.fours(after, rest))?;
                    cover.learn(Some(block), false, &scope);
                }
                _ => return None,
            }
            Some(cover.scope)
        })
    }

    /// `None` if the opponent has completed a line or cannot lose any more.
    fn cover(&self, node: &Node<C, W>) -> Option<Cover<C>> {
        let state = &node.state;
        let goes_on = state.mover.within(1).is_empty() && !state.live.is_empty();
        goes_on.then(|| Cover::new(state, self.board))
    }

    fn win(&self, node: &Node<C, W>) -> Option<Scope<C>> {
        let (state, board) = (&node.state, self.board);
        let wins = state.gaps(&state.mover, 1, board);
        (!wins.is_empty()).then(|| Scope::of_win(wins, &state.waiter, state, board))
    }

    fn play(
        &mut self,
        node: &mut Node<C, W>,
        cell: usize,
        then: impl FnOnce(&mut Self, &mut Node<C, W>) -> Option<Scope<C>>,
    ) -> Option<Scope<C>> {
        self.fuel = self.fuel.checked_sub(1)?;
        if !node.state.allows(cell, self.board) {
            return None;
        }
        let scope = then(self, node.descend(Some(cell), self.board))?;
        Some(scope.before(cell, &node.state, self.board))
    }
}
