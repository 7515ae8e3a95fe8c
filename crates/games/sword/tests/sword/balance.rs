//! Skill should matter: doing nothing loses, mashing loses, and good play wins.

use pentacade_core::{Setup, Status};
use pentacade_sword::SwordAction::{Attack, Choose1};

use crate::fight::Fight;

const SEEDS: u64 = 20;
/// Half an hour, after which a run counts as stuck.
const MAX_TICKS: u64 = 30 * 60 * 60;

struct Ending {
    status: Status,
    wave: u32,
    ticks: u64,
    hurts: usize,
}

fn finish(mut fight: Fight, play: impl Fn(&mut Fight)) -> Ending {
    while !fight.session.is_over() && fight.session.tick().0 < MAX_TICKS {
        play(&mut fight);
    }
    let ticks = fight.session.tick().0;
    Ending { status: fight.status(), wave: fight.scene().wave, ticks, hurts: fight.hurts() }
}

fn assert_loses_by(wave: u32, play: impl Fn(&mut Fight)) {
    let setup = Setup::parse("arena", "").unwrap();
    let runs: Vec<_> = (0..SEEDS).map(|seed| finish(Fight::of(&setup, seed), &play)).collect();
    let waves: Vec<_> = runs.iter().map(|run| run.wave).collect();
    println!("lost in waves {waves:?}");
    assert!(runs.iter().all(|run| run.status == Status::Lost && run.wave <= wave), "{waves:?}");
}

fn bot_runs(difficulty: &str, seeds: u64) -> Vec<Ending> {
    let setup = Setup::parse("arena", &format!("difficulty = '{difficulty}'")).unwrap();
    let play = |seed| {
        let run = finish(Fight::by_bot(&setup, seed), |fight| _ = fight.wait(1));
        let Ending { status, wave, ticks, hurts } = run;
        println!("{difficulty} {seed}: {status:?}, wave {wave}, {} s, {hurts} wounds", ticks / 60);
        assert_ne!(status, Status::Playing, "seed {seed} is stuck in wave {wave}");
        run
    };
    (0..seeds).map(play).collect()
}

fn wins(runs: &[Ending]) -> u64 {
    runs.iter().filter(|run| run.status == Status::Won).count() as u64
}

#[test]
fn standing_still_loses_by_wave_3() {
    assert_loses_by(3, |fight| _ = fight.tap(Choose1).wait(60));
}

#[test]
fn only_mashing_attack_loses_by_wave_6() {
    assert_loses_by(6, |fight| _ = fight.press(Choose1).release(Choose1).tap(Attack));
    assert_loses_by(6, |fight| _ = fight.tap(Choose1).tap(Attack).wait(6));
}

#[test]
fn mashing_with_perfect_aim_loses_by_wave_6_too() {
    assert_loses_by(6, |fight| {
        let scene = fight.scene();
        let offsets = scene.enemies.iter().map(|enemy| enemy.position - scene.hero.position);
        if let Some(nearest) = offsets.min_by(|a, b| a.length().total_cmp(&b.length())) {
            fight.aim(nearest.degrees());
        }
        fight.tap(Choose1).tap(Attack).wait(6);
    });
}

#[test]
fn the_bot_wins_at_least_70_percent_on_normal() {
    assert!(wins(&bot_runs("normal", SEEDS)) * 100 >= SEEDS * 70);
}

#[test]
#[ignore = "plays about an hour and a half of game time"]
fn hard_wounds_the_bot_more_than_easy() {
    let wounds = |difficulty| bot_runs(difficulty, 5).iter().map(|run| run.hurts).sum::<usize>();
    assert!(wounds("hard") > wounds("easy"));
}
