//! Keeps flashes under three a second, however fast a game is played or replayed.

use std::time::Duration;

use bevy::prelude::*;

const LEAST_APART: Duration = Duration::from_millis(350);

/// Decides whether one thing on screen may flash again.
#[derive(Clone, Copy, Debug, Default)]
pub struct FlashGate {
    last: Option<Duration>,
}

impl FlashGate {
    /// Whether a flash may start now. If so, it is counted.
    pub fn admits(&mut self, time: &Time) -> bool {
        let admits = self.last.is_none_or(|last| time.elapsed() - last >= LEAST_APART);
        if admits {
            self.last = Some(time.elapsed());
        }
        admits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flash_asked_for_in_every_frame_comes_under_three_times_a_second() {
        let (mut gate, mut time) = (FlashGate::default(), Time::<()>::default());
        let frame = |_: &u32| {
            time.advance_by(Duration::from_millis(10));
            gate.admits(&time)
        };
        assert_eq!((0..1000).filter(frame).count(), 29);
    }
}
