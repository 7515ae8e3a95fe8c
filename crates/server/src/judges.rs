//! Playing ranked runs again, off the threads that serve matches.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Instant;

use pentacade_core::Seat;
use pentacade_core::replay::{Provenance, UnixTime};
use pentacade_net::Testimony;
use pentacade_net::protocol::{Placed, Unranked};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::database::{Judged, PlayerNumber};
use crate::hub::Hub;
use crate::metrics::Counted;

/// Each holds up to a run's limit in bytes.
const MOST_WAITING: i64 = 256;

/// To whom a run was dealt, and when.
#[derive(Clone, Copy)]
pub(crate) struct Runner {
    pub(crate) player: PlayerNumber,
    pub(crate) seat: Seat,
    pub(crate) dealt: UnixTime,
}

pub(crate) struct Judges(Semaphore);

impl Judges {
    /// They get half of the cores.
    pub(crate) fn new() -> Self {
        Self(Semaphore::new(available_parallelism().map_or(1, NonZero::get).div_ceil(2)))
    }

    /// Plays a run and stores its result. What this returns has been committed.
    pub(crate) async fn rule(
        hub: &Arc<Hub>,
        testimony: Testimony,
        runner: Runner,
    ) -> Result<Placed, Unranked> {
        if hub.metrics.runs_waiting.get() >= MOST_WAITING {
            return Err(Unranked::Busy);
        }
        let _waiting = Counted::among(&hub.metrics.runs_waiting);
        let judge = hub.judges.0.acquire().await;
        let own_hub = Arc::clone(hub);
        let played = spawn_blocking(move || play(&own_hub, &testimony, runner)).await;
        drop(judge);
        let run = played.or(Err(Unranked::Differs))??;
        hub.consult(hub.database.record(&run)).await.ok().flatten().ok_or(Unranked::NotStored)
    }
}

fn play(hub: &Hub, testimony: &Testimony, runner: Runner) -> Result<Judged, Unranked> {
    let (deal, started, most) = (testimony.deal(), Instant::now(), hub.options.limits.verify_time);
    let seed_origin = deal.seed_origin();
    let provenance = Provenance { date: runner.dealt, seed_origin, assists: Vec::new() };
    let may_go_on = || {
        (started.elapsed() < most).then_some(()).ok_or(Unranked::TooCostly(most.as_secs() as u32))
    };
    let mut replay = testimony.judge(&hub.catalog, &provenance, may_go_on)?;
    replay.header.players = vec![runner.seat];
    Ok(Judged {
        player: runner.player,
        game: deal.rules.game.clone(),
        mode: deal.mode.clone(),
        who: runner.seat.into(),
        ranking: replay.header.ranking,
        outcome: replay.header.result,
        dealt: runner.dealt,
        replay: replay.to_bytes().or(Err(Unranked::NotStored))?,
    })
}
