//! Whole runs, through the review.

use std::ops::Range;

use pentacade_core::conformance::check_review;
use pentacade_core::review::{Findings, Grade, MomentKind};
use pentacade_core::{Bot, Control, Input, Player, Rng, Seed, Session, Setup, Status, Tick};
use pentacade_fruit::{Body, Fruit, FruitAction, FruitBot};

use crate::table::{SECOND, aim, distance};

const MODES: [&str; 3] = ["orchard", "rush", "classic"];
const PRESS: Control<FruitAction> = Control::Press(FruitAction::Drop);

fn drop_at(x: f32) -> Vec<Control<FruitAction>> {
    vec![aim(x), PRESS, Control::Release(FruitAction::Drop)]
}

fn step(session: &mut Session<Fruit>, controls: Vec<Control<FruitAction>>) {
    controls.into_iter().for_each(|control| session.queue(Input { player: Player::ONE, control }));
    session.step();
}

/// If the dropper is over a twin of its fruit, the far wall, unless there is one by that too.
fn away_from_twin(game: &Fruit) -> Option<f32> {
    let ([width, _], radius) = (game.jar_size(), game.radius(game.held()));
    let lands_within = |x, gap| {
        let centre = game.first_touch_at(x).centre;
        let is_near = |twin: &Body| distance(twin.pose().position, centre) < 2.0 * radius + gap;
        game.fruit().iter().filter(|body| body.tier() == game.held()).any(is_near)
    };
    let far = if game.dropper_x() < width / 2.0 { width - radius } else { radius };
    (lands_within(game.dropper_x(), 1.0) && !lands_within(far, 2.0 * radius)).then_some(far)
}

/// The bot's run of at least `drops`. If it is to `blunder`, it does so once in the second half or
/// after, at the tick returned, and plays on.
fn bot_run(mode: &str, seed: u64, drops: u64, blunder: bool) -> (Session<Fruit>, Option<Tick>) {
    let setup = Setup::<Fruit>::parse(mode, "").unwrap();
    let mut session = Session::new(&setup, Seed(seed)).unwrap();
    let mut bot = FruitBot::new(&setup.rules, Player::ONE, Seed(seed));
    let (mut planted, mut last_drop) = (None, drops);
    while !session.is_over() && (session.game().drops() < last_drop || blunder && planted.is_none())
    {
        let (game, mut controls) = (session.game(), Vec::new());
        bot.act(game, &mut controls);
        let is_due = blunder && planted.is_none() && game.drops() >= drops / 2;
        if is_due
            && controls.contains(&PRESS)
            && let Some(x) = away_from_twin(game)
        {
            (controls, planted) = (drop_at(x), Some(session.tick()));
            last_drop = drops.max(game.drops() + 4);
        }
        step(&mut session, controls);
    }
    (session, planted)
}

fn names(findings: &Findings, planted: Tick) -> bool {
    let slips = findings.moments().into_iter().filter(|moment| moment.kind != MomentKind::Good);
    slips.filter_map(|moment| moment.index).any(|index| findings.moves()[index].shown == planted)
}

fn blunders_named(mode: &str, seeds: Range<u64>, drops: u64) -> usize {
    let is_named = |&seed: &u64| {
        let (session, planted) = bot_run(mode, seed, drops, true);
        planted.is_some_and(|planted| names(&check_review(&session), planted))
    };
    seeds.filter(is_named).count()
}

fn blunders_of_bot(mode: &str, seeds: Range<u64>, drops: u64) -> usize {
    let mut grades = Vec::new();
    for seed in seeds {
        let (session, _) = bot_run(mode, seed, drops, false);
        if session.outcome().status != Status::Lost {
            let findings = check_review(&session);
            assert_eq!(findings.moves().len() as u64, session.game().drops());
            grades.extend(findings.moves().iter().map(|it| it.grade));
        }
    }
    assert!(!grades.is_empty(), "every run was lost");
    let [blunders, mistakes] = [Grade::Blunder, Grade::Mistake]
        .map(|wanted| grades.iter().filter(|&&grade| grade == wanted).count());
    println!("{mode}: {blunders} blunders and {mistakes} mistakes in {} drops", grades.len());
    blunders
}

/// Drops anywhere, once a second, until the jar overflows.
fn assert_careless_run_has_a_point(mode: &str, seed: u64) {
    let mut session = Session::new(&Setup::<Fruit>::parse(mode, "").unwrap(), Seed(seed)).unwrap();
    let mut rng = Rng::new(Seed(seed), "careless", Player::ONE);
    while !session.is_over() {
        let x = rng.unit() * session.game().jar_size()[0];
        step(&mut session, drop_at(x));
        session.play_to(Tick(session.tick().0 + u64::from(SECOND) - 1));
    }
    assert_eq!(session.outcome().status, Status::Lost, "{mode} {seed}");
    let findings = check_review(&session);
    let point = findings.no_return().unwrap_or_else(|| panic!("{mode} {seed} has no point"));
    println!("{mode} {seed}: lost at {}, no return at {}", session.tick().0, point.0);
    assert!(session.tick().0 - point.0 < u64::from(30 * SECOND), "{mode} {seed}: {point:?}");
    let graph = findings.safety();
    assert!(graph[0].1.0 == 100 && graph[graph.len() - 1].1.0 == 0, "{mode} {seed}");
}

#[test]
fn it_names_a_planted_blunder() {
    let named = blunders_named("orchard", 0..20, 16);
    assert!(named >= 18, "{named} of 20");
}

#[test]
fn it_finds_no_blunder_in_the_bots_runs() {
    assert_eq!(blunders_of_bot("orchard", 0..20, 16), 0);
}

#[test]
fn a_drop_that_the_forecast_prefers_is_no_blunder() {
    // By the judge alone, each of these runs has one near its end.
    assert_eq!(blunders_of_bot("orchard", 101..103, 60), 0);
}

#[test]
fn a_careless_loss_has_a_point_of_no_return() {
    assert_careless_run_has_a_point("orchard", 0);
    (0..3).for_each(|seed| assert_careless_run_has_a_point("classic", seed));
}

#[test]
#[ignore = "takes a few minutes"]
fn it_does_so_in_longer_runs_of_every_mode() {
    for mode in MODES {
        let named = blunders_named(mode, 100..160, 50);
        println!("{mode}: named {named} of 60");
        assert!(named >= 54);
        assert!(blunders_of_bot(mode, 100..110, 100) <= 1);
        (100..103).for_each(|seed| assert_careless_run_has_a_point(mode, seed));
    }
}
