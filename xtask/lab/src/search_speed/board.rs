//! Connect Four on bitboards, for both libraries.

use inarow::search::{Game, Keyed, Outcome};

/// A column has six bits and a spare one.
const COLUMN: u64 = 0b11_1111;
const BOTTOM: u64 = 0x0408_1020_4081;
const CELLS: u64 = COLUMN * BOTTOM;
const STEPS: [u32; 4] = [1, 6, 7, 8];

/// A position that lists its moves from the centre if `CENTRE`, else from the left.
#[derive(Clone, Copy, Default)]
pub(super) struct Board<const CENTRE: bool> {
    /// The stones of the side to move, and of both.
    own: u64,
    all: u64,
}

impl<const CENTRE: bool> Board<CENTRE> {
    /// The windows that the side to move has begun and can complete, less the opponent's.
    pub(super) fn open_windows(&self) -> i32 {
        let open = |stones: u64, blocked: u64| {
            let begun =
                |step| stones | stones >> step | stones >> (2 * step) | stones >> (3 * step);
            STEPS.map(|step| (fours(CELLS & !blocked, step) & begun(step)).count_ones())
        };
        let [own, other] = [self.own, self.own ^ self.all];
        open(own, other).iter().sum::<u32>() as i32 - open(other, own).iter().sum::<u32>() as i32
    }
}

/// The first cells of the runs of four in `cells`.
fn fours(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

impl<const CENTRE: bool> Game for Board<CENTRE> {
    type Move = u8;

    fn outcome(&self) -> Option<Outcome> {
        if STEPS.into_iter().any(|step| fours(self.own ^ self.all, step) != 0) {
            return Some(Outcome::Loss);
        }
        (self.all == CELLS).then_some(Outcome::Draw)
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        let order = if CENTRE { [3, 2, 4, 1, 5, 0, 6] } else { [0, 1, 2, 3, 4, 5, 6] };
        order.into_iter().filter(|&column| self.all >> (7 * column + 5) & 1 == 0)
    }

    fn play(&mut self, column: u8) {
        self.own ^= self.all;
        self.all |= self.all + (1 << (7 * column));
    }
}

impl<const CENTRE: bool> Keyed for Board<CENTRE> {
    type Key = u64;

    fn key(&self) -> u64 {
        self.own + self.all
    }
}

impl<const CENTRE: bool> minimax::Game for Board<CENTRE> {
    type S = Self;
    type M = u8;

    fn generate_moves(board: &Self, moves: &mut Vec<u8>) -> Option<minimax::Winner> {
        Self::get_winner(board).or_else(|| {
            moves.extend(board.moves());
            None
        })
    }

    fn apply(board: &mut Self, column: u8) -> Option<Self> {
        Some(board.after(column))
    }

    fn get_winner(board: &Self) -> Option<minimax::Winner> {
        let is_lost = board.outcome()? == Outcome::Loss;
        Some(if is_lost { minimax::Winner::PlayerJustMoved } else { minimax::Winner::Draw })
    }

    /// That crate takes its index and its check from the two halves, so both have to be mixed.
    fn zobrist_hash(board: &Self) -> u64 {
        let mixed = board.key().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(29)
    }
}

/// Any board serves as the evaluator of all.
impl<const CENTRE: bool> minimax::Evaluator for Board<CENTRE> {
    type G = Self;

    fn evaluate(&self, board: &Self) -> minimax::Evaluation {
        board.open_windows() as minimax::Evaluation
    }
}
