//! Spawns, waves, difficulties and `endless`.

use pentacade_core::{Control, Game, Setup, Status, Stick};
use pentacade_sword::SwordAction::{Attack, Choose1, Choose2, Choose3, Right};
use pentacade_sword::{ARENA_RULES, Event, Phase};

use crate::fight::{Fight, arena_with, load, placed};

fn two_easy_waves() -> String {
    let wave = placed(&[("dummy", 690, 250)]);
    format!("enemy.dummy.health = 10\nwave = [{{ {wave} }}, {{ {wave} }}]")
}

#[test]
fn the_arena_has_fifteen_waves_and_a_boss_in_every_fifth() {
    let rules: toml::Table = ARENA_RULES.parse().unwrap();
    let has_boss = |wave: &toml::Value| {
        wave["enemies"].as_table().unwrap().keys().any(|name| name.starts_with("boss"))
    };
    let bosses: Vec<_> = rules["wave"].as_array().unwrap().iter().map(has_boss).collect();
    assert_eq!(bosses, (1..=15).map(|wave| wave % 5 == 0).collect::<Vec<_>>());
}

#[test]
fn a_spawn_is_marked_first_and_the_toughest_leads() {
    let mut fight = Fight::with(&["wave = [{ enemies = { boss = 1, slime = 9 }, at_once = 1 }]"]);
    let mark = fight.wait(1).scene().marks[0];
    assert!(fight.until(|fight| !fight.scene().enemies.is_empty()) >= 30);
    assert_eq!((fight.enemy().position, fight.enemy().kind.as_str()), (mark.position, "boss"));
    assert_eq!((fight.wait(100).scene().enemies.len(), fight.scene().waiting), (1, 9));
}

#[test]
fn a_mark_that_the_hero_stands_on_moves_away() {
    let mut fight = Fight::with(&[
        "wave = [{ enemies = { dummy = 1 } }]\ntiming.spawn_mark = 300\nfloor.pillars = []",
    ]);
    let mark = fight.wait(1).scene().marks[0];
    for _ in 0..310 {
        let way = (mark.position - fight.hero().position) * 0.2;
        fight.send(Control::Stick(Stick::from_axes(way.x, way.y))).wait(1);
    }
    assert!(fight.scene().enemies.is_empty());
    fight.until(|fight| !fight.scene().enemies.is_empty());
    assert!(fight.enemy().position.distance(fight.hero().position) > 200.0);
}

#[test]
fn the_most_cramped_floor_still_has_room_for_a_spawn() {
    let cramped =
        "floor = { width = 384, height = 384, start = { x = 192, y = 192 }, pillars = [] }
        hero.radius = 64
        wave = [{ enemies = { boss = 1 } }]";
    let mut fight = Fight::with(&[cramped]);
    fight.until(|fight| !fight.scene().enemies.is_empty());
    assert!(fight.enemy().position.distance(fight.hero().position) > 128.0);
}

#[test]
fn a_cleared_wave_waits_for_one_of_three_upgrades() {
    let mut fight = Fight::with(&[&two_easy_waves()]);
    fight.tap(Choose1).tap(Attack).until(|fight| fight.scene().phase == Phase::Choosing);
    let before = fight.scene();
    assert_eq!((before.offered.len(), before.owned.len()), (3, 0));
    assert_eq!(fight.tap(Right).tap(Attack).wait(500).hero().position, before.hero.position);

    let after = fight.press(Choose2).tap(Choose3).wait(5).scene();
    assert_eq!((after.wave, after.phase), (2, Phase::Fighting));
    assert_eq!((&after.owned[..], &after.offered[..]), (&before.offered[1..2], &[][..]));
    assert_eq!(after.hero.position, before.hero.position);
    let id = before.offered[1].id.clone();
    let course = [Event::WaveEnd { wave: 1 }, Event::Upgrade { id }, Event::WaveStart { wave: 2 }];
    assert_eq!(fight.events[0], Event::WaveStart { wave: 1 });
    assert!(fight.events.ends_with(&course), "{:?}", fight.events);

    fight.until(|fight| !fight.scene().enemies.is_empty());
    assert_eq!(fight.tap(Attack).wait(20).status(), Status::Won);
}

#[test]
fn with_no_upgrade_left_the_next_wave_just_starts() {
    let mut fight = Fight::by_bot(&Setup::parse("classic", "endless = true").unwrap(), 0);
    fight.until(|fight| fight.scene().wave == 2);
    assert!(fight.scene().owned.is_empty());
}

#[test]
fn endless_waves_keep_growing() {
    let changes = "wave = [{ enemies = { dummy = 10 } }]
        endless.growth = 0.5
        floor.pillars = []
        hero.damage = 100000
        clip.slash = [{ hit = { blast = 2000 } }]
        moves.combo = ['slash']";
    let mut fight = Fight::of(&load(&arena_with(&[changes]), "endless = true").unwrap(), 0);
    for (count, health) in [(10, 1000), (15, 1500), (20, 2000)] {
        fight.until(|fight| !fight.scene().enemies.is_empty());
        assert_eq!((fight.scene().enemies.len(), fight.enemy().health), (count, health));
        fight.tap(Attack).until(|fight| fight.scene().phase == Phase::Choosing);
        fight.tap(Choose1);
    }
    assert_eq!((fight.status(), fight.scene().last_wave), (Status::Playing, None));
}

#[test]
fn difficulty_changes_hearts_and_enemies() {
    let start = |difficulty| {
        let setup = Setup::parse("arena", &format!("difficulty = '{difficulty}'")).unwrap();
        let mut fight = Fight::of(&setup, 0);
        (fight.wait(60).hero().health, fight.enemy().health)
    };
    assert_eq!(["easy", "normal", "hard"].map(start), [(7, 24), (5, 30), (4, 39)]);
}

#[test]
fn the_text_picture_shows_the_fight_and_the_offer_as_text() {
    let text = Fight::against(&[("knight", 1100, 450)], "").session.game().draw_text();
    assert!(text.starts_with("wave 1  health 5/5"));
    let row_of = |glyph| text.lines().skip(1).position(|line| line.contains(glyph)).unwrap();
    assert!(row_of('k') < row_of('#') && row_of('#') < row_of('@'), "{text}");

    let rules =
        arena_with(&[&two_easy_waves()]).replace("description = \"", "description = \"\\u001b");
    let mut fight = Fight::of(&load(&rules, "").unwrap(), 0);
    let text = fight.tap(Attack).wait(100).session.game().draw_text();
    assert!(text.contains("choose-3") && !text.contains('\u{1b}'), "{text}");
}
