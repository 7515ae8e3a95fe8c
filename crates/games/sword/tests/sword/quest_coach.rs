//! What the coach says in a quest, and of one hero among several.

use pentacade_core::review::{Grade, Judgement, Spot};
use pentacade_core::{Input, Player};
use pentacade_sword::SwordAction::{Attack, Choose1, Dash, Right};
use pentacade_sword::Vector;

use crate::coach::{centre, moves};
use crate::fight::Fight;
use crate::outing::{lane, outing};

const SWORD: &str = "weapon = 'sword'";
const FAR_OFF: (&str, i32, i32) = ("dummy", 1150, 50);
/// Each enemy of the quest, one of its attacks, and what a wound from that is called.
const ATTACKS: [(&str, &str, &str); 12] = [
    ("bat", "swoop", "charge"),
    ("blastling", "small-hop", "charge"),
    ("bomber", "throw", "bomb"),
    ("mage", "cast", "shot"),
    ("mole", "erupt", "blast"),
    ("priest", "rebuke", "blast"),
    ("toad", "toad-leap", "blast"),
    ("toad", "tongue", "tongue"),
    ("toad", "spit", "shot"),
    ("king", "barrage", "arrow"),
    ("golem", "boulders", "boulder"),
    ("golem", "fissure", "blast"),
];
const HAZARDS: [(&str, &str); 5] = [
    ("....@b", "barrel"),
    ("....@v", "vent"),
    ("....@^", "spikes"),
    ("....@.___", "pit"),
    (">...@", "dart"),
];

fn wounded_by(enemy: &str, clip: &str) -> Fight {
    let x = if matches!(enemy, "mole" | "priest" | "blastling") { 295 } else { 425 };
    // Only the small may be put in an ordinary room.
    let size = if matches!(enemy, "toad" | "king" | "golem") { "radius = 24" } else { "" };
    let attack = format!("attacks = [{{ clip = '{clip}', within = 300 }}]");
    let rooted = format!("[enemy.{enemy}]\nspeed = 0.01\n{attack}\n{size}");
    let mut fight = lane("....@", (enemy, x, 275), &rooted, SWORD);
    fight.until(|fight| fight.hurts() == 1);
    fight
}

fn caught_by(row: &str, hazard: &str) -> Fight {
    let mut fight = lane(row, FAR_OFF, "", SWORD);
    fight.wait(60);
    match hazard {
        "barrel" => _ = fight.tap(Attack),
        "spikes" => _ = fight.press(Right).wait(12).release(Right),
        "pit" => _ = fight.tap(Dash),
        _ => {}
    }
    fight.until(|fight| fight.hurts() == 1);
    fight
}

/// Between them they give every reason that only a quest has.
pub(crate) fn fights() -> Vec<Fight> {
    let mut spotless = Fight::by_bot(&outing("waves_a_room = 1", "", SWORD), 0);
    spotless.until(|fight| fight.scene().wave == 2);
    let wounds = ATTACKS.map(|(enemy, clip, _)| wounded_by(enemy, clip));
    let hazards = HAZARDS.map(|(row, hazard)| caught_by(row, hazard));
    wounds.into_iter().chain(hazards).chain([spotless]).collect()
}

fn slips(fight: &Fight) -> Vec<Judgement> {
    moves(fight).into_iter().filter(|it| it.grade.is_slip()).collect()
}

#[test]
fn a_wound_names_its_enemy_and_attack_and_has_a_way_out() {
    for (enemy, clip, how) in ATTACKS {
        let slip = slips(&wounded_by(enemy, clip)).pop().unwrap();
        assert_eq!(
            (slip.played.why.name, slip.played.why.subject.unwrap().1.as_str()),
            (how, enemy)
        );
        assert!(slip.better.is_some(), "{clip} has no way out");
    }
}

#[test]
fn a_hazard_is_named_and_shown_and_has_a_way_out() {
    for (row, hazard) in HAZARDS {
        let slip = slips(&caught_by(row, hazard)).pop().unwrap();
        assert_eq!((slip.played.why.name, &slip.played.why.subject), (hazard, &None));
        assert!(slip.better.is_some(), "{hazard} has no way out");
        if matches!(hazard, "barrel" | "vent") {
            assert_eq!(centre(slip.harm[0]), Vector::new(275.0, 275.0));
            assert!(matches!(slip.harm[0], Spot::Disc { radius, .. } if radius > 50.0));
        }
    }
}

#[test]
fn a_fall_after_the_fight_is_judged_too() {
    let weak = "enemy.weak = { radius = 20, health = 1 }";
    let mut fight = lane("....@.___", ("weak", 225, 345), weak, SWORD);
    fight.wait(60).aim(90.0).tap(Attack).until(|fight| !fight.scene().offered.is_empty());
    fight.tap(Choose1).wait(60).aim(0.0).tap(Dash).until(|fight| fight.hurts() == 1);
    assert_eq!(slips(&fight).pop().unwrap().played.why.name, "pit");
}

#[test]
fn a_friends_wounds_and_efforts_are_not_the_first_heros() {
    let second = Player::all().nth(1).unwrap();
    let mut fight = lane("....@", ("knight", 700, 275), "", &format!("{SWORD}\nheroes = 2"));
    fight.session.queue(Input::press(second, Choose1));
    fight.until(|fight| fight.hurts() == 1);
    assert_eq!(fight.hero().health, fight.hero().max_health);
    assert_eq!(slips(&fight), []);

    let mut fight = lane("...v@", FAR_OFF, "", &format!("{SWORD}\nheroes = 2"));
    fight.session.queue(Input::press(second, Choose1));
    fight.until(|fight| fight.scene().telegraphs.iter().any(|warning| warning.due < 15));
    fight.session.queue(Input::press(second, Dash));
    fight.until(|fight| fight.hurts() == 1);
    let grades: Vec<_> = slips(&fight).iter().map(|slip| slip.grade).collect();
    assert_eq!(grades, [Grade::Blunder]);
}

#[test]
fn what_is_said_of_a_wound_does_not_depend_on_the_rooms_and_waves_to_come() {
    let said = |seed| {
        let lone = "waves = [{ placed = [{ enemy = 'slime', x = 625, y = 225 }] }]";
        let setup = outing(
            &format!("rooms = ['garden-rest']\nwaves_a_room = 1\n{lone}"),
            "enemy.slime.rest = 0",
            SWORD,
        );
        let mut fight = Fight::of(&setup, seed);
        fight.until(|fight| fight.hurts() == 1);
        (fight.scene().quest.unwrap().route, slips(&fight))
    };
    let (route, first) = said(0);
    let (_, other) = (1..20).map(said).find(|other| other.0 != route).unwrap();
    assert!(first[0].better.is_some());
    assert_eq!(first, other);
}
