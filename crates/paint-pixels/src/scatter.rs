//! Chance without a memory, for sparks and the title's pieces.

/// A number from 0 to 1 that looks random, and is always the same for the same `seed`.
pub(crate) fn scatter(seed: u32) -> f32 {
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
    (stir(stir(seed.wrapping_add(1))) >> 8) as f32 / (1 << 24) as f32
}
