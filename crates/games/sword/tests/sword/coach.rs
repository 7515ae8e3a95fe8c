//! What the coach says of single wounds and feats.

use std::collections::BTreeSet;

use pentacade_core::conformance::check_review;
use pentacade_core::review::{Grade, Judgement, Spot};
use pentacade_core::{Bot, Player, Seed, Setup};
use pentacade_sword::SwordAction::{Attack, Dash, Left, Right, Up};
use pentacade_sword::{Sword, SwordBot, Vector};

use crate::fight::Fight;
use crate::quest_coach;

pub(crate) fn moves(fight: &Fight) -> Vec<Judgement> {
    check_review(&fight.session).moves().to_vec()
}

pub(crate) fn centre(spot: Spot) -> Vector {
    let Spot::Disc { centre: [x, y], .. } = spot else { panic!("{spot:?} is not round") };
    Vector::new(x, y)
}

/// A hero who stands until `enemy` wounds it.
fn wounded_by(enemy: &str, changes: &str) -> Fight {
    let mut fight = Fight::against(&[(enemy, 740, 250)], changes);
    fight.until(|fight| fight.hurts() == 1);
    fight
}

/// The same in `classic`, whose enemies wait until the hero is near.
fn touched() -> Fight {
    let mut fight = Fight::mode("classic");
    fight.press(Up).wait(40).release(Up);
    fight.until(|fight| fight.hurts() == 1);
    fight
}

fn dashing_through() -> Fight {
    let mut fight = Fight::against(&[("charger", 900, 250)], "");
    fight.until(|fight| fight.enemy().ramming && fight.enemy().position.x < 720.0);
    fight.press(Right).tap(Dash).release(Right).wait(40);
    fight
}

fn felling_three() -> Fight {
    let mut fight = Fight::against(
        &[
            ("slimelet", 660, 215),
            ("slimelet", 670, 250),
            ("slimelet", 660, 285),
            ("dummy", 30, 470),
        ],
        "",
    );
    fight.tap(Attack).wait(60);
    fight
}

#[test]
fn a_wound_says_what_dealt_it_and_where_it_was_safe() {
    for (enemy, how) in
        [("knight", "blow"), ("charger", "charge"), ("archer", "arrow"), ("boss", "blast")]
    {
        let fight = wounded_by(enemy, "");
        let judged = moves(&fight).pop().unwrap();
        assert_eq!((judged.grade, judged.played.why.name), (Grade::Blunder, how));
        assert_eq!(
            judged.played.why.subject,
            Some((format!("sword-enemy-{enemy}"), enemy.to_owned()))
        );
        assert_eq!(judged.shown, fight.session.tick());
        assert!((44..60).contains(&(judged.shown.0 - judged.tick.0)), "{judged:?}");
        let hero = fight.hero().position;
        assert_eq!(centre(judged.played.spots[0]), hero);
        assert_eq!(centre(judged.harm[0]) == fight.enemy().position, how != "arrow");
        let better = judged.better.unwrap();
        assert!(
            centre(better.spots[0]).distance(hero) > 40.0 && better.safety > judged.played.safety
        );
    }
}

#[test]
fn a_wound_that_the_hero_tried_to_avoid_is_only_a_mistake_unless_it_kills() {
    for (health, grade) in [(5, Grade::Mistake), (1, Grade::Blunder)] {
        let mut fight =
            Fight::against(&[("charger", 740, 250)], &format!("hero.health = {health}"));
        fight.until(|fight| fight.scene().telegraphs.iter().any(|warning| warning.due < 5));
        fight.press(Left).until(|fight| fight.hurts() == 1);
        assert_eq!(moves(&fight).pop().unwrap().grade, grade);
    }
}

#[test]
fn feats_are_praised() {
    for (fight, name, count) in
        [(dashing_through(), "dash-through", 0), (felling_three(), "many-kills", 3)]
    {
        let good = moves(&fight).into_iter().filter(|it| it.grade == Grade::Good);
        let reasons: Vec<_> = good.map(|it| (it.played.why.name, it.played.why.count)).collect();
        assert_eq!(reasons, [(name, count)]);
    }
}

#[test]
fn every_two_seconds_unhurt_are_a_fine_move() {
    let grades: Vec<_> = moves(Fight::alone("").wait(600)).iter().map(|it| it.grade).collect();
    assert_eq!(grades, [Grade::Fine; 5]);
}

#[test]
fn at_a_persons_pace_the_bot_takes_300_ms_to_act() {
    let setup = Setup::<Sword>::parse("classic", "").unwrap();
    let (fight, mut controls) = (Fight::of(&setup, 0), Vec::new());
    let mut bot = SwordBot::at_human_pace(&setup.rules, Player::ONE, Seed(0));
    let idle = (0..60).take_while(|_| {
        bot.act(fight.session.game(), &mut controls);
        controls.is_empty()
    });
    assert_eq!(idle.count(), 18);
}

#[test]
fn the_reasons_given_and_the_messages_are_the_same() {
    let enemies = ["slime", "slimelet", "charger", "archer", "knight", "boss", "boss-2", "boss-3"];
    let mut fights = Vec::from(enemies.map(|enemy| wounded_by(enemy, "")));
    let rooted = wounded_by("archer", "hero.speed = 0.1\nclip.dash = [{}]");
    let mut spotless = Fight::by_bot(&Setup::parse("arena", "").unwrap(), 0);
    spotless.wait(1800);
    fights.extend([rooted, spotless, touched(), dashing_through(), felling_three()]);
    fights.extend(quest_coach::fights());

    let mut given = BTreeSet::new();
    for Judgement { grade, played, better, .. } in fights.iter().flat_map(moves) {
        given.extend(grade.is_slip().then(|| format!("sword-slip-{}", played.why.name)));
        given.extend(better.iter().chain([&played]).map(|it| format!("sword-why-{}", it.why.name)));
        given.extend(played.why.subject.map(|(message, _)| message));
    }
    for messages in [
        include_str!("../../../../../assets/locales/en/sword.ftl"),
        include_str!("../../../../../assets/locales/ja/sword.ftl"),
        include_str!("../../../../../assets/locales/zh-CN/sword.ftl"),
    ] {
        let names = messages.lines().filter_map(|line| Some(line.split_once(" = ")?.0.to_owned()));
        let is_reason =
            |name: &String| ["-why-", "-slip-", "-enemy-"].iter().any(|it| name.contains(it));
        assert_eq!(given, names.filter(is_reason).collect());
    }
}
