//! Many duels at once, each of them the recorded one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::pin::pin;
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use pentacade_core::Seat;
use pentacade_net::protocol::{ClientMessage, Hello, ServerMessage, VERSION, encode};
use pentacade_net::{Request, Role, RoomCode, Wish};
use tokio::net::TcpStream;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

use crate::Result;
use crate::duel::plan;
use crate::program::Program;
use crate::ranked::flood;
use crate::recording::{self, Line, stretches};
use crate::row::{Row, Spread};

/// The duels start evenly over this long, as real ones do not report in step.
const STAGGER: Duration = Duration::from_secs(1);
/// By then all are past their countdown, and the processor's time is taken for this long.
const UNDER_WAY: Duration = Duration::from_secs(6);
const BUSY: Duration = Duration::from_secs(25);

type Wire = WebSocketStream<TcpStream>;
/// For each seat, where its reports that the rival has not had end, and when they were sent.
type Unrelayed = Rc<RefCell<[VecDeque<(u64, Instant)>; 2]>>;

pub(crate) fn rows(loads: &[u32]) -> Result<Vec<Row>> {
    let sides = recording::record()?;
    let idle = format!("{:.0} MB", Program::start()?.megabytes()?);
    let mut rows = vec![recording::payload(&sides), Row::new("Memory with no rooms", idle)];
    let [host, guest] = sides;
    let sides = [host.lines(0)?.into(), guest.lines(1)?.into()];
    for &duels in loads {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        match LocalSet::new().block_on(&runtime, measure(Program::start()?, duels, &sides)) {
            Ok(measured) => rows.extend(measured),
            Err(cause) => rows.push(relay_row(duels, cause.to_string(), false)),
        }
    }
    Ok(rows)
}

/// The same, while ranked runs come faster than the server can play them.
pub(crate) fn flooded(duels: u32) -> Result<Vec<Row>> {
    let [host, guest] = recording::record()?;
    let (sides, server) = ([host.lines(0)?.into(), guest.lines(1)?.into()], Program::start()?);
    let (ruled, began) = (flood(server.address)?, Instant::now());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let rows = LocalSet::new().block_on(&runtime, measure(server, duels, &sides))?;
    let rate = ruled.load(Ordering::Relaxed) / began.elapsed().as_secs();
    Ok(rows.map(|row| row.during(&format!("a flood of {rate} ranked runs a second"))).into())
}

async fn measure(server: Program, duels: u32, sides: &[Rc<[Line]>; 2]) -> Result<[Row; 2]> {
    let mut rooms = Vec::new();
    for _ in 0..duels {
        let (mut host, code) = enter(server.address, Wish::Make(plan().game)).await?;
        say(&mut host, &ClientMessage::Request(Request::Plan(plan()))).await?;
        let join = Wish::Join { code, role: Role::Player, back: None };
        rooms.push([host, enter(server.address, join).await?.0]);
    }
    // A room seats only those who are answering its pings, as the guests now will.
    let (start, mut seats) = (Instant::now() + STAGGER, JoinSet::new());
    for (index, wires) in (0..).zip(rooms) {
        let (start, unrelayed) = (start + STAGGER * index / duels, Unrelayed::default());
        for (seat, wire) in wires.into_iter().enumerate() {
            seats.spawn_local(play(wire, seat, Rc::clone(&sides[seat]), start, unrelayed.clone()));
        }
    }
    sleep(UNDER_WAY).await;
    let before = server.processor_time()?;
    sleep(BUSY).await;
    let share = (server.processor_time()? - before).div_duration_f64(BUSY);

    let relays = seats.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let relay = Spread::of(relays.concat())?;
    let used = format!("{:.0} MB, {:.0}% of the core", server.megabytes()?, share * 100.0);
    Ok([
        relay_row(duels, relay.text(), relay.high < Duration::from_millis(10)),
        Row::new(format!("Memory and processor, with {duels} duels"), used),
    ])
}

fn relay_row(duels: u32, figure: String, is_met: bool) -> Row {
    Row::new(format!("Relay, with {duels} Blocks duels on one core"), figure)
        .against("10 ms", is_met)
}

async fn enter(address: SocketAddr, wish: Wish) -> Result<(Wire, RoomCode)> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let config = Some(WebSocketConfig::default().read_buffer_size(1 << 10));
    let url = format!("ws://{address}/socket");
    let (mut wire, _) = client_async_with_config(url, stream, config).await?;
    let hello = Hello { version: VERSION, token: None, seat: Seat::Bot, wish };
    say(&mut wire, &ClientMessage::Hello(hello)).await?;
    loop {
        if let ServerMessage::Room(room) = hear(&mut wire).await? {
            return Ok((wire, room.code));
        }
    }
}

/// Says what its side said, and returns how long each of the rival's reports took to come.
async fn play(
    mut wire: Wire,
    seat: usize,
    side: Rc<[Line]>,
    start: Instant,
    unrelayed: Unrelayed,
) -> Result<Vec<Duration>> {
    if seat == 0 {
        sleep_until(start).await;
        say(&mut wire, &ClientMessage::Request(Request::Start)).await?;
    }
    while !matches!(hear(&mut wire).await?, ServerMessage::Match { .. }) {}
    let (told, rival, mut rivals_tick, mut relays) = (Instant::now(), 1 - seat, 0, Vec::new());
    for Line { message, after, rivals_tick: awaited } in side.iter() {
        let mut due = pin!(sleep_until(told + *after));
        loop {
            let heard = tokio::select! {
                biased;
                heard = hear(&mut wire) => heard?,
                () = &mut due, if rivals_tick >= *awaited => break,
            };
            rivals_tick += ticks_played(heard, rival)?;
            let reports = &mut unrelayed.borrow_mut()[rival];
            while let Some((_, sent)) = reports.pop_front_if(|(end, _)| *end <= rivals_tick) {
                relays.push(sent.elapsed());
            }
        }
        if let ClientMessage::Report(report) = message {
            let end = report.from.0 + u64::from(report.ticks);
            unrelayed.borrow_mut()[seat].push_back((end, Instant::now()));
        }
        say(&mut wire, message).await?;
    }
    // Closing at once could lose its last report, which the rival waits for.
    sleep(STAGGER).await;
    Ok(relays)
}

fn ticks_played(heard: ServerMessage, wanted: usize) -> Result<u64> {
    match heard {
        // A client that keeps up is sent whole entries.
        ServerMessage::Log(log) => {
            Ok(stretches(&log)?.iter().filter(|it| it.0 == wanted).map(|it| it.1).sum())
        }
        ServerMessage::Match { .. } => Err("a duel strayed from its recording".into()),
        _ => Ok(0),
    }
}

async fn say(wire: &mut Wire, message: &ClientMessage) -> Result<()> {
    Ok(wire.send(Message::binary(encode(message))).await?)
}

async fn hear(wire: &mut Wire) -> Result<ServerMessage> {
    loop {
        if let Message::Binary(bytes) = wire.next().await.ok_or("the server hung up")?? {
            return match ServerMessage::decode(&bytes)? {
                ServerMessage::Refused(refusal) => Err(refusal.into()),
                message => Ok(message),
            };
        }
    }
}
