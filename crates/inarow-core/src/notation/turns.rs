//! Whether two sides that take turns can have stacked a board of dropped stones.

use rustc_hash::FxHashSet;

use crate::{Position, Rules, Side};

/// The dead ends after which a search gives up, some milliseconds in.
const MOST_DEAD_ENDS: usize = 100_000;

/// False if it is proven that no order of turns gives `position`.
///
/// A fault near the bottom shows soonest when the board is built up, and one
/// near the top when it is taken down, so both ways are tried.
pub(super) fn may_stack(position: &Position) -> bool {
    let to_move = position.to_move();
    let beginner = if position.stones().is_multiple_of(2) { to_move } else { !to_move };
    let mut piles = Piles::default();
    for column in 0..position.rules().width() {
        piles.x_stones[column] = position.columns(Side::X)[column];
        piles.left[column] = position.height(column) as u8;
    }
    let width = position.rules().width();
    let taken_down = piles.clone().take_all(width, !to_move, position.stones());
    taken_down.or_else(|| piles.upside_down().take_all(width, beginner, position.stones()))
        != Some(false)
}

/// Piles of stones that are taken off from the top.
#[derive(Clone, Default)]
struct Piles {
    x_stones: [u32; Rules::MAX_SIDE],
    left: [u8; Rules::MAX_SIDE],
    dead_ends: FxHashSet<[u8; Rules::MAX_SIDE]>,
}

impl Piles {
    fn upside_down(mut self) -> Self {
        for (stones, height) in self.x_stones.iter_mut().zip(self.left) {
            *stones = stones.reverse_bits().unbounded_shr(u32::BITS - u32::from(height));
        }
        self
    }

    /// Whether the sides can take all `stones` in turn, `side` first; `None` on giving up.
    fn take_all(&mut self, width: usize, side: Side, stones: usize) -> Option<bool> {
        if stones == 0 || self.dead_ends.contains(&self.left) {
            return Some(stones == 0);
        }
        let mut choices: arrayvec::ArrayVec<usize, { Rules::MAX_SIDE }> =
            (0..width).filter(|&pile| self.top(pile) == Some(side)).collect();
        // Taking from the tallest pile keeps the most choices open.
        tiny_sort::stable::sort_by_key(&mut choices, |&pile| std::cmp::Reverse(self.left[pile]));
        for pile in choices {
            self.left[pile] -= 1;
            if self.take_all(width, !side, stones - 1)? {
                return Some(true);
            }
            self.left[pile] += 1;
        }
        self.dead_ends.insert(self.left);
        (self.dead_ends.len() < MOST_DEAD_ENDS).then_some(false)
    }

    fn top(&self, pile: usize) -> Option<Side> {
        let row = self.left[pile].checked_sub(1)?;
        Some(if self.x_stones[pile] >> row & 1 == 1 { Side::X } else { Side::O })
    }
}
