//! The server's clock, as a client reckons it.

use std::collections::VecDeque;
use std::time::Duration;

const SAMPLES: usize = 8;
/// In a match it runs at most this much fast or slow,
const SLEW: f64 = 0.02;
/// unless it is out by more seconds than this, as after a sleep.
const JUMP: f64 = 0.5;
/// The way back is taken to be half of a round trip, up to this. All of a longer one may have been
/// a stall on the way there, and a clock that is far ahead has its reports refused.
const LONGEST_WAY_BACK: f64 = 0.25;

/// Times are in seconds.
#[derive(Default)]
pub(super) struct Clock {
    /// What is added to this machine's time to give the server's.
    offset: Option<f64>,
    /// The latest round trips, each with the offset that it suggests.
    samples: VecDeque<(f64, f64)>,
}

impl Clock {
    /// A ping that left at `sent` was answered at `server`, and is back at `now`.
    pub(super) fn sample(&mut self, sent: Duration, server: Duration, now: Duration) {
        let trip = now.saturating_sub(sent).as_secs_f64();
        let offset_if = |way_back: f64| server.as_secs_f64() + way_back - now.as_secs_f64();
        let offset = offset_if((trip / 2.0).min(LONGEST_WAY_BACK));
        if self.offset.is_none_or(|own| (own - offset_if(trip / 2.0)).abs() > JUMP + trip / 2.0) {
            self.offset = Some(offset);
            self.samples.clear();
        }
        self.samples.push_back((trip, offset));
        self.samples.drain(..self.samples.len().saturating_sub(SAMPLES));
    }

    /// Moves toward what the quickest round trip says, which has the least room to be wrong.
    pub(super) fn pass(&mut self, frame: Duration, may_jump: bool) {
        let best = self.samples.iter().min_by(|one, other| one.0.total_cmp(&other.0));
        if let Some((own, &(_, best))) = self.offset.as_mut().zip(best) {
            let most = SLEW * frame.as_secs_f64();
            let is_free = may_jump || (best - *own).abs() > JUMP;
            *own = if is_free { best } else { best.clamp(*own - most, *own + most) };
        }
    }

    pub(super) fn server_time(&self, now: Duration) -> Option<Duration> {
        Duration::try_from_secs_f64((now.as_secs_f64() + self.offset?).max(0.0)).ok()
    }

    /// The median.
    pub(super) fn round_trip(&self) -> Duration {
        let mut trips: Vec<_> = self.samples.iter().map(|sample| sample.0).collect();
        trips.sort_by(f64::total_cmp);
        let median = trips.get(trips.len().saturating_sub(1) / 2);
        Duration::from_secs_f64(median.copied().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ping_that_stalled_on_its_way_there_does_not_put_the_clock_far_ahead() {
        let (mut clock, now) = (Clock::default(), Duration::from_secs(2));
        clock.sample(Duration::ZERO, now, now);
        assert_eq!(clock.server_time(now), Some(now + Duration::from_millis(250)));
    }
}
