//! A position as one number, the same for all its mirror images and rotations.
//!
//! Stones count as the mover's or the opponent's, so it does not matter who began.
//! Under a rule that treats the sides differently, only games that x began have keys.
//! From the lowest bit up, the key of dropped stones gives each column in turn: a 1
//! and an owner bit for each stone, then a 0. The key of placed stones gives each
//! stone: its owner bit, then the number of its cell, from 1.

use crate::{Cell, Position, Rules, Side};
use inarow_core::internal::Symmetry;

/// What a record leaves for the key beside a score and a move.
const KEY_BITS: usize = 106;

pub(crate) type Key = u128;

fn bits_per_placed_stone(rules: Rules) -> usize {
    rules.cells().ilog2() as usize + 2
}

/// The most stones that a key has room for.
pub(crate) fn most_stones(rules: Rules) -> usize {
    if rules.gravity() {
        (KEY_BITS - rules.width()) / 2
    } else {
        KEY_BITS / bits_per_placed_stone(rules)
    }
}

/// The key of `position` and the symmetry that turns it into the position that the key
/// spells out; `None` if it has too many stones, or colours that a key does not tell.
pub(crate) fn encode(position: &Position) -> Option<(Key, Symmetry)> {
    let rules = position.rules();
    let x_began = (position.to_move() == Side::X) == position.stones().is_multiple_of(2);
    let is_told = x_began || !rules.rule().restricts(Side::X);
    (is_told && position.stones() <= most_stones(rules)).then(|| {
        let (image, symmetry) = from_movers_view(position).canonical();
        (spell(&image), symmetry)
    })
}

/// The same position with x to move.
fn from_movers_view(position: &Position) -> Position {
    let stones = [position.to_move(), !position.to_move()].map(|side| *position.columns(side));
    Position::from_columns(position.rules(), stones, Side::X, position.winner().is_some())
}

fn spell(position: &Position) -> Key {
    let rules = position.rules();
    let mut key = 0;
    for column in (0..rules.width()).rev() {
        key <<= u32::from(rules.gravity());
        for row in (0..rules.height()).rev() {
            let Some(side) = position.at(Cell::new(column, row)) else { continue };
            key = if rules.gravity() {
                key << 2 | (side as Key) << 1 | 1
            } else {
                let number = (column * rules.height() + row + 1) as Key;
                key << bits_per_placed_stone(rules) | number << 1 | side as Key
            };
        }
    }
    key
}

/// The unfinished position that `key` spells out, with the colours of a game that x began.
/// `None` if it spells out no such position.
pub(crate) fn decode(rules: Rules, key: Key) -> Option<Position> {
    let mut stones = [[0_u32; Rules::MAX_SIDE]; 2];
    let (mut rest, mut column, mut row) = (key, 0, 0);
    while rest != 0 {
        let owner;
        if !rules.gravity() {
            let bits = bits_per_placed_stone(rules);
            let index = ((rest as usize & ((1 << bits) - 1)) >> 1).checked_sub(1)?;
            (owner, column, row) = (rest & 1, index / rules.height(), index % rules.height());
            rest >>= bits;
        } else if rest & 1 == 1 {
            owner = rest >> 1 & 1;
            rest >>= 2;
        } else {
            (rest, column, row) = (rest >> 1, column + 1, 0);
            continue;
        }
        rules.contains(Cell::new(column, row)).then_some(())?;
        stones[owner as usize][column] |= 1 << row;
        row += 1;
    }
    let mut position = Position::from_columns(rules, stones, Side::X, false);
    if position.stones() % 2 == 1 {
        position = Position::from_columns(rules, [stones[1], stones[0]], Side::O, false);
    }
    (!position.is_over()).then_some(position)
}
