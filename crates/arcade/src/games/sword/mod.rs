//! How Sword looks, sounds and is played.

mod arena;
mod arms;
mod bodies;
mod boss;
mod build;
mod controls;
mod cues;
mod figure;
mod hearts;
mod hud;
mod journal;
mod likenesses;
mod markers;
mod missiles;
mod offers;
mod panel;
mod pictures;
mod props;
mod room;
mod route;
mod sight;
mod signs;
mod threats;
mod weapons;

use std::time::Duration;

use bevy::prelude::*;
use pentacade_core::{Aim, Game, Player};
use pentacade_front::games::sword as wording;
use pentacade_front::messages;
use pentacade_sword::{Event, Look, Phase, Scene, Scenery, Sword, SwordAction as Do};

use self::arena::Arena;
use self::controls::Command;
use self::sight::Sight;
use crate::kit::*;

pub(super) struct SwordView;

impl GameView for SwordView {
    type Game = Sword;
    type Command = Command;

    const ACCENT: Color = rgb(0xFF7B6B);
    const SHADE: Color = rgb(0xDB554F);
    const SEAT_COLORS: &'static [Color] =
        &[rgb(0x3F97EC), rgb(0xFF9A3C), rgb(0x3FB86A), rgb(0xF56FB5)];
    const MESSAGES: &'static str = messages::SWORD.english;
    const TRANSLATIONS: &'static [(Language, &'static str)] = messages::SWORD.translations;
    const DEMO: Option<&'static [u8]> =
        Some(include_bytes!("../../../../../assets/demos/sword.replay"));
    const POINTING: Option<Pointing<Sword>> = Some(Pointing {
        aim: |game, pointer| controls::aim(game, Player::ONE, pointer),
        stick_aim: Some(controls::aim_along),
        click: |game, click, pointer| controls::click(game, Player::ONE, click, pointer),
        ended_by: &[Do::Attack],
    });
    const TAKES_STICK: bool = true;

    fn plugin(app: &mut App) {
        let floor = (room::furnish, props::place, signs::post, threats::draw);
        let bodies = (bodies::match_entities, bodies::pose).chain();
        let fight = (bodies, weapons::draw, missiles::fly, cues::answer);
        let panels = (hud::draw, hearts::draw, route::draw, build::draw, boss::draw, markers::draw);
        app.add_systems(
            Update,
            (sight::look, (floor, fight, panels, offers::show)).chain().in_set(Step::Draw),
        );
        app.add_plugins(journal::plugin);
    }

    fn controls() -> Vec<Controls<Self>> {
        controls::defaults()
    }

    fn mode_icon(mode: &str) -> &'static str {
        match mode {
            journal::MODE => "mode-quest",
            "endless" => "ui-rotate-cw",
            "classic" => "mode-classic",
            _ => "mode-marathon",
        }
    }

    fn mode_workshop(mode: &str) -> Option<(&'static str, &'static str)> {
        (mode == journal::MODE).then_some(("emblem-book", "sword-journal"))
    }

    fn is_in_workshop(mode: &str, option: &str) -> bool {
        mode == journal::MODE && journal::is_vow(option)
    }

    fn spawn(game: &Sword, stage: &mut Stage<Self>) -> Rect {
        let scene = game.scene();
        let Arena { floor, bounds, scale } = Arena::of(&scene);
        stage.add(5.0, Drawing::of(|frame| frame.frame(bounds)));
        room::spawn(stage);
        stage.add(0.0, props::Props);
        stage.add(2.0, threats::Threats);
        stage.add(0.0, (bodies::Crowd::default(), cues::Cues::default()));
        stage.add(50.0, weapons::Weapons);
        stage.add(51.0, missiles::Missiles);
        signs::spawn(stage);
        stage.kept().add(89.0, markers::Markers);
        build::spawn(&mut stage.kept());
        boss::spawn(&mut stage.kept());
        hud::spawn(&scene, stage);
        offers::spawn(&mut stage.kept());
        stage.insert((Sight::new(scene), Subject::default(), SpotMap::flat(floor.min, scale)));
        bounds
    }

    fn fills_top_row(game: &Sword) -> bool {
        hearts::fills_top_row(&game.scene())
    }

    fn aim(game: &Sword, seat: Player, pointer: Vec2) -> Option<Aim> {
        Some(controls::aim(game, seat, pointer))
    }

    fn click(game: &Sword, seat: Player, click: ClickKind, pointer: Vec2) -> Option<Do> {
        controls::click(game, seat, click, pointer)
    }

    fn music(game: &Sword) -> Music {
        let scene = game.scene();
        let piece = match scene.quest.as_ref().map(|quest| quest.scenery) {
            None => Sword::NAME,
            Some(Scenery::Garden) => "garden",
            Some(Scenery::Forge) => "forge",
            Some(_) => "keep",
        };
        Music { piece, danger: danger(&scene) }
    }

    fn holdings(game: &Sword, seat: Player, words: &Words) -> Vec<Holding> {
        game.scene()
            .heroes
            .get(seat.index())
            .map_or(Vec::new(), |hero| build::holdings(hero, words))
    }

    fn hints(game: &Sword) -> Vec<Hints<Self>> {
        controls::hints(&game.scene(), game.people())
    }

    fn lessons(game: &Sword) -> Vec<Hints<Self>> {
        vec![controls::of_the_fight(&game.scene())]
    }

    fn touch(game: &Sword) -> Touch<Self> {
        let attack = Face::Main("ui-spark", "sword-control-attack");
        let touch = Touch::stick().action(Do::Attack, attack, [3.8, 1.0, 2.2]);
        match game.scene().dash_in {
            Some(_) => touch.action(Do::Dash, Face::Word("sword-control-dash"), [3.2, 0.0, 2.2]),
            None => touch,
        }
    }

    fn figures(game: &Sword, _: Duration, _: &Words) -> Vec<Stat> {
        let Scene { hero, heroes, wave, quest, .. } = game.scene();
        let each: Vec<_> = heroes.iter().map(|hero| hero.body.health.to_string()).collect();
        let health = if heroes.len() > 1 {
            each.join(" · ")
        } else {
            format!("{} / {}", hero.health, hero.max_health)
        };
        let [place, gain] = match quest {
            Some(quest) => [
                Stat::new("sword-room", format!("{} / {}", quest.room, quest.rooms)),
                Stat::new("sword-coins", quest.coins),
            ],
            None => [Stat::new("sword-wave", wave), Stat::new("score", grouped(game.score()))],
        };
        vec![Stat::new("sword-health", health), place, gain]
    }

    fn summary(game: &Sword, words: &Words) -> Summary {
        Summary::of(wording::ending(game, words), build::trophies(&game.scene()))
    }

    fn likenesses(game: &Sword, words: &Words) -> Vec<Likeness> {
        likenesses::all(&game.scene(), words)
    }

    fn moment(event: &Event) -> Option<Moment> {
        match *event {
            Event::WaveStart { wave } => Some(Moment::Number(wave)),
            Event::Hurt { .. } => Some(Moment::Picture("sword-heart-empty")),
            _ => None,
        }
    }
}

/// None between fights, and all of it before a boss or on a last heart in a crowd.
fn danger(scene: &Scene) -> f32 {
    if scene.phase != Phase::Fighting {
        return 0.0;
    }
    let has_boss = scene.enemies.iter().any(|enemy| enemy.look == Look::Boss);
    let weakest =
        scene.heroes.iter().map(|hero| bodies::health_share(&hero.body)).fold(1.0, f32::min);
    let crowd = (0.05 * scene.enemies.len() as f32).min(0.3);
    if has_boss { 1.0 } else { 0.25 + crowd + 0.55 * (1.0 - weakest) }
}
