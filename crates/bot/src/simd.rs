//! Chooses the vector instructions, at run time.
//!
//! A function that is generic over [`fearless_simd::Simd`] must be `#[inline(always)]`, or wrap
//! its body in `vectorize`. Otherwise it is compiled without the instructions, and is very slow.

/// Runs `$body` with `$simd` standing for the instructions of a [`fearless_simd::Level`].
///
/// Each set of instructions is another copy of the code to compile, so x86-64 has only two: AVX2,
/// and the SSE2 that every such processor has.
#[cfg(target_arch = "x86_64")]
macro_rules! with_simd {
    ($level:expr, $simd:ident => $body:expr) => {
        match $level.as_avx2() {
            Some($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            ),
            None => {
                let $simd = $level.as_sse2().expect("every x86-64 processor has SSE2");
                $body
            }
        }
    };
}

#[cfg(not(target_arch = "x86_64"))]
macro_rules! with_simd {
    ($level:expr, $simd:ident => $body:expr) => {
        fearless_simd::dispatch!($level, $simd => $body)
    };
}

pub(crate) use with_simd;

/// The best instructions of this processor, and those that every processor of its kind has.
#[cfg(test)]
pub(crate) fn levels() -> [fearless_simd::Level; 2] {
    [fearless_simd::Level::new(), fearless_simd::Level::baseline()]
}
