//! The clock and the system's randomness, which the rules never touch.

use jiff::Timestamp;
use pentacade_core::Seed;
use pentacade_core::replay::UnixTime;
use rand::TryRng;
use rand::rngs::SysRng;

/// The time now.
pub fn now() -> UnixTime {
    UnixTime(Timestamp::now().as_second())
}

/// A seed that nobody chose. It has all 64 bits, so that the first pieces of a run do not let
/// anyone search for it.
pub fn fresh_seed() -> Seed {
    Seed(random_bits())
}

/// A system with no randomness to give is no reason not to play, so the clock stands in.
pub(crate) fn random_bits() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

#[cfg(test)]
mod tests {
    #[test]
    fn fresh_seeds_use_every_bit() {
        let seeds = std::iter::repeat_with(super::fresh_seed).take(100);
        assert_eq!(seeds.fold(0, |seen, seed| seen | seed.0), u64::MAX);
    }
}
