//! Reviewing a run, and trying it again from a moment.

use pentacade_core::replay::{Assist, Provenance};
use pentacade_core::review::{MomentKind, Trial};
use pentacade_core::{Action, Bot, Control, Game, Player, Seed, Status, Tick};
use pentacade_front::{
    Command, Lineup, MatchCommand, Notice, Origin, Phase, Review, ReviewCommand as Ask,
};
use pentacade_snake::Snake;

use crate::sitting::{MARATHON, Sitting, english, launch};

impl Sitting {
    /// Lets a snake run into the fence, and waits for the results.
    pub(crate) fn crash(&mut self) -> &mut Self {
        let mut launch = launch("snake");
        launch.seed = Some(Seed(7));
        self.front.launch(launch).unwrap();
        self.set_off().until(Phase::Results)
    }

    pub(crate) fn ask(&mut self, command: Ask) -> &mut Self {
        self.apply(Command::Review(command)).settle().wait(10)
    }

    /// Steers the snake as the bot would, until the results.
    pub(crate) fn steer_clear(&mut self) -> &mut Self {
        let recording = self.until(Phase::Playing).play().run().typed_recording::<Snake>().unwrap();
        let mut bot = <Snake as Game>::Bot::new(recording.rules(), Player::ONE, Seed(0));
        while self.phase() == Phase::Playing {
            let (mut controls, tick) = (Vec::new(), self.tick());
            bot.act(self.play().run().game().unwrap(), &mut controls);
            for control in controls {
                match control {
                    Control::Press(turn) => self.send(Control::Press(turn.number())),
                    Control::Release(turn) => self.send(Control::Release(turn.number())),
                    other => panic!("{other:?} does not steer a snake"),
                };
            }
            while self.tick() == tick && self.phase() == Phase::Playing {
                self.wait(10);
            }
        }
        self.until(Phase::Results)
    }

    #[track_caller]
    fn review(&self) -> &Review {
        self.front.review().expect("a review")
    }

    fn tick_on_show(&self) -> Tick {
        self.front.main_sight().unwrap().tick()
    }
}

#[test]
fn from_the_results_it_opens_at_the_point_of_no_return_and_closes_to_them() {
    let mut sitting = Sitting::new();
    let end = Tick(sitting.crash().tick());
    let review = sitting.ask(Ask::Open).review();
    let point = review.findings().no_return().unwrap();
    assert!(point < end && review.tick() == point && review.can_try());
    assert_eq!(review.remark("snake", &english()).kind, Some(MomentKind::NoReturn));
    let shown = review.judgement().map_or(point, |(_, judged)| judged.shown);
    assert_eq!(sitting.tick_on_show(), shown);

    sitting.ask(Ask::Back);
    assert!(sitting.front.viewer().is_none());
    assert_eq!((sitting.phase(), sitting.notices()), (Phase::Results, vec![]));
}

#[test]
fn from_the_viewer_it_closes_to_the_viewer() {
    let mut sitting = Sitting::new();
    let id = sitting.crash().leave().only_stored().id;
    assert!(sitting.apply(Command::Watch(id)).ask(Ask::Open).review().is_at_no_return());
    sitting.ask(Ask::Back);
    assert!(sitting.front.review().is_none() && sitting.front.viewer().is_some());
}

#[test]
fn with_nothing_on_show_no_command_does_anything() {
    let mut sitting = Sitting::new();
    for command in [Ask::Open, Ask::Try, Ask::Keep, Ask::WatchEscape, Ask::PlayOn, Ask::Back] {
        assert!(sitting.ask(command).front.main_sight().is_none(), "{command:?}");
    }
    assert_eq!(sitting.notices(), []);
}

#[test]
fn a_match_is_reviewed_and_tried_and_is_saved_once() {
    let mut sitting = Sitting::new();
    let lineup = Lineup::of(sitting.front.catalog().find("blocks").unwrap()).unwrap();
    sitting.apply(Command::Match(MatchCommand::Start(lineup.with_bots(1)))).wait(3100);
    while sitting.front.steered().is_some() {
        sitting.drop_for(Player::ONE).wait(200);
    }
    let point = sitting.wait(2000).ask(Ask::Open).review().findings().no_return().unwrap();
    assert!(sitting.ask(Ask::Back).front.bout().is_some());

    sitting.ask(Ask::Open).ask(Ask::Try);
    assert_eq!((sitting.tick(), sitting.front.bout().is_none()), (point.0, true));
    sitting.until(Phase::Playing).top_out();
    assert!(matches!(sitting.play().trial(), Some(Trial::Missed(_))));
    assert!(sitting.ask(Ask::Open).review().is_at_no_return());
    assert!(sitting.leave().only_stored().header.contest.is_some());
}

