//! Two jars, and the stones between them.

use pentacade_core::conformance::{check_review, check_run};
use pentacade_core::{Attack, Control, Game, Input, Player, PlayerStatus, Seat, Seed, Session};
use pentacade_core::{Setup, Status};
use pentacade_fruit::{Body, Fruit, FruitAction, FruitEvent, Jar, Stone};

use crate::table::{SECOND, Table, aim, fruit_key};

/// Each jar has a fruit of `tier` in the middle, and its twin in the dropper.
fn about_to_merge(tier: u8, keys: &str) -> Table {
    let game = Table::new("orchard", "").game;
    let radius = game.radius(game.tiers().nth(usize::from(tier) - 1).unwrap());
    let fruit = fruit_key(&[(tier, 224.0, radius)]);
    Table::new("versus", &format!("{fruit}queue = [{tier}, 1, 2, 3]\n{keys}"))
}

fn rival_drops(table: &mut Table, x: f32) {
    let controls = [aim(x), Control::Press(FruitAction::Drop), Control::Release(FruitAction::Drop)];
    let inputs = controls.map(|control| Input { player: Player::TWO, control });
    table.game.tick(&inputs, &mut table.events);
}

fn rival(table: &Table) -> &Jar {
    &table.game.jars()[1]
}

fn hit(table: &mut Table, stones: u32) {
    table.game.receive_attack(Attack::of(stones).unwrap());
}

#[test]
fn both_jars_get_the_same_fruit_and_each_event_names_its_jar() {
    let mut table = Table::seeded("versus", "", 3);
    for x in [50.0, 400.0, 150.0, 300.0, 220.0, 50.0] {
        table.drop_at(x);
        rival_drops(&mut table, 448.0 - x);
        table.wait(SECOND);
    }
    let dropped = |player| {
        let own = table.events.iter().filter(|event| event.player() == player);
        let tier = |event: &FruitEvent| match *event {
            FruitEvent::Dropped { tier, .. } => Some(tier),
            _ => None,
        };
        own.filter_map(tier).collect::<Vec<_>>()
    };
    assert_eq!(dropped(Player::ONE).len(), 6);
    assert_eq!(dropped(Player::ONE), dropped(Player::TWO));
    assert!(rival(&table).fruit().iter().all(|body| body.id().player() == Player::TWO));
}

#[test]
fn bigger_merges_send_more_and_later_ones_more_again() {
    for (tier, keys, sent) in
        [(5, "", 0), (6, "", 1), (8, "", 3), (11, "", 6), (6, "stones = {growth_ms = 500}", 2)]
    {
        let mut table = about_to_merge(tier, keys);
        table.drop_at(224.0);
        table.wait(SECOND);
        let found = (table.merges()[0].sent, rival(&table).incoming_stones());
        assert_eq!(found, (sent, sent.into()), "tier {tier} {keys}");
        assert_eq!(table.game.jars()[0].incoming_stones(), 0);
    }
}

#[test]
fn the_third_merge_of_a_chain_sends_a_stone() {
    let tower = [(3, 224.0, 30.5), (2, 224.0, 85.0), (1, 224.0, 125.5), (1, 224.0, 158.5)];
    let mut table = Table::with("versus", &tower);
    table.wait(SECOND);
    let own = table.merges().into_iter().filter(|merge| merge.parents[0].player() == Player::ONE);
    let sent: Vec<_> = own.map(|merge| (merge.chain, merge.sent)).collect();
    assert_eq!(sent, [(1, 0), (2, 0), (3, 1)]);
}

#[test]
fn stones_fall_after_two_drops_or_by_their_deadline() {
    let mut table = Table::new("versus", "rival = \"others\"\nqueue = [1, 2]");
    hit(&mut table, 6);
    for drops_left in [2, 1] {
        table.wait(SECOND);
        assert_eq!(table.game.report()["incoming"][0]["drops_left"], drops_left);
        table.drop_at(100.0);
    }
    assert!(table.game.jars()[0].stones().is_empty());
    table.wait(2 * SECOND);
    assert_eq!((table.game.jars()[0].stones().len(), table.tiers()), (6, vec![1, 2]));
    assert!(table.game.draw_text().contains('#'));

    let mut table = Table::new("versus", "rival = \"others\"");
    hit(&mut table, 3);
    table.wait(6 * SECOND - 1);
    assert!(table.game.jars()[0].stones().is_empty());
    table.wait(1);
    assert_eq!(table.game.report()["stones"].as_array().unwrap().len(), 3);
    assert_eq!(table.game.jars()[0].incoming_stones(), 4, "for not dropping");
}

#[test]
fn a_merge_cancels_what_is_coming_before_it_sends() {
    for (coming, cancelled, sent) in [(1, 1, 2), (5, 3, 0)] {
        let mut table = about_to_merge(8, "rival = \"others\"");
        hit(&mut table, coming);
        table.drop_at(224.0);
        table.wait(SECOND);
        assert_eq!((table.merges()[0].cancelled, table.merges()[0].sent), (cancelled, sent));
        assert_eq!(table.game.jars()[0].incoming_stones(), coming - u32::from(cancelled));
        let attack = table.events.iter().find_map(Fruit::attack_sent);
        assert_eq!(attack, Attack::of(sent.into()));
    }
}

