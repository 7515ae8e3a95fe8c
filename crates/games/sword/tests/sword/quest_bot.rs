//! The bot in a quest, alone and in company.

use pentacade_core::{Bot, Control, Input, Player, Seed, Setup, Source, Stick, Tick};
use pentacade_sword::SwordAction::{Choose1, Left, Right};
use pentacade_sword::{Cause, Event, Phase, PropKind, Reward, Scene, Sword, SwordAction, SwordBot};

use crate::fight::{Fight, placed};
use crate::outing::{WEAPONS, lane, outing, regions};

const SECOND: u32 = 60;
/// A fight, a rest and the boss of each region.
const SHORT: &str = "length = 2\nwaves_a_room = 1\nenemy_health = 0.15";
/// These tests ask whether it finds its way, and not whether it lives.
const HARDY: &str = "hero.health = 50";
const COMPANION: &str = "weapon = 'sword'\nheroes = 2\ncompanions = 1";

/// One blow ends its first fight, and makes the party rich.
fn windfall(keys: &str) -> Setup<Sword> {
    let wave = "waves = [{ placed = [{ enemy = 'purse', x = 625, y = 225 }] }]";
    let purse = "enemy.purse = { radius = 20, health = 1, coins = 200 }";
    outing(&format!("{SHORT}\nrooms = ['garden-rest']\n{wave}"), purse, keys)
}

/// The bot at its own pace, for a seat that it takes in the middle of a run.
struct Latecomer(SwordBot);

impl Source<Sword> for Latecomer {
    fn act(&mut self, _: Tick, game: &Sword, controls: &mut Vec<Control<SwordAction>>) {
        self.0.act(game, controls);
    }
}

fn seat_bot(fight: &mut Fight, player: Player, keys: &str) {
    let rules = Setup::<Sword>::parse("quest", keys).unwrap().rules;
    fight.session.release_all(player);
    fight.session.fill_seat(player, Latecomer(SwordBot::new(&rules, player, Seed(0))));
}

#[track_caller]
fn play_until(fight: &mut Fight, seconds: u32, mut is_done: impl FnMut(&Scene) -> bool) {
    let is_in_time = (0..seconds * 10).any(|_| is_done(&fight.wait(SECOND / 10).scene()));
    assert!(is_in_time, "it is stuck:\n{}", fight.picture());
}

#[test]
fn it_clears_and_leaves_every_room_and_falls_into_no_pit() {
    let mut weapons = WEAPONS.iter().cycle();
    for region in regions() {
        let hardest = region["waves"].as_array().unwrap().last().unwrap();
        for room in region["rooms"].as_array().unwrap() {
            let keys = format!("weapon = '{}'", weapons.next().unwrap());
            let region = format!("{SHORT}\nrooms = [{room}]\nwaves = [{hardest}]");
            println!("{room}, {keys}");
            play_until(&mut Fight::by_bot(&outing(&region, HARDY, &keys), 0), 180, |scene| {
                assert!(scene.heroes[0].wound.as_ref().is_none_or(|it| it.cause != Cause::Pit));
                scene.wave == 2
            });
        }
    }
}

#[test]
fn one_two_and_four_bots_pass_every_rest_and_lair() {
    for (heroes, weapon) in [(1, "hammer"), (2, "daggers"), (4, "spear")] {
        let keys = format!("weapon = '{weapon}'\nheroes = {heroes}\ncompanions = {}", heroes - 1);
        let mut fight = Fight::by_bot(&outing(SHORT, HARDY, &keys), 0);
        play_until(&mut fight, 600, |scene| scene.phase == Phase::Won);
        assert_eq!(fight.count(|event| matches!(event, Event::WaveStart { .. })), 9);
    }
}

#[test]
fn each_of_four_bots_fights_in_the_arena() {
    let mut fight = Fight::by_bot(&Setup::parse("arena", "heroes = 4").unwrap(), 0);
    play_until(&mut fight, 180, |scene| scene.wave == 4);
    for hero in fight.scene().heroes {
        let is_own = |it: &Event| matches!(*it, Event::Swing { body, .. } if body == hero.body.id);
        assert!(fight.count(is_own) > 10 && hero.owned.len() == 3, "{hero:?}");
    }
}

