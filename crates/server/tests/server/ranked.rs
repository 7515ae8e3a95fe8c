//! Ranked runs, their boards, and who a player is.

use pentacade_core::{Replay, Seat};
use pentacade_net::protocol::{Answer, Ask, ClientMessage, DAILY, Unranked, Who};
use pentacade_net::{Refusal, RoomCode};
use serde_json::{Value, json};

use crate::fixture::{CATALOG, Server, wait_until};
use crate::runner::{Runner, top_out};
use crate::wire::Wire;

const MARATHON: &str = "/api/leaderboards/blocks/marathon";

fn json(server: &Server, path: &str) -> Value {
    serde_json::from_str(server.get(path).body()).unwrap()
}

#[test]
fn a_run_reaches_the_boards_and_anyone_can_check_its_replay() {
    let server = Server::start();
    let mut runner = Runner::new(&server.url);
    let (placed, outcome) = runner.play("marathon");
    assert!(placed.places.iter().all(|place| (place.rank, place.players) == (1, 1)));

    let path = format!("/api/replays/{}.replay", placed.run.unwrap());
    let (name, score, ticks) = (runner.welcome.name.clone(), outcome.score, outcome.tick);
    let row = json!({ "rank": 1, "name": name, "score": score, "ticks": ticks, "replay": path });
    for query in ["", "?period=week&who=people"] {
        assert_eq!(json(&server, &format!("{MARATHON}{query}")), json!({ "rows": [row] }));
    }
    let file = server.get_bytes(&path).into_body();
    let replay = Replay::from_bytes(&file).unwrap();
    CATALOG.verify(&replay).unwrap();
    assert_eq!(replay.header.result, outcome);
    let part = runner.ask(Ask::Replay(placed.run.unwrap(), 0));
    assert!(matches!(part, Ok(Answer::Replay { part, is_last: true, .. }) if part == file));
    assert_eq!(server.metric("runs_total{name=\"Placed\"}"), 1);
}

#[test]
fn bots_have_boards_of_their_own() {
    let server = Server::start();
    let mut bot = Runner::arrive(Wire::open(&server.url), None, Seat::Bot).unwrap();
    bot.play("marathon");
    assert!(bot.board(Who::People).unwrap().top.is_empty());
    assert!(bot.board(Who::Bots).unwrap().top[0].is_own);
    assert_eq!(json(&server, &format!("{MARATHON}?who=bots"))["rows"][0]["rank"], 1);
}

#[test]
fn a_seed_is_dealt_once_and_a_run_counts_once() {
    let server = Server::start();
    let (mut runner, mut other) = (Runner::new(&server.url), Runner::new(&server.url));
    let rehearsed = top_out(&runner.deal("marathon")).0;
    rehearsed.iter().for_each(|message| other.wire.say(message));
    runner.deal("marathon");
    assert_eq!(runner.try_report(&rehearsed), Some(Err(Unranked::Differs)));
    assert_eq!(other.board(Who::People).unwrap().players, 0);

    let honest = top_out(&runner.deal("marathon")).0;
    assert!(runner.try_report(&[&honest[..], &honest[..]].concat()).unwrap().is_ok());
    assert_eq!(runner.board(Who::People).unwrap().players, 1);
    assert_eq!(server.metric("runs_total{name=\"Placed\"}"), 1);
}

#[test]
fn a_run_that_goes_quiet_is_ruled_out_by_itself() {
    let server = Server::start();
    let mut runner = Runner::new(&server.url);
    runner.deal("marathon");
    assert_eq!(runner.try_report(&[ClientMessage::Ask(Ask::Go)]), Some(Err(Unranked::Behind)));
}

#[test]
fn the_daily_run_is_spent_by_its_deal_and_its_replays_keep_its_seed_secret() {
    let server = Server::start();
    let (mut first, mut second) = (Runner::new(&server.url), Runner::new(&server.url));
    let run = first.play(DAILY).0.run.unwrap();
    assert_eq!(first.try_deal(DAILY), Some(Err(Refusal::DailySpent)));
    assert_eq!(server.get(&format!("/api/replays/{run}.replay")).status(), 403);
    assert_eq!(second.ask(Ask::Replay(run, 0)), Err(Refusal::Sealed));
    second.deal(DAILY);
    assert_eq!(second.ask(Ask::Replay(run, 0)), Err(Refusal::Sealed));
    second.deal("marathon");
    wait_until(|| second.ask(Ask::Replay(run, 0)).is_ok());
}

#[test]
fn what_the_api_cannot_answer_is_named() {
    let server = Server::with(|options| options.limits.requests = 1.try_into().unwrap());
    let statuses: Vec<_> = (0..50).map(|_| server.get(MARATHON).status().as_u16()).collect();
    assert!(statuses[0] == 200 && statuses.contains(&429));

    let server = Server::start();
    for (path, status, cause) in [
        ("/api/leaderboards/chess/blitz", 404, "no game `chess`"),
        ("/api/leaderboards/blocks/versus", 404, "the ranked modes are marathon, sprint"),
        ("/api/leaderboards/blocks/sprint?period=year", 400, "`day`, `week`, `all`"),
        ("/api/leaderboards/blocks/sprint?after=9", 400, "no run of this board"),
        ("/api/replays/1%20OR%201.replay", 404, "no longer has that run"),
    ] {
        assert_eq!(server.get(path).status(), status, "{path}");
        assert!(json(&server, path)["error"].as_str().unwrap().contains(cause), "{path}");
    }
}

#[test]
fn a_player_moves_to_another_device_is_exported_and_is_deleted_from_both() {
    let server = Server::start();
    let (mut desk, mut phone) = (Runner::new(&server.url), Runner::new(&server.url));
    let score = desk.play("marathon").1.score;
    let Ok(Answer::MoveCode(code)) = desk.ask(Ask::MoveCode) else { panic!() };
    assert_eq!(phone.ask(Ask::Claim(RoomCode::generated(1))), Err(Refusal::NoSuchCode));
    phone.wire.say(&ClientMessage::Ask(Ask::Claim(code)));
    assert_eq!(phone.wire.welcome().name, desk.welcome.name);
    assert_eq!(phone.next_answer(), Some(Ok(Answer::Claimed)));
    assert!(phone.board(Who::People).unwrap().top[0].is_own);

    let Ok(Answer::Export(export)) = phone.ask(Ask::Export) else { panic!() };
    let export: Value = serde_json::from_str(&export).unwrap();
    assert_eq!((&export["devices"], &export["runs"][0]["score"]), (&2.into(), &score.into()));
    assert_eq!(phone.ask(Ask::Delete), Ok(Answer::Deleted));
    assert_eq!(json(&server, MARATHON), json!({ "rows": [] }));
    let again = Runner::arrive(Wire::open(&server.url), desk.welcome.token, Seat::Person).unwrap();
    assert!(again.welcome.token.is_some());
}
