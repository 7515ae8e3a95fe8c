//! Plays a replay as fast as it goes, a share of each frame at a time. It needs no thread, so it
//! is the same in a page.

use std::time::Duration;

use pentacade_catalog::Run;
use pentacade_core::Tick;
use web_time::Instant;

const LEAST_SHARE: Duration = Duration::from_millis(4);
const MOST_SHARE: Duration = Duration::from_millis(50);
/// Reading the clock costs more than a tick of some games.
const TICKS_A_READING: u32 = 64;
/// About a millisecond, which one tick of a large run can take.
const WORK_A_READING: u64 = 100_000;

/// Plays on towards `target`, and says whether it is there. The run's events are this call's.
pub(crate) fn fast_forward(run: &mut dyn Run, target: Tick, frame: Duration) -> bool {
    let (start, share) = (Instant::now(), (frame / 2).clamp(LEAST_SHARE, MOST_SHARE));
    run.forget_events();
    loop {
        let work_before = run.work();
        for _ in 0..TICKS_A_READING {
            if run.tick() >= target || run.is_at_end() {
                return true;
            }
            run.step();
            if run.work() - work_before > WORK_A_READING {
                break;
            }
        }
        if start.elapsed() >= share {
            return false;
        }
    }
}
