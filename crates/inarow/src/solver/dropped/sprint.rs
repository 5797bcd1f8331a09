//! The last few plies before the horizon, where most positions lie.
//!
//! Here a key, a table entry and an order of moves would cost more than they save, so
//! this search looks at threats alone. It is exact, since it tries every safe move, and
//! an unsafe one loses at once.

use super::children::{lanes, one_by_one};
use super::geometry::Geometry;
use super::isa::Isa;
use super::node::Node;
use super::search::Search;
use super::word::Word;
use crate::runtime::team::Halt;
use crate::score::{plies_to_end, win_score};

/// The longest win that a sprint looks for.
const PLIES: i32 = 7;

/// The plies within which the mover has to win to reach `target`, if a sprint can search them.
#[inline(always)]
pub(super) fn plies(room: i32, target: i32) -> Option<i32> {
    let targets = win_score(room, PLIES + 2) + 1..=win_score(room, 5);
    targets.contains(&target).then(|| plies_to_end(room, target))
}

/// The safe moves of a position, and the mover's threats after each.
struct Attacks<W, const N: usize> {
    cells: [W; N],
    threats: [W; N],
    /// The moves that leave the opponent no safe one, and so win in three plies.
    decisive: W,
}

impl<W: Word, const N: usize> Attacks<W, N> {
    #[inline(always)]
    fn new<G: Geometry<Word = W>, I: Isa>(board: &G, node: &Node<W>) -> Self {
        let moves = node.safe_moves();
        let (cells, mut threats, mut decisive) =
            (one_by_one::<W, I, N>(moves), [W::ZERO; N], W::ZERO);
        for lane in lanes::<I, N>(moves.count() as usize) {
            threats[lane] = node.threats_after(board, cells[lane]);
            let replies = node.after(cells[lane], threats[lane]).safe_moves();
            decisive = decisive | cells[lane].only_if(!replies.any());
        }
        Self { cells, threats, decisive }
    }
}

impl<G: Geometry, I: Isa, const N: usize> Search<'_, G, I, N> {
    /// Some of the moves that win within `plies`, or none if there is none.
    ///
    /// The mover cannot win at once. `plies` is odd, at least 5, and at most the empty cells.
    pub(super) fn sprint(&mut self, node: &Node<G::Word>, plies: i32) -> Result<G::Word, Halt> {
        self.isa.run(
            #[inline(always)]
            || {
                let attacks = Attacks::<_, N>::new::<G, I>(self.board, node);
                if attacks.decisive.any() {
                    return Ok(attacks.decisive);
                }
                for lane in 0..node.safe_moves().count() as usize {
                    let cell = attacks.cells[lane];
                    if !self.holds_out(&node.after(cell, attacks.threats[lane]), plies - 1)? {
                        return Ok(cell);
                    }
                }
                Ok(G::Word::ZERO)
            },
        )
    }

    /// Whether the mover has a move that does not lose within `plies`.
    #[inline(always)]
    fn holds_out(&mut self, node: &Node<G::Word>, plies: i32) -> Result<bool, Halt> {
        self.count()?;
        let (mut untried, mut refutations) = (node.safe_moves(), G::Word::ZERO);
        while untried.any() {
            // The cell on which the opponent won after the last try is the likeliest defence.
            let likely = untried & refutations;
            let cell = (likely | untried.only_if(!likely.any())).lowest();
            untried = untried ^ cell;
            let next = node.after(cell, node.threats_after(self.board, cell));
            refutations = if plies == 4 {
                Attacks::<_, N>::new::<G, I>(self.board, &next).decisive
            } else {
                self.sprint(&next, plies - 1)?
            };
            if !refutations.any() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
