//! The vectors of x86-64, which not every such processor has.

#![cfg_attr(debug_assertions, allow(dead_code, reason = "debug builds have no copy for AVX-512"))]

use std::arch::x86_64::*;

use super::{Lanes, methods};

/// Defines a vector type that exists only where the processor has all of some features.
macro_rules! vector {
    ($name:ident($type:ty), $run:ident: $($feature:tt)*) => {
        #[derive(Clone, Copy)]
        pub(in super::super) struct $name($type);

        impl $name {
            pub(in super::super) fn detect() -> Option<Self> {
                // SAFETY: a vector is plain numbers, which may all be zero.
                ($(is_x86_feature_detected!($feature))&&*).then(|| unsafe { std::mem::zeroed() })
            }
        }

        $(#[target_feature(enable = $feature)])*
        fn $run<R>(code: impl FnOnce() -> R) -> R {
            code()
        }
    };
}

vector!(Avx2(__m256i), with_avx2: "avx2" "bmi1" "bmi2" "lzcnt" "popcnt");
vector!(Avx512(__m512i), with_avx512:
    "avx512f" "avx512bw" "avx512dq" "avx512vl" "avx512vpopcntdq" "bmi1" "bmi2" "lzcnt" "popcnt");
// Skylake and Cascade Lake, which cannot count the bits of a lane in one instruction.
vector!(EarlyAvx512(__m512i), with_early_avx512:
    "avx512f" "avx512bw" "avx512dq" "avx512vl" "bmi1" "bmi2" "lzcnt" "popcnt");

/// The shuffle that reverses the bytes of two lanes.
const REVERSED: __m128i = bytemuck::must_cast([0x0001_0203_0405_0607_u64, 0x0809_0a0b_0c0d_0e0f]);
/// The bits that are set in each number of four bits.
const ONES: __m128i = bytemuck::must_cast([0_u8, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);

impl Lanes for Avx2 {
    const COUNT: usize = 4;

    #[inline(always)]
    fn run<R>(self, code: impl FnOnce() -> R) -> R {
        // SAFETY: every value stems from `detect`, which has found the features.
        unsafe { with_avx2(code) }
    }

    methods! {
        splat(self, value: u64) -> Self = Self(_mm256_set1_epi64x(value as i64));
        load(self, values: &[u64]) -> Self = Self(_mm256_loadu_si256(values[..4].as_ptr().cast()));
        store(self, values: &mut [u64]) -> () =
            _mm256_storeu_si256(values[..4].as_mut_ptr().cast(), self.0);
        and(self, other: Self) -> Self = Self(_mm256_and_si256(self.0, other.0));
        or(self, other: Self) -> Self = Self(_mm256_or_si256(self.0, other.0));
        xor(self, other: Self) -> Self = Self(_mm256_xor_si256(self.0, other.0));
        shl(self, bits: usize) -> Self = Self(_mm256_sllv_epi64(self.0, self.splat(bits as u64 & 63).0));
        shr(self, bits: usize) -> Self = Self(_mm256_srlv_epi64(self.0, self.splat(bits as u64 & 63).0));
        swap_bytes(self) -> Self =
            Self(_mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(REVERSED)));
        count_ones(self) -> Self = {
            let (ones, nibbles) = (_mm256_broadcastsi128_si256(ONES), Self(_mm256_set1_epi8(15)));
            let low = _mm256_shuffle_epi8(ones, self.and(nibbles).0);
            let high = _mm256_shuffle_epi8(ones, self.shr(4).and(nibbles).0);
            Self(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()))
        };
        plus(self, other: Self) -> Self = Self(_mm256_add_epi64(self.0, other.0));
        minus(self, other: Self) -> Self = Self(_mm256_sub_epi64(self.0, other.0));
        times(self, factor: u32) -> Self = Self(_mm256_mul_epu32(self.0, self.splat(factor.into()).0));
        plus_products(self, weights: Self, factors: [u8; 4]) -> Self = {
            let factors = _mm256_set1_epi32(i32::from_le_bytes(factors));
            Self(_mm256_add_epi16(self.0, _mm256_maddubs_epi16(factors, weights.0)))
        };
        is_zero(self) -> Self = Self(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()));
        is_less(self, other: Self) -> Self = Self(_mm256_cmpgt_epi64(other.0, self.0));
        signs(self) -> u32 = _mm256_movemask_pd(_mm256_castsi256_pd(self.0)) as u32;
    }
}

/// Implements [`Lanes`] for a kind of AVX-512, given its way to count bits.
macro_rules! avx512 {
    ($name:ident, $run:ident, $($count_ones:tt)*) => {
        impl Lanes for $name {
            const COUNT: usize = 8;

            #[inline(always)]
            fn run<R>(self, code: impl FnOnce() -> R) -> R {
                // SAFETY: every value stems from `detect`, which has found the features.
                unsafe { $run(code) }
            }

            methods! {
                splat(self, value: u64) -> Self = Self(_mm512_set1_epi64(value as i64));
                load(self, values: &[u64]) -> Self = Self(_mm512_loadu_si512(values[..8].as_ptr().cast()));
                store(self, values: &mut [u64]) -> () =
                    _mm512_storeu_si512(values[..8].as_mut_ptr().cast(), self.0);
                and(self, other: Self) -> Self = Self(_mm512_and_si512(self.0, other.0));
                or(self, other: Self) -> Self = Self(_mm512_or_si512(self.0, other.0));
                xor(self, other: Self) -> Self = Self(_mm512_xor_si512(self.0, other.0));
                shl(self, bits: usize) -> Self = Self(_mm512_sllv_epi64(self.0, self.splat(bits as u64 & 63).0));
                shr(self, bits: usize) -> Self = Self(_mm512_srlv_epi64(self.0, self.splat(bits as u64 & 63).0));
                swap_bytes(self) -> Self =
                    Self(_mm512_shuffle_epi8(self.0, _mm512_broadcast_i32x4(REVERSED)));
                $($count_ones)*
                plus(self, other: Self) -> Self = Self(_mm512_add_epi64(self.0, other.0));
                minus(self, other: Self) -> Self = Self(_mm512_sub_epi64(self.0, other.0));
                times(self, factor: u32) -> Self = Self(_mm512_mul_epu32(self.0, self.splat(factor.into()).0));
                plus_products(self, weights: Self, factors: [u8; 4]) -> Self = {
                    let factors = _mm512_set1_epi32(i32::from_le_bytes(factors));
                    Self(_mm512_add_epi16(self.0, _mm512_maddubs_epi16(factors, weights.0)))
                };
                is_zero(self) -> Self = Self(_mm512_movm_epi64(_mm512_testn_epi64_mask(self.0, self.0)));
                is_less(self, other: Self) -> Self =
                    Self(_mm512_movm_epi64(_mm512_cmplt_epi64_mask(self.0, other.0)));
                signs(self) -> u32 = _mm512_movepi64_mask(self.0).into();
            }
        }
    };
}

avx512!(Avx512, with_avx512, count_ones(self) -> Self = Self(_mm512_popcnt_epi64(self.0)););
avx512!(EarlyAvx512, with_early_avx512, count_ones(self) -> Self = {
    let (ones, nibbles) = (_mm512_broadcast_i32x4(ONES), Self(_mm512_set1_epi8(15)));
    let low = _mm512_shuffle_epi8(ones, self.and(nibbles).0);
    let high = _mm512_shuffle_epi8(ones, self.shr(4).and(nibbles).0);
    Self(_mm512_sad_epu8(_mm512_add_epi8(low, high), _mm512_setzero_si512()))
};);
