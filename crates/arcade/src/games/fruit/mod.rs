//! How Fruit looks, sounds and is aimed.

mod controls;
mod cues;
mod dropper;
mod glass;
mod jar;
mod kinds;
mod panels;
mod phone;
mod pictures;
mod pile;
mod puzzle;
mod versus;

use std::time::Duration;

use bevy::prelude::*;
use pentacade_core::{Aim, Game, Player, Rounds};
use pentacade_front::games::duel::rounds_won;
use pentacade_front::games::fruit as wording;
use pentacade_front::messages;
use pentacade_fruit::{Fruit, FruitAction, FruitEvent};

use self::controls::Command;
use self::glass::Glass;
use super::{course, duel, step};
use crate::kit::*;

pub(super) struct FruitView;

impl duel::Duel for FruitView {
    fn rounds(game: &Fruit) -> Option<&Rounds> {
        game.rounds()
    }
}

impl GameView for FruitView {
    type Game = Fruit;
    type Command = Command;

    const ACCENT: Color = rgb(0xFFB63D);
    const SHADE: Color = rgb(0xE58E1F);
    const MESSAGES: &'static str = messages::FRUIT.english;
    const TRANSLATIONS: &'static [(Language, &'static str)] = messages::FRUIT.translations;
    const LESSON_PLACE: Vec2 = Vec2::new(220.0, 668.0);
    const DEMO: Option<&'static [u8]> =
        Some(include_bytes!("../../../../../assets/demos/fruit.replay"));
    const POINTING: Option<Pointing<Fruit>> = Some(Pointing {
        aim: |game, pointer| {
            Aim::from_units(
                Glass::steered(game).x_of(pointer).clamp(0.0, game.jar_size()[0]).round(),
            )
        },
        stick_aim: None,
        click: |_, click, _| (click == ClickKind::Primary).then_some(FruitAction::Drop),
        ended_by: &[FruitAction::Left, FruitAction::Right],
    });
    const TAKES_STICK: bool = true;
    const WORKSHOP: Option<&'static str> = Some("pictures");
    const WORKSHOP_ICON: &'static str = "ui-picture";
    const OWN_PICTURES: usize = kinds::PICTURES.len();

    fn plugin(app: &mut App) {
        let pile = (pile::match_entities, pile::react, pile::pose).chain();
        let jar = (dropper::show_claw, dropper::show_guide, jar::warn, jar::blame, cues::answer);
        let panels = (panels::show_pictures, puzzle::show_queue, step::light_stars::<Self>);
        let duel = (versus::show_next, versus::show_warning, duel::show::<Self>);
        app.add_systems(Update, (pile, jar, panels, duel).in_set(Step::Draw));
        app.add_plugins((pictures::plugin, course::plugin::<Fruit>));
        app.show_in_xray::<cues::Cues>().show_in_xray::<dropper::Guide>();
        app.show_in_xray::<glass::Glass>().show_in_xray::<pile::Pile>();
        app.show_in_xray::<pile::Shown>().show_in_xray::<pile::Reaction>();
        app.show_in_xray::<puzzle::Queue>().show_in_xray::<versus::Warning>();
    }

    fn controls() -> Vec<Controls<Self>> {
        controls::defaults()
    }

    fn mode_icon(mode: &str) -> &'static str {
        match mode {
            "rush" => "mode-ultra",
            "classic" => "mode-classic",
            "versus" => "mode-versus",
            "puzzles" => "mode-puzzles",
            _ => "mode-marathon",
        }
    }

    fn mode_workshop(mode: &str) -> Option<(&'static str, &'static str)> {
        course::door::<Fruit>(mode)
    }

    fn spawn(game: &Fruit, stage: &mut Stage<Self>) -> Rect {
        let seated = Player::all().take(if stage.is_phone { 1 } else { game.jars().len() });
        let glasses: Vec<_> = seated.map(|player| Glass::of(game, player, stage.seats)).collect();
        for &glass in &glasses {
            let mut stage = stage.group(glass.group());
            jar::spawn_glass(glass, &mut stage);
            jar::spawn_warnings(game, glass, &mut stage);
            stage.add(3.0, (glass, pile::Pile::default(), cues::Cues::default()));
            stage.add(2.0, (glass, dropper::Guide::default()));
            stage.kept().add(3.0, (glass, dropper::Claw));
        }
        stage.insert(glasses[0].spot_map());
        if game.puzzle().is_some() {
            stage.insert(Subject(glasses[0].bounds(0.0).min.with_x(0.0)));
        }
        if stage.is_phone {
            return phone::spawn(game, glasses[0], stage);
        }
        let mut beside = stage.beside();
        jar::spawn_table(&glasses, &mut beside);
        duel::spawn(game, &mut beside);
        match glasses[..] {
            _ if game.puzzle().is_some() => puzzle::spawn_panels(game, &mut beside),
            [glass] if game.is_in_battle() => versus::spawn_battle(glass, &mut beside),
            [_] => panels::spawn(game, &mut beside),
            _ => versus::spawn_duel(game, &glasses, &mut beside),
        }
        glasses.iter().fold(glasses[0].bounds(0.0), |all, glass| all.union(glass.bounds(0.0)))
    }

    fn hints(game: &Fruit) -> Vec<Hints<Self>> {
        controls::hints(game)
    }

    fn lessons(_: &Fruit) -> Vec<Hints<Self>> {
        vec![controls::aim_and_drop(Hints::along_bottom())]
    }

    fn idle_controls(game: &Fruit) -> &'static [&'static str] {
        if game.puzzle().is_some() { &[] } else { &["hint"] }
    }

    fn touch(game: &Fruit) -> Touch<Self> {
        controls::touch(game)
    }

    fn figures(game: &Fruit, _: Duration, words: &Words) -> Vec<Stat> {
        if let Some(attempt) = game.puzzle() {
            let stars = Stat::new("fruit-stars", attempt.stars_in_reach());
            return wording::puzzles::progress(attempt).into_iter().chain([stars]).collect();
        }
        let clock = game.ticks_left().map(|_| Stat::new("time", panels::clock(game)));
        // Beside a clock there is room only for the picture.
        let rounds = game.rounds().and_then(rounds_won);
        let last = clock
            .or(rounds)
            .unwrap_or_else(|| Stat::new("next", kinds::name(game, game.next(), words)));
        vec![Stat::new("score", grouped(game.score())), last]
    }

    fn figure_picture(game: &Fruit) -> Option<Art> {
        game.puzzle().is_none().then(|| kinds::art(game, game.next(), 16.0))
    }

    fn summary(game: &Fruit, words: &Words) -> Summary {
        let reached = game.tiers().filter(|&tier| Some(tier) <= game.biggest()).take(11);
        let trophies = reached.map(|tier| kinds::art(game, tier, 14.0 + 0.6 * tier.index() as f32));
        let stars = game.puzzle().map(|attempt| step::stars(attempt.stars()));
        Summary::of(wording::ending(game, words), stars.unwrap_or_else(|| trophies.collect()))
    }

    fn moment(event: &FruitEvent) -> Option<Moment> {
        match event {
            _ if event.player() != Player::ONE => None,
            FruitEvent::Merged(merge) if merge.tier.number() >= 7 => {
                Some(Moment::Picture(kinds::PICTURES[merge.tier.number().min(10) as usize]))
            }
            FruitEvent::DangerBegan => Some(Moment::Picture("ui-warning")),
            _ => None,
        }
    }
}