#[test]
fn steps_go_through_every_moment_and_move_and_stop_at_the_ends() {
    let mut sitting = Sitting::new();
    sitting.start_seeded().top_out().ask(Ask::Open);
    let (moments, moves) = (sitting.review().moments().len(), sitting.review().findings().moves());
    let shown: Vec<_> = moves.iter().map(|judged| judged.shown).collect();
    assert!(moments >= 3 && shown.len() > 8);

    assert_eq!(sitting.ask(Ask::ShowMoment(0)).ask(Ask::StepMoment(-1)).review().moment(), Some(0));
    for place in (1..moments).chain([moments - 1]) {
        assert_eq!(sitting.ask(Ask::StepMoment(1)).review().moment(), Some(place));
    }
    assert_eq!(sitting.ask(Ask::ShowMoment(99)).review().moment(), Some(moments - 1));

    sitting.ask(Ask::Show(Tick(0))).ask(Ask::StepMove(-1));
    for (number, tick) in (1..).zip(&shown) {
        assert_eq!(sitting.review().judgement().unwrap().0, number);
        assert_eq!(sitting.tick_on_show(), *tick);
        sitting.ask(Ask::StepMove(1));
    }
    assert_eq!(sitting.review().judgement().unwrap().0, shown.len());
}

#[test]
fn the_way_out_plays_from_the_point_until_it_has_outlived_the_loss() {
    let mut sitting = Sitting::new();
    let end = Tick(sitting.crash().tick());
    let point = sitting.ask(Ask::Open).review().tick();
    sitting.ask(Ask::StepMove(-3)).apply(Command::Review(Ask::WatchEscape));
    while sitting.review().escape().is_none() {
        sitting.wait(10);
    }
    assert_eq!(sitting.tick_on_show(), point);
    assert!(!sitting.wait(60_000).front.is_busy());
    let escape = sitting.review().escape().unwrap();
    assert!(escape.is_at_end() && escape.tick() > end);
    assert_ne!(escape.status(), Status::Lost);
    escape.replay(&Provenance::default()).verify::<Snake>().unwrap();

    let review = sitting.ask(Ask::Back).review();
    assert!(review.escape().is_none() && review.is_at_no_return());
}

#[test]
fn tries_are_missed_and_solved_again_and_again_and_none_is_saved() {
    let mut sitting = Sitting::new();
    let point = sitting.crash().ask(Ask::Open).review().tick();
    let lost = sitting.only_stored();
    assert_eq!(sitting.ask(Ask::Try).play().challenge().unwrap().1, &Origin::Review);
    for _ in 0..2 {
        assert_eq!((sitting.tick(), sitting.play().trial()), (point.0, Some(Trial::Trying)));
        assert!(matches!(sitting.until(Phase::Results).play().trial(), Some(Trial::Missed(_))));
        assert_eq!(sitting.ask(Ask::PlayOn).phase(), Phase::Results);
        assert_eq!(sitting.apply(Command::Retry).steer_clear().play().trial(), Some(Trial::Solved));
        sitting.apply(Command::Retry);
    }
    assert_eq!(sitting.wait(500).ask(Ask::Open).review().tick(), point);
    sitting.ask(Ask::Try).wait(500).apply(Command::Pause);
    assert_eq!(sitting.restart().only_stored().header, lost.header);
}

#[test]
fn a_try_leaves_the_saved_run_on_its_card() {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON).drop_pieces(3).apply(Command::Pause);
    sitting.ask(Ask::Open).ask(Ask::Show(Tick(0))).ask(Ask::Try);
    sitting.until(Phase::Playing).drop_pieces(1).wait(4000).leave().restart().only_stored();
    assert_eq!(sitting.continue_on(MARATHON).pieces_dropped(), 3);
}

#[test]
fn a_solved_try_is_played_on_as_an_assisted_run_of_its_own() {
    let mut sitting = Sitting::new();
    let solved_at = sitting.crash().ask(Ask::Open).ask(Ask::Try).steer_clear().tick();
    assert_eq!(sitting.ask(Ask::PlayOn).play().trial(), None);
    assert!(sitting.until(Phase::Results).tick() > solved_at);

    let runs = sitting.restart().stored();
    let mut assists: Vec<_> = runs.iter().map(|run| &run.header.provenance.assists[..]).collect();
    assists.sort_by_key(|assists| assists.len());
    assert_eq!(assists, [&[][..], &[Assist::TakeOver]]);
    for run in &runs {
        sitting.store().load_replay(&run.id).unwrap().verify::<Snake>().unwrap();
    }
}

#[test]
fn a_try_that_is_still_on_its_way_is_dropped_with_its_review() {
    let mut sitting = Sitting::new();
    sitting.crash().ask(Ask::Open).apply(Command::Review(Ask::Try)).ask(Ask::Back);
    assert_eq!((sitting.phase(), sitting.play().trial()), (Phase::Results, None));
}

#[test]
fn a_moment_is_kept_once_whether_from_its_review_or_its_try() {
    let mut sitting = Sitting::new();
    sitting.start_seeded().top_out().ask(Ask::Open).ask(Ask::Try);
    sitting.until(Phase::Playing).top_out().ask(Ask::Keep);
    assert_eq!((sitting.notices(), sitting.store().puzzles().len()), (vec![Notice::PuzzleKept], 1));
    assert_eq!(sitting.ask(Ask::Open).ask(Ask::Keep).store().puzzles().len(), 1);
    assert_eq!(sitting.ask(Ask::Show(Tick(0))).ask(Ask::Keep).store().puzzles().len(), 2);
}
