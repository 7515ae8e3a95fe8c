//! The server's side of a ranked run while it is played. It plays nothing, and so costs little.

use std::time::Duration;

use pentacade_core::{Digest, Tick, TickRate};

use super::Testimony;
use crate::feed::Meter;
use crate::protocol::{Deal, MAX_PAUSE, MAX_PAUSES, Report, Timed, Unranked, encode};
use crate::{Limits, Refusal};

/// A report is on time if it is at most this late, and a hundredth of the time played, since no two
/// clocks agree.
const ON_TIME: Duration = Duration::from_millis(500);
const DRIFT: u32 = 100;
/// How long the network may hold reports up. If it holds up a `Go`, they seem that much early.
const STALL: Duration = Duration::from_secs(3);
/// A run can be too short for that to catch it, so its end may be late by only this part of it more.
const LATE_END: u32 = 20;

#[derive(Clone, Copy)]
enum Pace {
    Waiting { since: Duration },
    Going { since: Duration, from: Tick, last_on_time: Duration },
}

/// Hears one ranked run. `now` is the server's clock. After an error it is of no more use.
pub struct Witness {
    deal: Deal,
    rate: TickRate,
    limits: Limits,
    meter: Meter,
    pace: Pace,
    pauses: u8,
    /// Where the next report starts.
    heard: Tick,
    /// Every move so far, as it is sent, which is a tenth of its size in memory.
    moves: Vec<u8>,
    last_move: Tick,
}

impl Witness {
    /// For a run that is dealt `now`.
    pub fn new(deal: Deal, rate: TickRate, limits: Limits, now: Duration) -> Self {
        Self {
            meter: Meter::new(deal.limits, rate),
            deal,
            rate,
            limits,
            pace: Pace::Waiting { since: now },
            pauses: 0,
            heard: Tick(0),
            moves: Vec::new(),
            last_move: Tick(0),
        }
    }

    /// What was dealt.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Whether it can still be ranked. It is to be asked about twice a second.
    pub fn check(&self, now: Duration) -> Result<(), Unranked> {
        match self.pace {
            Pace::Waiting { since } if now > since + MAX_PAUSE => Err(Unranked::LongPause),
            Pace::Going { last_on_time, .. } if now > last_on_time + STALL => Err(Unranked::Behind),
            _ => Ok(()),
        }
    }

    /// The run begins, or goes on.
    pub fn go(&mut self, now: Duration) -> Result<(), Unranked> {
        self.check(now)?;
        let Pace::Waiting { .. } = self.pace else { return Err(Unranked::OutOfOrder) };
        self.pace = Pace::Going { since: now, from: self.heard, last_on_time: now };
        Ok(())
    }

    /// The run stands still.
    pub fn pause(&mut self, now: Duration) -> Result<(), Unranked> {
        self.check(now)?;
        if self.pauses == MAX_PAUSES {
            return Err(Unranked::TooManyPauses);
        }
        (self.pauses, self.pace) = (self.pauses + 1, Pace::Waiting { since: now });
        Ok(())
    }

    /// Takes a stretch of play.
    pub fn hear(&mut self, report: Report, now: Duration) -> Result<(), Unranked> {
        self.check(now)?;
        if report.from != self.heard {
            return Err(Unranked::OutOfOrder);
        }
        self.heard.0 += u64::from(report.ticks);
        let (played, passed) = self.times(now)?;
        let leeway = passed / DRIFT;
        if played > passed + STALL + leeway {
            return Err(Unranked::Ahead);
        }
        if let Pace::Going { last_on_time, .. } = &mut self.pace
            && passed <= played + ON_TIME + leeway
        {
            *last_on_time = now;
        }
        if self.rate.duration(self.heard) > self.limits.longest_match {
            return Err(Unranked::TooLong(self.limits.longest_match.as_secs() as u32));
        }
        self.keep_moves(report)
    }

    /// The run has ended, and its client says that it has this hash.
    pub fn finish(&mut self, hash: Digest, now: Duration) -> Result<Testimony, Unranked> {
        self.check(now)?;
        let (played, passed) = self.times(now)?;
        if passed > played + ON_TIME + self.rate.duration(self.heard) / LATE_END {
            return Err(Unranked::Behind);
        }
        let moves = std::mem::take(&mut self.moves);
        Ok(Testimony { deal: self.deal.clone(), moves, length: self.heard, hash })
    }

    /// Since it last went on: how much has been played, and how much time has passed.
    fn times(&self, now: Duration) -> Result<(Duration, Duration), Unranked> {
        let Pace::Going { since, from, .. } = self.pace else { return Err(Unranked::OutOfOrder) };
        Ok((self.rate.duration(Tick(self.heard.0 - from.0)), now.saturating_sub(since)))
    }

    fn keep_moves(&mut self, report: Report) -> Result<(), Unranked> {
        for (tick, act) in Timed::unpack(report.from, report.moves) {
            if tick >= self.heard || act.is_too_long() {
                return Err(Unranked::OutOfOrder);
            }
            self.meter.admit(tick, &act).map_err(|refusal| match refusal {
                Refusal::TooManyPresses(most) => Unranked::TooManyPresses(most),
                _ => Unranked::TooManyMoves(self.deal.limits.moves),
            })?;
            let wait = tick.0 - std::mem::replace(&mut self.last_move, tick).0;
            self.moves.extend(encode(&Timed { wait: wait as u32, act }));
        }
        let most = self.limits.run_bytes;
        if self.moves.len() > most as usize { Err(Unranked::TooLarge(most)) } else { Ok(()) }
    }
}
