//! The vectors of 64-bit Arm.

use std::arch::aarch64::*;

use super::{Lanes, methods};

/// This module is compiled only for targets that always have NEON.
#[derive(Clone, Copy)]
pub(in super::super) struct Neon(uint64x2_t);

pub(in super::super) const BASELINE: Neon = Neon(bytemuck::must_cast([0_u64; 2]));

impl Lanes for Neon {
    const COUNT: usize = 2;

    methods! {
        splat(self, value: u64) -> Self = Self(vdupq_n_u64(value));
        load(self, values: &[u64]) -> Self = Self(vld1q_u64(values[..2].as_ptr()));
        store(self, values: &mut [u64]) -> () = vst1q_u64(values[..2].as_mut_ptr(), self.0);
        and(self, other: Self) -> Self = Self(vandq_u64(self.0, other.0));
        or(self, other: Self) -> Self = Self(vorrq_u64(self.0, other.0));
        xor(self, other: Self) -> Self = Self(veorq_u64(self.0, other.0));
        shl(self, bits: usize) -> Self = Self(vshlq_u64(self.0, vdupq_n_s64(bits as i64)));
        shr(self, bits: usize) -> Self = Self(vshlq_u64(self.0, vdupq_n_s64(-(bits as i64))));
        swap_bytes(self) -> Self = Self(vreinterpretq_u64_u8(vrev64q_u8(vreinterpretq_u8_u64(self.0))));
        count_ones(self) -> Self =
            Self(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(self.0))))));
        plus(self, other: Self) -> Self = Self(vaddq_u64(self.0, other.0));
        minus(self, other: Self) -> Self = Self(vsubq_u64(self.0, other.0));
        times(self, factor: u32) -> Self = Self(vmull_n_u32(vmovn_u64(self.0), factor));
        plus_products(self, weights: Self, factors: [u8; 4]) -> Self = {
            let weights = vreinterpretq_s16_u64(weights.0);
            let (low, high) = (vshrq_n_s16::<8>(vshlq_n_s16::<8>(weights)), vshrq_n_s16::<8>(weights));
            let factors = vreinterpretq_u16_u32(vdupq_n_u32(u32::from_le_bytes(factors)));
            let low_factors = vreinterpretq_s16_u16(vandq_u16(factors, vdupq_n_u16(255)));
            let high_factors = vreinterpretq_s16_u16(vshrq_n_u16::<8>(factors));
            let sums = vmlaq_s16(vreinterpretq_s16_u64(self.0), low, low_factors);
            Self(vreinterpretq_u64_s16(vmlaq_s16(sums, high, high_factors)))
        };
        is_zero(self) -> Self = Self(vceqzq_u64(self.0));
        is_less(self, other: Self) -> Self =
            Self(vcltq_s64(vreinterpretq_s64_u64(self.0), vreinterpretq_s64_u64(other.0)));
        signs(self) -> u32 =
            (vgetq_lane_u64::<0>(self.0) >> 63 | vgetq_lane_u64::<1>(self.0) >> 63 << 1) as u32;
    }
}
