//! The vectors that the search is compiled for.
//!
//! The search treats several moves of a position at once, with a move in each
//! *lane* of a vector. The rules are written once, over [`Lanes`]. A plain `u64`
//! is a vector of one lane, so the same rules serve for a single position.

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(super) mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
pub(super) mod x86;

// The widest vectors that every processor of the target has.
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(super) use neon::BASELINE;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) use wasm::BASELINE;
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
pub(super) const BASELINE: u64 = 0;

/// Some 64-bit numbers, with each operation applied to all of them. Arithmetic wraps.
///
/// A value is also the proof that the processor has the instructions for it.
pub(super) trait Lanes: Copy + Send + Sync + 'static {
    const COUNT: usize;

    /// Calls `code`, with all that is inlined into it compiled for these vectors.
    #[inline(always)]
    fn run<R>(self, code: impl FnOnce() -> R) -> R {
        code()
    }

    /// A vector with `value` in every lane.
    fn splat(self, value: u64) -> Self;
    /// A vector of the first [`COUNT`](Self::COUNT) of `values`.
    fn load(self, values: &[u64]) -> Self;
    fn store(self, values: &mut [u64]);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Shifts by less than 64 bits.
    fn shl(self, bits: usize) -> Self;
    /// Shifts by less than 64 bits.
    fn shr(self, bits: usize) -> Self;
    fn swap_bytes(self) -> Self;
    fn count_ones(self) -> Self;

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// The product of the low 32 bits and `factor`.
    fn times(self, factor: u32) -> Self;
    /// Multiplies the signed bytes of `weights` by `factors` of up to 128, over and over, and adds
    /// each two neighbouring products to one of the numbers of 16 bits that this vector holds.
    fn plus_products(self, weights: Self, factors: [u8; 4]) -> Self;

    /// All bits in the lanes that are zero, and none in the others.
    fn is_zero(self) -> Self;
    /// All bits in the lanes that are less than `other` as signed numbers, and none in the others.
    fn is_less(self, other: Self) -> Self;
    /// The highest bit of each lane.
    fn signs(self) -> u32;

    #[inline(always)]
    fn not(self) -> Self {
        self.xor(self.splat(!0))
    }

    /// A vector with a small signed `number` in every lane.
    #[inline(always)]
    fn number(self, number: i32) -> Self {
        self.splat(i64::from(number) as u64)
    }

    /// `then` in the lanes where this condition holds, and `otherwise` in the others.
    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        self.and(then).or(self.not().and(otherwise))
    }
}

/// Implements methods of [`Lanes`], each as one expression.
macro_rules! methods {
    ($($name:ident($($argument:tt)*) -> $result:ty = $body:expr;)*) => {
        $(
            #[inline(always)]
            #[allow(unused_unsafe, reason = "which intrinsics are safe depends on the target")]
            fn $name($($argument)*) -> $result {
                // SAFETY: `self` proves that the processor has the instructions, and
                // each pointer comes from a slice that was cut to the length of a vector.
                unsafe { $body }
            }
        )*
    };
}
#[allow(unused_imports, reason = "some targets have no vectors")]
use methods;

impl Lanes for u64 {
    const COUNT: usize = 1;

    methods! {
        splat(self, value: u64) -> Self = value;
        load(self, values: &[u64]) -> Self = values[0];
        store(self, values: &mut [u64]) -> () = values[0] = self;
        and(self, other: Self) -> Self = self & other;
        or(self, other: Self) -> Self = self | other;
        xor(self, other: Self) -> Self = self ^ other;
        shl(self, bits: usize) -> Self = self << bits;
        shr(self, bits: usize) -> Self = self >> bits;
        swap_bytes(self) -> Self = u64::swap_bytes(self);
        count_ones(self) -> Self = u64::count_ones(self).into();
        plus(self, other: Self) -> Self = self.wrapping_add(other);
        minus(self, other: Self) -> Self = self.wrapping_sub(other);
        times(self, factor: u32) -> Self = u64::from(self as u32) * u64::from(factor);
        plus_products(self, weights: Self, factors: [u8; 4]) -> Self = {
            let product = |at: usize| i16::from((weights >> (8 * at)) as i8) * i16::from(factors[at % 4]);
            (0..4).fold(0, |sums, at| {
                let sum = ((self >> (16 * at)) as i16).wrapping_add(product(2 * at) + product(2 * at + 1));
                sums | u64::from(sum as u16) << (16 * at)
            })
        };
        is_zero(self) -> Self = u64::from(self == 0).wrapping_neg();
        is_less(self, other: Self) -> Self = u64::from((self as i64) < other as i64).wrapping_neg();
        signs(self) -> u32 = (self >> 63) as u32;
    }
}

/// The numbers of the bits that are set in a set of lanes, from the lowest.
#[inline(always)]
pub(super) fn each(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

/// The 32 sums of a layer of a network. For each four `inputs` of up to 128, the `weights` have
/// the four signed bytes of each sum. A sum may wrap.
#[inline(always)]
pub(super) fn dense<L: Lanes, const FOURS: usize>(
    lanes: L,
    weights: &[[u64; 16]; FOURS],
    inputs: impl Fn(usize) -> [u8; 4],
) -> [i16; 32] {
    let (mut vectors, mut words) = ([lanes.splat(0); 16], [0; 16]);
    let vectors = &mut vectors[..16 / L::COUNT];
    for (row, weights) in weights.iter().enumerate() {
        let four = inputs(row);
        for (index, vector) in vectors.iter_mut().enumerate() {
            *vector = vector.plus_products(lanes.load(&weights[index * L::COUNT..]), four);
        }
    }
    for (index, vector) in vectors.iter().enumerate() {
        vector.store(&mut words[index * L::COUNT..]);
    }
    let (pairs, mut sums): ([u32; 32], _) = (bytemuck::must_cast(words), [0; 32]);
    for (sum, pair) in sums.iter_mut().zip(pairs) {
        *sum = (pair.wrapping_add(pair << 16) as i32 >> 16) as i16;
    }
    sums
}
