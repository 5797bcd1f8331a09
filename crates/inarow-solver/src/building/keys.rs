//! The positions that a build handles, as keys: a key takes a fraction of the memory.

use inarow_search::Game;

use crate::book::key::{self, Key};
use crate::{Position, Rules};

pub(super) fn position(rules: Rules, key: Key) -> Position {
    key::decode(rules, key).expect("a build keeps only keys of unfinished positions")
}

/// The unfinished position after each move. Mirror images repeat a key.
pub(super) fn following(rules: Rules, key: Key) -> Vec<Key> {
    let parent = position(rules, key);
    let unfinished = parent.moves().map(|cell| parent.after(cell)).filter(|child| !child.is_over());
    unfinished.filter_map(|child| Some(key::encode(&child)?.0)).collect()
}

/// Whether the mover wins at once, which takes no book.
pub(super) fn is_trivial(rules: Rules, key: Key) -> bool {
    let position = position(rules, key);
    position.winning_moves(position.to_move()).next().is_some()
}
