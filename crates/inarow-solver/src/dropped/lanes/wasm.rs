//! The 128-bit vectors of WebAssembly.

use std::arch::wasm32::*;

use super::{Lanes, methods};

/// This module is compiled only for targets that always have `simd128`.
#[derive(Clone, Copy)]
pub(in super::super) struct Simd128(v128);

pub(in super::super) const BASELINE: Simd128 = Simd128(u64x2(0, 0));

impl Lanes for Simd128 {
    const COUNT: usize = 2;

    methods! {
        splat(self, value: u64) -> Self = Self(u64x2_splat(value));
        load(self, values: &[u64]) -> Self = Self(v128_load(values[..2].as_ptr().cast()));
        store(self, values: &mut [u64]) -> () = v128_store(values[..2].as_mut_ptr().cast(), self.0);
        and(self, other: Self) -> Self = Self(v128_and(self.0, other.0));
        or(self, other: Self) -> Self = Self(v128_or(self.0, other.0));
        xor(self, other: Self) -> Self = Self(v128_xor(self.0, other.0));
        shl(self, bits: usize) -> Self = Self(u64x2_shl(self.0, bits as u32));
        shr(self, bits: usize) -> Self = Self(u64x2_shr(self.0, bits as u32));
        swap_bytes(self) -> Self =
            Self(i8x16_shuffle::<7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8>(self.0, self.0));
        // The vector instruction counts bytes only, and takes longer than two scalar ones.
        count_ones(self) -> Self = Self(u64x2(
            u64x2_extract_lane::<0>(self.0).count_ones().into(),
            u64x2_extract_lane::<1>(self.0).count_ones().into(),
        ));
        plus(self, other: Self) -> Self = Self(u64x2_add(self.0, other.0));
        minus(self, other: Self) -> Self = Self(u64x2_sub(self.0, other.0));
        times(self, factor: u32) -> Self =
            Self(u64x2_extmul_low_u32x4(i32x4_shuffle::<0, 2, 0, 2>(self.0, self.0), u32x4_splat(factor)));
        plus_products(self, weights: Self, factors: [u8; 4]) -> Self = {
            let factors = u32x4_splat(u32::from_le_bytes(factors));
            let low = i16x8_mul(i16x8_shr(i16x8_shl(weights.0, 8), 8), v128_and(factors, u16x8_splat(255)));
            let high = i16x8_mul(i16x8_shr(weights.0, 8), u16x8_shr(factors, 8));
            Self(i16x8_add(self.0, i16x8_add(low, high)))
        };
        is_zero(self) -> Self = Self(u64x2_eq(self.0, u64x2(0, 0)));
        is_less(self, other: Self) -> Self = Self(i64x2_lt(self.0, other.0));
        signs(self) -> u32 = u64x2_bitmask(self.0).into();
    }
}