#[test]
fn it_uses_the_held_attack_of_each_weapon() {
    for weapon in WEAPONS {
        let setup = Setup::parse("quest", &format!("weapon = '{weapon}'")).unwrap();
        let mut fight = Fight::by_bot(&setup, 0);
        let is_charged = |fight: &mut Fight| fight.wait(1).scene().heroes[0].charge == 1.0;
        assert!((0..120 * SECOND).any(|_| is_charged(&mut fight)), "{weapon}");
    }
}

#[test]
fn it_goes_for_a_priest_before_a_nearer_enemy() {
    let pair = placed(&[("knight", 425, 225), ("priest", 925, 225)]);
    let region = format!("rooms = ['garden-rest']\nwaves = [{{ {pair} }}]");
    let mut fight = Fight::by_bot(&outing(&region, "", "weapon = 'hammer'"), 0);
    play_until(&mut fight, 60, |scene| scene.kills == 1);
    assert_eq!(fight.enemy().kind.as_str(), "knight");
}

#[test]
fn it_takes_a_fountain_when_hurt_and_a_stall_when_rich() {
    let mut fight = Fight::by_bot(&windfall("weapon = 'sword'"), 0);
    play_until(&mut fight, 60, |scene| scene.wave == 3);
    assert_eq!(taken(&fight.scene(), 1), Reward::Stall);
    assert!(fight.scene().owned.len() >= 2, "it bought nothing");

    let mut fight = Fight::of(&outing(SHORT, HARDY, "weapon = 'sword'"), 0);
    fight.until(|fight| fight.hurts() == 5);
    seat_bot(&mut fight, Player::ONE, "");
    play_until(&mut fight, 90, |scene| scene.wave == 2);
    assert_eq!(taken(&fight.scene(), 1), Reward::Fountain);
}

fn taken(scene: &Scene, room: usize) -> Reward {
    let fork = &scene.quest.as_ref().unwrap().route[room];
    fork.doors[fork.taken.unwrap()]
}

#[test]
fn a_companion_raises_a_fallen_friend() {
    let frail = "hero.health = 1\nenemy.slime.health = 5000";
    let mut fight = lane("....@", ("slime", 100, 275), frail, COMPANION);
    let second = Player::all().nth(1).unwrap();
    fight.session.vacate_seat(second);
    [Choose1, Right].into_iter().for_each(|it| fight.session.queue(Input::press(second, it)));
    fight.until(|fight| fight.hero().health == 0);
    seat_bot(&mut fight, second, COMPANION);
    play_until(&mut fight, 20, |scene| scene.hero.health > 0);
    assert_eq!(fight.scene().phase, Phase::Fighting);
}

#[test]
fn a_companion_follows_and_leaves_doors_and_coins_to_a_person_who_is_there() {
    let mut fight = Fight::of(&windfall(COMPANION), 0);
    play_until(&mut fight, 30, |scene| !scene.offered.is_empty());
    fight.tap(Choose1);
    for _ in 0..2 {
        fight.press(Left).wait(SECOND / 2).release(Left).wait(40 * SECOND);
        let scene = fight.scene();
        assert_eq!(scene.wave, 1);
        assert!(scene.hero.position.distance(scene.heroes[1].body.position) < 200.0);
    }

    let is_stall = |it: &PropKind| matches!(it, PropKind::Door { reward: Reward::Stall, .. });
    let props = fight.scene().quest.unwrap().props;
    let door = props.iter().find(|prop| is_stall(&prop.kind)).unwrap().position;
    while fight.scene().wave == 1 {
        let way = door - fight.hero().position;
        let way = way * (1.0 / way.length().max(20.0));
        fight.send(Control::Stick(Stick::from_axes(way.x, way.y))).wait(1);
        assert!(fight.session.tick().0 < 300 * u64::from(SECOND));
    }
    let coins = fight.scene().quest.unwrap().coins;
    fight.send(Control::Stick(Stick::default()));
    // The person has gone, so at last the companion moves the party on.
    play_until(&mut fight, 90, |scene| scene.wave == 3);
    assert!(coins >= 200 && fight.scene().quest.unwrap().coins == coins);
}
