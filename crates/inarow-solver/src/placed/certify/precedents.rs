//! Entries that have won in like positions: with the same stones of ours, and other ones of theirs.

use std::sync::Mutex;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::super::bits::Bits;
use super::super::board::{Board, image};
use crate::certificate::Link;
use crate::runtime::lock;

/// How many are kept for each kind of position.
const KEPT: usize = 8;
/// With more stones of ours than these, their images are too rare to look for.
const SYMMETRIC_STONES: usize = 4;

/// Our stones, and the opponent's last move if we are to move.
pub(super) type Likeness<const C: usize> = (Bits<C>, Option<usize>);

#[derive(Default)]
pub(super) struct Precedents<const C: usize>(Mutex<FxHashMap<Likeness<C>, ArrayVec<Link, KEPT>>>);

impl<const C: usize> Precedents<C> {
    /// The latest first.
    pub(super) fn of<const W: usize>(&self, like: Likeness<C>, board: &Board<C, W>) -> Vec<Link> {
        let all = lock(&self.0);
        let mut found = all.get(&like).map_or(Vec::new(), |it| it.to_vec());
        let is_early = like.0.len() <= SYMMETRIC_STONES;
        for (turn, symmetry) in board.turns.iter().zip(1..).filter(|_| is_early) {
            let turned = (image(&like.0, &turn.there), like.1.map(|it| turn.there[it].into()));
            found.extend(all.get(&turned).into_iter().flatten().map(|it| it.after(symmetry)));
        }
        found
    }

    pub(super) fn add(&self, like: Likeness<C>, link: Link) {
        let mut all = lock(&self.0);
        let links = all.entry(like).or_default();
        links.retain(|other| *other != link);
        links.truncate(KEPT - 1);
        links.insert(0, link);
    }
}