#[test]
fn a_merge_cracks_the_stones_beside_it_and_the_next_breaks_them() {
    let pile = "{tier = 2, x = 24}, {stone = 'whole', x = 76}, {tier = 8, x = 182}, \
                {stone = 'whole', x = 286}";
    let puzzle =
        format!("name = 'a', width = 312, pile = [{pile}], queue = [2, 3], goal = {{break = 1}}");
    let mut table = Table::new("puzzles", &format!("puzzle = {{{puzzle}}}"));
    for left in [&[Stone::Cracked, Stone::Whole][..], &[Stone::Whole]] {
        table.wait(4 * SECOND);
        table.drop_at(0.0);
        table.wait(2 * SECOND);
        let stones = table.game.jars()[0].stones().iter().filter_map(Body::stone);
        assert_eq!(stones.collect::<Vec<_>>(), left);
    }
    let hits: Vec<_> = table.merges().iter().map(|merge| (merge.cracked, merge.broken)).collect();
    assert_eq!(hits, [(1, 0), (0, 1)]);
}

#[test]
fn a_flood_of_attacks_is_bounded_and_ends_the_game() {
    let mut table = Table::new("versus", "rival = \"others\"");
    assert_eq!(Game::danger(&table.game), 0);
    (0..1000).for_each(|_| hit(&mut table, u32::MAX));
    assert_eq!((table.game.jars()[0].incoming_stones(), Game::danger(&table.game)), (120, 100));
    table.wait(30 * SECOND);
    assert_eq!(table.game.status(), Status::Lost);
    assert!(table.game.culprit().unwrap().0.stone().is_some());
}

/// Each jar overflows with one drop.
const BRIMFUL: &str = "width = 260\nqueue = [9]\nrival = 'person'
fruit = [{tier = 11, x = 130.0, y = 129.5}, {tier = 10, x = 149.0, y = 368.0}]";

#[test]
fn rounds_refill_the_jars_until_one_player_has_enough() {
    let mut table = Table::new("versus", &format!("rounds = 2\n{BRIMFUL}"));
    for (rival_loses, won) in [(true, [1, 0]), (false, [1, 1]), (true, [2, 1])] {
        assert_eq!((table.game.status(), table.tiers()), (Status::Playing, vec![11, 10]));
        if rival_loses {
            rival_drops(&mut table, 100.0)
        } else {
            table.drop_at(100.0)
        }
        table.wait(6 * SECOND);
        assert_eq!(table.game.report()["rounds"]["won"], serde_json::json!(won));
    }
    let statuses = [Player::ONE, Player::TWO].map(|player| table.game.standing(player).status);
    assert_eq!(statuses, [PlayerStatus::Won, PlayerStatus::Lost]);
}

#[test]
fn two_jars_that_overflow_together_draw() {
    let mut table = Table::new("versus", BRIMFUL);
    let press = |player| Input::press(player, FruitAction::Drop);
    table.game.tick(&[press(Player::ONE), press(Player::TWO)], &mut table.events);
    table.wait(4 * SECOND);
    assert_eq!(table.game.standing(Player::TWO).status, PlayerStatus::Drawn);
}

#[test]
fn only_rules_with_a_rival_make_a_battle() {
    for mode in Fruit::modes() {
        let battle = Fruit::battle_rules(&Table::rules(mode.name, ""));
        assert_eq!(battle.is_some(), mode.name == "versus", "{}", mode.name);
    }
    let world = Table::rules("versus", "rival = 'others'");
    assert_eq!(Fruit::battle_rules(&Table::rules("versus", "rounds = 3")), Some(world));
}

#[test]
fn keys_that_clash_or_are_out_of_range_are_refused() {
    for (mode, toml, error) in [
        ("versus", "strength = 4", "strength: must be from 1 to 3, not 4"),
        ("versus", "minutes = 3", "`minutes` cannot be set together with `rival`"),
        ("versus", "stones = {radius = 300}", "stones.radius: must be from 8 to 224, not 300"),
        ("orchard", "rounds = 2", "`rounds` must be 1 unless `rival` is `bot` or `person`"),
        ("classic", "rival = 'bot'", "`model` cannot be set together with `rival`"),
        ("puzzles", "queue = [1]", "`queue` cannot be set together with `puzzle`"),
        ("puzzles", "puzzle = 21", "puzzle: must be from 1 to 20, not 21"),
    ] {
        let found = Setup::<Fruit>::parse(mode, toml).err().unwrap().to_string();
        assert!(found.starts_with("setup, line 1: ") && found.ends_with(error), "{found}");
    }
}

#[test]
fn runs_of_several_rounds_replay_and_are_reviewed() {
    let quick = "height = 300\nrounds = 2\nstones = {from_tier = 2}";
    let setup = Setup::<Fruit>::parse("versus", quick).unwrap();
    check_run(&setup, Seed(1), Seat::Script, 4000);
    let mut session = Session::with_seats(&setup, Seed(1), |_, _| Seat::Bot).unwrap();
    while !session.is_over() {
        session.step();
    }
    assert!(session.game().rounds().unwrap().number() >= 2);
    let drops = session.game().drops() as usize;
    assert_eq!(check_review(&session).moves().len(), drops, "only the first jar's are judged");
}
