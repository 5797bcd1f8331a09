//! A small network for five in a row, updated move by move.
//!
//! Each pattern along a line has a learnt vector. An empty cell's features are the sum of its
//! four, clipped, so a stone changes those of at most 32 cells. The features of all cells are
//! pooled and go through one hidden layer to the value. That layer also says what each feature
//! of a cell counts for in the order of moves, since the same move may be right with the
//! initiative and wrong without. The idea is from Jin, Duan and Hang, arXiv 2503.13178.

pub(crate) mod file;
pub(crate) mod patterns;

use std::array::from_fn;

use super::{Evaluator, LARGEST};
use crate::player::board::{Board, Moves, POINTS, Played, Point, Threat};
use crate::{Position, Side};
pub(crate) use file::Network;
pub use file::load;
use file::{FEATURE_UNIT, Features, Row, WIDTH, head};
use patterns::Patterns;

/// Features are clipped to lie between 0 and this.
pub const CEILING: i16 = 4;
/// What one cell's feature counts for in the pool.
pub const POOL_SHARE: f32 = 0.125;
/// The policy's weights are rounded to so many parts in one.
const POLICY_UNIT: i32 = 256;

/// The network at work on one board.
pub(crate) struct Running {
    network: &'static Network,
    patterns: Patterns,
    /// Each empty cell's features before they are clipped.
    sums: Box<[Features; POINTS]>,
    /// The moves that it has followed.
    followed: Vec<Played>,
    /// The pooled features at the start, and after each of those moves.
    pools: Vec<[i32; 2 * WIDTH]>,
}

impl Running {
    pub(crate) fn new(network: &'static Network, position: &Position) -> Self {
        let mut sums = vec![network.bias; POINTS];
        let mut pool_of = |patterns: &Patterns| {
            let mut pool = [0_i32; 2 * WIDTH];
            for point in position.rules().reading_order().map(Point::from) {
                let Some(codes) = patterns.codes(point) else { continue };
                let mut sum = network.bias.0;
                for vector in codes.map(|code| &network.by_code[usize::from(code)].0) {
                    sum = from_fn(|lane| sum[lane].wrapping_add(vector[lane]));
                }
                pool = from_fn(|lane| pool[lane] + i32::from(clipped(sum[lane])));
                sums[point.index()].0 = sum;
            }
            pool
        };
        // Only the difference to the empty board counts, so one network serves every size.
        let empty = pool_of(&Patterns::new(&Position::new(position.rules())));
        let patterns = Patterns::new(position);
        let pool = pool_of(&patterns);
        let pools = vec![from_fn(|lane| pool[lane] - empty[lane])];
        let sums = sums.try_into().ok().expect("the length is that of the array");
        Self { network, patterns, sums, followed: Vec::new(), pools }
    }

    /// Puts a stone on or takes it off, and returns how the features of the cells around change.
    #[inline(always)]
    fn toggle(&mut self, played: Played) -> [i16; 2 * WIDTH] {
        let (vectors, sums, mut gain) = (&self.network.by_code, &mut self.sums, [0_i16; 2 * WIDTH]);
        self.patterns.toggle(
            played.point,
            played.side,
            #[inline(always)]
            |near, old, new| {
                let (old, new) = (&vectors[usize::from(old)].0, &vectors[usize::from(new)].0);
                let before = sums[near.index()].0;
                let mut after = before;
                for lane in 0..2 * WIDTH {
                    after[lane] = before[lane].wrapping_sub(old[lane]).wrapping_add(new[lane]);
                    gain[lane] =
                        gain[lane].wrapping_add(clipped(after[lane]) - clipped(before[lane]));
                }
                sums[near.index()].0 = after;
            },
        );
        gain
    }

    #[inline(always)]
    fn catch_up(&mut self, board: &Board) {
        for &played in &board.played()[self.followed.len()..] {
            let (gain, covered) = (self.toggle(played), &self.sums[played.point.index()].0);
            let mut pool = self.pools[self.followed.len()];
            for lane in 0..2 * WIDTH {
                let change = gain[lane].wrapping_sub(clipped(covered[lane]));
                pool[lane] = pool[lane].wrapping_add(change.into());
            }
            self.pools.push(pool);
            self.followed.push(played);
        }
    }

