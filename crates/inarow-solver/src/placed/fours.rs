//! The attacker's moves in a search by fours: by threats to win at once.

use super::bits::Bits;
use super::board::Board;
use super::state::State;

impl<const C: usize, const W: usize> State<C, W> {
    /// The cells on which the mover makes a four, or just one on which it makes two.
    pub(super) fn fours(&self, board: &Board<C, W>) -> Bits<C> {
        let fours = self.gaps(&self.mover, 2, board);
        let wins = |&cell: &usize| self.blocks(cell, board).len() > 1 && !self.forbids(cell, board);
        fours.iter().find(wins).map_or(fours, Bits::of)
    }

    /// Those of them that build on the mover's `last` stone, and leave something to build on.
    /// That spares trying unrelated fours in every order, and misses few wins.
    pub(super) fn linked_fours(&self, last: Option<usize>, board: &Board<C, W>) -> Bits<C> {
        let threes = self.mover.within(3);
        let near = last.map_or(self.live, |last| board.span(&(*threes & board.through[last])));
        let leads_on = |&cell: &usize| match self.blocks(cell, board).first_two() {
            [Some(block), None] if !board.rules.rule().restricts(self.waiter.side) => {
                near.contains(cell) && (*threes - board.through[block]).meets(&board.through[cell])
            }
            _ => near.contains(cell),
        };
        self.fours(board).iter().filter(leads_on).collect()
    }

    /// The cells on which the mover would threaten to win after a move on `cell`.
    fn blocks(&self, cell: usize, board: &Board<C, W>) -> Bits<C> {
        (board.span(&(*self.mover.within(2) & board.through[cell])) & self.live) - Bits::of(cell)
    }
}
