//! Players on one side, in one world of Sword.

use std::time::Duration;

use pentacade_core::replay::Provenance;
use pentacade_core::{EntrantId, MatchKind, Player, PlayerStatus, Rng, Seed};
use pentacade_net::{End, Limits, Plan, Programme, Request, Role, Sitter};

use crate::bad_networks::{end_as_one, mash, mishap};
use crate::network::{CATALOG, Network, millis};

fn together(mode: &str, seed: u64) -> Plan {
    Plan { seed: Some(Seed(seed)), ..Plan::suited(CATALOG.find("sword").unwrap(), mode) }
}

fn results(network: &Network) -> Vec<(u8, PlayerStatus)> {
    network.table().placings().iter().map(|it| (it.place, it.standing.status)).collect()
}

#[test]
fn four_heroes_on_bad_networks_end_on_the_referees_hashes() {
    for (seed, mode) in [(1, "quest"), (2, "quest"), (3, "arena")] {
        let rng = &mut Rng::new(Seed(seed), "test", Player::ONE);
        let limits = Limits { longest_match: Duration::from_secs(50), ..Limits::default() };
        let mut network = Network::new(seed, limits);
        for sitter in [Sitter::Bot, Sitter::Person, Sitter::Bot, Sitter::Person] {
            network.join(sitter, Role::Player, millis(rng.below(400).into()));
        }
        network.ask(0, Request::Plan(together(mode, seed)));
        network.ask(0, Request::Start);
        network.parties.iter().for_each(|party| party.route().jitter_millis = rng.below(120));
        let latecomer_at = network.now + Duration::from_secs(30);
        while network.room.is_playing() {
            for party in &mut network.parties[..4] {
                mash(party, "sword", rng);
                mishap(party, network.now, rng);
            }
            if network.now >= latecomer_at && network.parties.len() == 4 {
                network.join(Sitter::Person, Role::Watcher, millis(80));
            }
            network.frame();
        }
        end_as_one(&mut network, &format!("seed {seed}: {mode}"));
        let table = network.table();
        assert!(table.is_cooperative() && table.showing(EntrantId(3)).standing.score > 0);
        assert_eq!(network.parties.len(), 5, "seed {seed} ended before the latecomer came");
    }
}

#[test]
fn a_party_that_falls_has_no_winner_though_one_has_left() {
    let mut network = Network::playing(together("arena", 1), &vec![Sitter::Person; 3], millis(20));
    network.parties[2].client.request(Request::Leave);
    network.run(millis(100));
    network.parties[1].client.request(Request::Leave);
    network.run(millis(100));
    assert!(network.room.is_playing(), "the last plays on");
    network.ask(0, Request::Stop);
    use PlayerStatus::{Drawn, Lost};
    assert_eq!(results(&network), [(1, Drawn), (2, Lost), (2, Lost)]);
    CATALOG.verify(&network.table().replay(&Provenance::default())).unwrap();

    let mut network = Network::playing(together("arena", 1), &vec![Sitter::Person; 2], millis(20));
    network.finish();
    assert_eq!(
        (network.table().end(), results(&network)),
        (Some(End::Finished), vec![(1, Lost); 2])
    );
    let mut replay = network.table().replay(&Provenance::default());
    CATALOG.verify(&replay).unwrap();
    replay.header.contest.as_mut().unwrap().is_cooperative = false;
    assert!(CATALOG.verify(&replay).is_err());
}

#[test]
fn the_bot_plays_on_for_a_friend_who_leaves_until_nobody_is_left() {
    let mut network = Network::playing(together("arena", 1), &vec![Sitter::Person; 2], millis(20));
    network.parties[1].client.request(Request::Leave);
    network.run_until(|network| network.table().showing(EntrantId(0)).standing.score > 0);
    network.parties[0].client.request(Request::Leave);
    network.run(millis(100));
    assert!(!network.room.is_playing());
}

#[test]
fn rooms_play_together_by_default_but_boards_are_for_one_and_nobody_is_rated() {
    let (sword, programme) = (CATALOG.find("sword").unwrap(), Programme::of(&CATALOG));
    assert_eq!(Plan::usual(sword).arrangement(sword).unwrap().players, 2..=4);
    assert_eq!(Plan::suited(sword, "classic").kind, None);
    assert_eq!(programme.mode("sword", Some("quest")).unwrap().rules.kind, MatchKind::Race);
    assert!(programme.quick("sword").is_err());
}

#[test]
fn a_copy_of_the_quest_is_within_a_rooms_limits() {
    let sword = CATALOG.find("sword").unwrap();
    let json = together("quest", 1).ruleset(sword, None).unwrap().json;
    let limit = Limits::default().rules_bytes as usize;
    assert!(json.len() * 5 / 4 < limit, "{} bytes leave no room to add to", json.len());
    let mut network = Network::new(0, Limits::default());
    (0..4).for_each(|_| network.join(Sitter::Bot, Role::Player, millis(20)));
    network.run(millis(200));
    network.parties[0].client.plan_custom(together("quest", 1), &json).unwrap();
    network.run(millis(200));
    network.ask(0, Request::Start);
    network.run(Duration::from_secs(20));
    assert!(network.room.is_playing() && network.refusals.is_empty(), "{:?}", network.refusals);
}