    /// The head for the side to move, and its hidden layer.
    #[inline(always)]
    fn hidden(&mut self, board: &Board) -> (&'static [Row; head::ROWS], Row) {
        self.catch_up(board);
        let (rows, pool) = (&self.network.heads[head_of(board)], &self.pools[self.followed.len()]);
        let (mover, other) = (board.mover() as usize * WIDTH, !board.mover() as usize * WIDTH);
        // Two sums, so that each addition need not wait for the one before.
        let (mut own, mut theirs) = ([0.0; WIDTH], [0.0; WIDTH]);
        for lane in 0..WIDTH {
            add(&mut own, &rows[head::POOLED + lane], pool[mover + lane] as f32);
            add(&mut theirs, &rows[head::POOLED + WIDTH + lane], pool[other + lane] as f32);
        }
        let mut hidden = rows[head::BIAS];
        add(&mut hidden, &own, POOL_SHARE / f32::from(FEATURE_UNIT));
        add(&mut hidden, &theirs, POOL_SHARE / f32::from(FEATURE_UNIT));
        for kind in inarow_core::internal::bits(threats(board)) {
            add(&mut hidden, &rows[head::THREATS + kind], 1.0);
        }
        hidden.iter_mut().for_each(|unit| *unit = if *unit > 0.0 { *unit } else { 0.0 });
        (rows, hidden)
    }
}

impl Evaluator for Running {
    const IS_SHARP: bool = true;

    fn value(&mut self, board: &Board) -> i32 {
        with_wide_vectors(
            #[inline(always)]
            || {
                let (rows, hidden) = self.hidden(board);
                let mut parts = [0.0; 8];
                for (units, weights) in
                    hidden.chunks_exact(8).zip(rows[head::VALUE].chunks_exact(8))
                {
                    (0..8).for_each(|lane| parts[lane] += units[lane] * weights[lane]);
                }
                ((300.0 * parts.iter().sum::<f32>()) as i32).clamp(-LARGEST, LARGEST)
            },
        )
    }

    fn order(&mut self, board: &Board, moves: &mut Moves) {
        with_wide_vectors(
            #[inline(always)]
            || {
                let (rows, hidden) = self.hidden(board);
                let mut weights = [0_i16; 2 * WIDTH];
                for (role, side) in [board.mover(), !board.mover()].into_iter().enumerate() {
                    let mut sum = rows[head::POLICY + 2 * WIDTH + role];
                    for (unit, &activity) in hidden.iter().enumerate() {
                        add(&mut sum, &rows[head::POLICY + 2 * unit + role], activity);
                    }
                    for (weight, sum) in weights[side as usize * WIDTH..].iter_mut().zip(sum) {
                        *weight = (sum * POLICY_UNIT as f32) as i16;
                    }
                }
                moves.raise(
                    #[inline(always)]
                    |point| {
                        let (sums, mut logit) = (&self.sums[point.index()].0, 0_i32);
                        for lane in 0..2 * WIDTH {
                            let product =
                                i32::from(clipped(sums[lane])).wrapping_mul(weights[lane].into());
                            logit = logit.wrapping_add(product);
                        }
                        logit / (POLICY_UNIT * i32::from(FEATURE_UNIT) / 64)
                    },
                );
            },
        );
    }

    #[inline]
    fn take_back(&mut self, board: &Board) {
        if let Some(&played) = self.followed.get(board.played().len()) {
            with_wide_vectors(
                #[inline(always)]
                || {
                    self.toggle(played);
                },
            );
            self.followed.pop();
            self.pools.pop();
        }
    }
}

/// The head that judges a board.
#[inline(always)]
pub(crate) fn head_of(board: &Board) -> usize {
    if board.rules.rule().restricts(Side::X) { 1 + board.mover() as usize } else { 0 }
}

/// A bit for each kind of threat short of five that the mover can make, and then the opponent.
#[inline(always)]
pub(crate) fn threats(board: &Board) -> u32 {
    let mut kinds = 0;
    for (role, side) in [board.mover(), !board.mover()].into_iter().enumerate() {
        for (kind, &threat) in Threat::LISTED[..5].iter().enumerate() {
            kinds |= u32::from(!board.points(side, threat).is_empty()) << (5 * role + kind);
        }
    }
    kinds
}

#[inline(always)]
fn clipped(sum: i16) -> i16 {
    sum.clamp(0, CEILING * FEATURE_UNIT)
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row, factor: f32) {
    for lane in 0..WIDTH {
        sum[lane] += factor * row[lane];
    }
}

/// Runs `work`, compiled for AVX2 if the processor has it. The results are the same either way.
#[inline(always)]
fn with_wide_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn wide<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has just been found to support AVX2.
        return unsafe { wide(work) };
    }
    work()
}
