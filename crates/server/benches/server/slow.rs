//! What a player feels of a slow network.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use pentacade_net::{LiveMatch, Sitter};
use pentacade_socket::NativeDialer;

use crate::Result;
use crate::duel::{Duel, HOST};
use crate::program::Program;
use crate::proxy::{Network, Proxy};
use crate::row::{Row, Spread, time};

const USUAL: Network = Network { round_trip: Duration::from_millis(150), loss_percent: 0 };
const BAD: Network = Network { round_trip: Duration::from_millis(300), loss_percent: 5 };

/// The proxy is the host's. The guest has one like it.
fn duel_over(server: &Program, network: Network, sitter: &Sitter) -> Result<(Duel, Proxy)> {
    let proxy = || Proxy::start((Ipv4Addr::LOCALHOST, 0).into(), server.address, network);
    let (hosts, guests) = (proxy()?, proxy()?);
    let ways = [&hosts, &guests].map(|proxy| (proxy.address(), Arc::new(NativeDialer) as _));
    Ok((Duel::start(sitter, ways)?, hosts))
}

pub(crate) fn own_board() -> Result<Row> {
    let server = Program::start()?;
    let (mut duel, _) = duel_over(&server, BAD, &Sitter::Person)?;
    let mut most = 0;
    for _ in 0..200 {
        duel.play(Duration::from_millis(80))?;
        let before = duel.hosts_board(0).last_press();
        duel.host_taps();
        // With no network at all, a press shows in the next frame.
        most = most.max(duel.play_until(|duel| duel.hosts_board(0).last_press() != before)? - 1);
    }
    let what = "Frames added to your own board, at 300 ms and 5% loss";
    Ok(Row::new(what, format!("{most}, the most of 200 presses")).against("0", most == 0))
}

pub(crate) fn rivals_board() -> Result<Row> {
    let server = Program::start()?;
    let (mut duel, _) = duel_over(&server, USUAL, &Sitter::Bot)?;
    duel.play(Duration::from_secs(2))?;
    let mut lags = Vec::new();
    for _ in 0..1200 {
        duel.frame()?;
        let [own, seen] = [0, 1].map(|client| duel.hosts_board(client));
        let [own, seen] = [own, seen].map(|world| world.tick_rate().duration(world.tick()));
        lags.push(own.saturating_sub(seen));
    }
    let (lag, most) = (Spread::of(lags)?, USUAL.round_trip + Duration::from_millis(100));
    let row = Row::new("How far behind a rival's board is, at 150 ms", lag.text());
    Ok(row.against(&time(most), lag.high <= most))
}

pub(crate) fn coming_back() -> Result<Row> {
    let server = Program::start()?;
    let (mut duel, proxy) = duel_over(&server, USUAL, &Sitter::Person)?;
    let settled_press = |duel: &Duel| duel.game(0).table().world_of(HOST).last_press();
    let mut times = Vec::new();
    // Each is long enough for the seat to be taken over, and ends at another point between calls.
    for outage in (4000..4400).step_by(50) {
        duel.play(Duration::from_secs(1))?;
        proxy.cut();
        duel.play(Duration::from_millis(outage))?;
        proxy.mend();
        let (mended, before) = (Instant::now(), settled_press(&duel));
        // Its own board moving is no proof, since the server may yet undo that.
        duel.play_until(|duel| {
            duel.host_taps();
            settled_press(duel) != before
        })?;
        // The press that counted was made at least a round trip before it came back.
        times.push(mended.elapsed().saturating_sub(USUAL.round_trip));
    }
    let longest = times.into_iter().max().unwrap_or_default();
    let what = "Back in the match after the network returns, at 150 ms";
    let row = Row::new(what, format!("{}, the longest of 8", time(longest)));
    Ok(row.against("1 s", longest <= Duration::from_secs(1)))
}
