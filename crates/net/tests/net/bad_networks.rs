//! Seeded matches on networks that delay, jitter, stall and break.

use std::time::Duration;

use pentacade_core::replay::Provenance;
use pentacade_core::{Aim, Control, MatchKind, Player, Rng, Seed, Stick};
use pentacade_net::{Limits, Plan, Request, Role, Sitter, Targeting};

use crate::network::{CATALOG, Network, Party, millis, outcomes};

fn draw_plan(rng: &mut Rng) -> Plan {
    let strong = vec![("strength".to_owned(), "5".to_owned())];
    match rng.below(20) {
        0..8 => Plan { options: strong, ..Plan::of("blocks", "versus") },
        8..13 => Plan::of("snake", "duel"),
        13 => Plan { kind: Some(MatchKind::Shared), ..Plan::of("blocks", "versus") },
        14 => Plan::of("blocks", "sprint"),
        race => {
            let game = &CATALOG.entries()[race as usize - 15];
            Plan::of(game.name(), game.modes()[0].name)
        }
    }
}

pub(crate) fn mash(party: &mut Party, game: &str, rng: &mut Rng) {
    let numbers = &CATALOG.find(game).unwrap().describe().action_numbers;
    let action = *numbers.values().nth(rng.below(numbers.len() as u32) as usize).unwrap();
    match rng.below(40) {
        0..3 => party.control(Control::Press(action)),
        3..12 => party.control(Control::Release(action)),
        12 => party.control(Control::Aim(Aim(rng.below(1000) as i32))),
        13 => party.control(Control::Stick(Stick { x: rng.below(33) as i8 - 16, y: 3 })),
        _ => {}
    }
}

pub(crate) fn mishap(party: &mut Party, now: Duration, rng: &mut Rng) {
    let time = millis(rng.below(5000).into());
    match rng.below(2500) {
        0..8 => party.route().stalled_until = now + time / 10,
        8 => party.route().stalled_until = now + time,
        9 | 10 => party.route().cut(),
        11 => party.route().go_dark(time),
        12 => party.hidden_until = now + time,
        13 => party.restart(),
        14 => party.client.request(Request::Aim(Targeting::Weakest)),
        _ => {}
    }
}

/// Plays a match out, and holds every party to the referee's hashes and replay.
pub(crate) fn end_as_one(network: &mut Network, about: &str) {
    network.finish();
    network.frame();

    let table = network.table();
    // An honest client is never refused, though it may replace an earlier socket of its own.
    network
        .refusals
        .iter()
        .for_each(|it| assert_eq!(*it, pentacade_net::Refusal::Replaced, "{about}"));
    for party in &network.parties {
        let game = party.game();
        let shown: Vec<_> = table.ids().map(|id| game.shown(id).world.outcome()).collect();
        assert_eq!(outcomes(game.table()), outcomes(table), "{about}");
        assert_eq!(shown, outcomes(table), "{about}");
        assert_eq!(game.table().placings(), table.placings(), "{about}");
    }
    let replay = network.parties[0].game().table().replay(&Provenance::default());
    assert_eq!(replay, table.replay(&Provenance::default()), "{about}");
    assert!(CATALOG.verify(&replay).is_ok(), "{about}: {:?}", CATALOG.verify(&replay));
}

/// Returns how much attack was sent.
fn play(seed: u64) -> u32 {
    let rng = &mut Rng::new(Seed(seed), "test", Player::ONE);
    let limits = Limits { longest_match: Duration::from_secs(12), ..Limits::default() };
    let (mut network, plan) = (Network::new(seed, limits), draw_plan(rng));
    let is_shared = plan.mode == "duel" || plan.kind == Some(MatchKind::Shared);
    let has_bots = plan.mode == "duel" || plan.mode == "versus";
    let (seats, house_bots) = (if is_shared { 2 } else { 2 + rng.below(3) }, rng.below(4) / 3);
    for _ in house_bots * u32::from(has_bots)..seats {
        let sitter = if has_bots && rng.below(3) > 0 { Sitter::Bot } else { Sitter::Person };
        network.join(sitter, Role::Player, millis(rng.below(400).into()));
    }
    network.join(Sitter::Person, Role::Watcher, millis(80));
    network.ask(0, Request::Plan(plan.clone()));
    if has_bots && house_bots > 0 {
        network.ask(0, Request::AddBot);
    }
    let host = network.parties[0].client.own().unwrap().id;
    network.ask(0, Request::Handicap(host, rng.below(4) as u8));
    network.ask(0, Request::Start);
    network.parties.iter().for_each(|party| party.route().jitter_millis = rng.below(120));

    while network.room.is_playing() {
        let players = network.parties.len() - 1;
        for party in &mut network.parties[..players] {
            mash(party, &plan.game, rng);
            mishap(party, network.now, rng);
        }
        network.frame();
    }
    end_as_one(&mut network, &format!("seed {seed}: {plan:?}"));
    let table = network.table();
    table.ids().map(|id| table.tally(id).sent).sum()
}

#[test]
fn every_party_ends_on_the_referees_hashes() {
    let sent: u32 = (0..300).map(play).sum();
    assert!(sent > 100, "the battles had attacks in them: {sent}");
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_matches_end_on_the_referees_hashes() {
    let sent: u32 = (0..10_000).map(play).sum();
    assert!(sent > 3000, "the battles had attacks in them: {sent}");
}
