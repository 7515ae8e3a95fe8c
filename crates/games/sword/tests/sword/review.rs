//! Whole runs, through the review.

use std::ops::Range;

use pentacade_core::conformance::check_review;
use pentacade_core::review::{Grade, MomentKind};
use pentacade_core::{Bot, Control, Player, Seed, Setup, Status, Stick, Tick};
use pentacade_sword::SwordAction::{Attack, Choose1};
use pentacade_sword::{Event, Scene, Sword, SwordBot};

use crate::fight::Fight;

const SECOND: u64 = 60;
const SETUPS: [(&str, &str); 6] = [
    ("arena", ""),
    ("arena", "difficulty = 'easy'"),
    ("arena", "difficulty = 'hard'"),
    ("endless", ""),
    ("classic", ""),
    ("quest", ""),
];

/// Whether the hero stands on a new warning, or by an enemy that hurts to touch.
fn is_threatened(scene: &Scene) -> bool {
    let at = scene.hero.position;
    let is_touchy = scene.dash_in.is_none();
    scene.telegraphs.iter().any(|warning| warning.due > 28 && warning.shape.distance(at) < 0.0)
        || is_touchy && scene.enemies.iter().any(|enemy| enemy.position.distance(at) < 90.0)
}

/// The bot's run of `seconds`. After `freeze_from`, it stands still before each attack until one
/// lands, at the tick returned, and then plays on.
fn bot_run(
    setup: &Setup<Sword>,
    seed: u64,
    seconds: u64,
    freeze_from: u64,
) -> (Fight, Option<Tick>) {
    let mut fight = Fight::of(setup, seed);
    let mut bot = SwordBot::new(&setup.rules, Player::ONE, Seed(seed));
    let (mut frozen_until, mut planted) = (0, None);
    while !fight.session.is_over() && fight.session.tick().0 < seconds * SECOND {
        let (now, mut controls) = (fight.session.tick().0, Vec::new());
        bot.act(fight.session.game(), &mut controls);
        let is_due = planted.is_none() && now >= freeze_from * SECOND;
        if is_due && now >= frozen_until && is_threatened(&fight.scene()) {
            frozen_until = now + 2 * SECOND;
        }
        let is_frozen = is_due && now < frozen_until;
        if is_frozen {
            controls = vec![Control::Stick(Stick::default())];
        }
        controls.into_iter().for_each(|control| _ = fight.send(control));
        fight.events.clear();
        fight.wait(1);
        let is_hit = |event: &Event| match *event {
            Event::Block { body, .. } => body == fight.hero().id,
            _ => matches!(event, Event::Hurt { .. }),
        };
        if is_frozen && fight.count(is_hit) > 0 {
            planted = Some(fight.session.tick());
        }
    }
    (fight, planted)
}

fn blunders_named((mode, keys): (&str, &str), seeds: Range<u64>, seconds: u64) -> usize {
    let setup = Setup::parse(mode, keys).unwrap();
    let is_named = |&seed: &u64| {
        let from = if mode == "classic" { 0 } else { seconds / 4 + seed % 5 };
        let (fight, planted) = bot_run(&setup, seed, seconds, from);
        let planted = planted.unwrap_or_else(|| panic!("{mode} {seed}: nothing hit"));
        check_review(&fight.session).moments().iter().any(|moment| {
            moment.kind != MomentKind::Good && moment.tick.0.abs_diff(planted.0) <= SECOND
        })
    };
    seeds.filter(is_named).count()
}

fn assert_no_blunder((mode, keys): (&str, &str), seeds: Range<u64>, seconds: u64) {
    let (setup, mut wounds, mut ways_out) = (Setup::parse(mode, keys).unwrap(), 0, 0);
    for seed in seeds {
        let (fight, _) = bot_run(&setup, seed, seconds, seconds);
        if fight.status() != Status::Lost {
            let findings = check_review(&fight.session);
            assert!(!findings.moves().is_empty());
            for slip in findings.moves().iter().filter(|it| it.grade.is_slip()) {
                assert_eq!(slip.grade, Grade::Mistake, "{mode} {keys} {seed}: {slip:?}");
                (wounds, ways_out) = (wounds + 1, ways_out + u32::from(slip.better.is_some()));
            }
        }
    }
    println!("{mode} {keys}: a way out of {ways_out} of the bot's {wounds} wounds");
}

/// Stands and mashes attack.
fn assert_careless_run_has_a_point((mode, keys): (&str, &str), seed: u64) {
    let mut fight = Fight::of(&Setup::parse(mode, keys).unwrap(), seed);
    while !fight.session.is_over() {
        let scene = fight.scene();
        if mode == "classic" {
            // Its enemies wait until the hero is near.
            let way = scene.enemies[0].position - scene.hero.position;
            let way = way * (1.0 / way.length());
            fight.send(Control::Stick(Stick::from_axes(way.x, way.y))).wait(6);
        } else {
            fight.tap(Choose1).tap(Attack).wait(6);
        }
    }
    assert_eq!(fight.status(), Status::Lost, "{mode} {keys} {seed}");
    let findings = check_review(&fight.session);
    let point = findings.no_return().unwrap_or_else(|| panic!("{mode} {keys} {seed} has no point"));
    // No escape begins with a person's hands already moving.
    assert!(mode == "classic" || point.0 + 18 < fight.session.tick().0, "{mode} {keys} {seed}");
    let last = findings.moves().last().unwrap();
    assert_eq!((last.grade, last.shown), (Grade::Blunder, fight.session.tick()));
}

#[test]
fn it_names_a_planted_blunder() {
    let named = blunders_named(SETUPS[0], 0..20, 30);
    assert!(named >= 18, "{named} of 20");
    assert_eq!(blunders_named(SETUPS[5], 0..4, 30), 4);
}

#[test]
fn it_finds_no_blunder_in_the_bots_runs() {
    assert_no_blunder(SETUPS[0], 0..20, 30);
    assert_no_blunder(SETUPS[4], 0..1, 30);
    assert_no_blunder(SETUPS[5], 0..1, 120);
}

#[test]
fn a_careless_loss_has_a_point_of_no_return() {
    SETUPS.into_iter().for_each(|setup| assert_careless_run_has_a_point(setup, 0));
}

#[test]
#[ignore = "takes a few minutes"]
fn it_does_so_in_longer_runs_of_every_mode() {
    for setup in SETUPS {
        let named = blunders_named(setup, 100..120, 120);
        println!("{setup:?}: named {named} of 20");
        assert!(named >= 18);
        assert_no_blunder(setup, 100..104, 600);
        (100..103).for_each(|seed| assert_careless_run_has_a_point(setup, seed));
    }
}
