//! Runs code with the widest vector instructions that the processor has.
//!
//! The code is plain loops, or is written for any [`Sheet`](super::sheet::Sheet). It is compiled
//! once for each set of instructions, so the results are the same.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod plain;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
use self::plain::PlainSheet as BaselineSheet;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use self::simd128::Simd128Sheet as BaselineSheet;
use super::sheet::SheetWork;

/// Sixteen bytes each, for the instructions that look bytes up.
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
mod byte_tables {
    /// Each index with its four bits in the other order.
    pub(super) const FLIPPED_NIBBLES: [u64; 2] = [0x0e06_0a02_0c04_0800, 0x0f07_0b03_0d05_0901];
    /// The index of the other byte of each pair.
    pub(super) const SWAPPED_BYTES: [u64; 2] = [0x0607_0405_0203_0001, 0x0e0f_0c0d_0a0b_0809];
}

/// A set of instructions that this processor has been seen to have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vectors(Set);

#[derive(Clone, Copy, Debug)]
enum Set {
    /// What every processor of the target has, such as SSE2 or NEON.
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Vectors {
    /// Narrowest first.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let wider = x86::available();
        #[cfg(not(target_arch = "x86_64"))]
        let wider = [];
        [Set::Baseline].into_iter().chain(wider).map(Self)
    }

    pub(crate) fn widest() -> Self {
        Self::available().last().unwrap_or(Self(Set::Baseline))
    }

    /// Only what is inlined into `work` gains, so it and its hot callees are `#[inline(always)]`.
    #[inline(always)]
    #[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
    pub(crate) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self.0 {
            Set::Baseline => work(),
            // SAFETY: only `available` makes these, after finding each feature that they enable.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { x86::with_avx2(work) },
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { x86::with_avx512(work) },
        }
    }

    /// As [`run`](Self::run), but never with AVX-512, for code that copies and changes single boards.
    /// AVX-512 stores a board in overlapping pieces, and the next read of it must wait for both.
    #[inline(always)]
    #[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
    pub(crate) fn run_narrow<R>(self, work: impl FnOnce() -> R) -> R {
        match self.0 {
            Set::Baseline => work(),
            // SAFETY: as in `run`. AVX-512 is only chosen along with AVX2.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 | Set::Avx512 => unsafe { x86::with_avx2(work) },
        }
    }

    /// Runs `work` with the quickest kind of sheet.
    #[inline(always)]
    #[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
    pub(super) fn run_on_sheets<W: SheetWork>(self, work: W) -> W::Output {
        match self.0 {
            Set::Baseline => on_baseline_sheets(work),
            // SAFETY: as in `run`.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { x86::on_avx2_sheets(work) },
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { x86::on_avx512_sheets(work) },
        }
    }
}

#[inline(never)]
fn on_baseline_sheets<W: SheetWork>(work: W) -> W::Output {
    work.run::<BaselineSheet>()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::is_x86_feature_detected as has;

    use super::avx2::Avx2Sheet;
    use super::{Set, SheetWork};

    pub(super) fn available() -> impl Iterator<Item = Set> {
        let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
        let avx512 = avx2 && has!("avx512bw") && has!("avx512vl") && has!("avx512bitalg");
        [avx2.then_some(Set::Avx2), avx512.then_some(Set::Avx512)].into_iter().flatten()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(never)]
    #[target_feature(enable = "avx2")]
    pub(super) fn on_avx2_sheets<W: SheetWork>(work: W) -> W::Output {
        work.run::<Avx2Sheet>()
    }

    /// The same sheets, with twice the registers and logic on three of them at once.
    #[inline(never)]
    #[target_feature(enable = "avx2,avx512bw,avx512vl")]
    pub(super) fn on_avx512_sheets<W: SheetWork>(work: W) -> W::Output {
        work.run::<Avx2Sheet>()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512bw,avx512vl,avx512bitalg")]
    pub(super) fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}
