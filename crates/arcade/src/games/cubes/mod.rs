//! How Cubes looks, sounds and is played.
//!
//! Its 3D is flat polygons, projected and drawn from back to front, which is exact for cubes on a
//! grid and gives every edge the same smooth outline as the rest of the arcade.

mod contents;
mod controls;
mod cues;
mod gauge;
mod layout;
mod lens;
mod map;
mod panels;
mod piece;
mod pit_gauge;
mod puzzle;
mod side;
mod solids;
mod viewer;
mod viewpoint;
mod well;
mod window;
mod wire;

use std::time::Duration;

use bevy::prelude::*;
use pentacade_core::{Game, Player, Rounds};
use pentacade_cubes::{Cell, Cubes, Event};
use pentacade_front::games::cubes as wording;
use pentacade_front::messages;

use self::controls::Command;
use self::layout::{Layout, WAY, making_way};
use self::side::Side;
use self::viewpoint::Viewpoint;
use super::{course, duel, step};
use crate::kit::*;

const PALE: Color = rgb(0xE3D5FF);

pub(super) struct CubesView;

impl duel::Duel for CubesView {
    fn rounds(game: &Cubes) -> Option<&Rounds> {
        game.rounds()
    }
}

impl GameView for CubesView {
    type Game = Cubes;
    type Command = Command;

    const ACCENT: Color = rgb(0xB79CFF);
    const SHADE: Color = rgb(0x8E70E0);
    const MESSAGES: &'static str = messages::CUBES.english;
    const TRANSLATIONS: &'static [(Language, &'static str)] = messages::CUBES.translations;
    const LESSON_PLACE: Vec2 = Vec2::new(200.0, 680.0);
    const DEMO: Option<&'static [u8]> =
        Some(include_bytes!("../../../../../assets/demos/cubes.replay"));
    const TUNING: &'static [Tuning] = &[
        Tuning::Number { key: "das_ms", range: [20, 500], step: 10 },
        Tuning::Number { key: "arr_ms", range: [10, 300], step: 10 },
        Tuning::Number { key: "soft_drop_ms", range: [10, 300], step: 10 },
        Tuning::Number { key: "safe_lock_ms", range: [0, 300], step: 10 },
        Tuning::Number { key: "drop_gap_ms", range: [0, 300], step: 10 },
        Tuning::Toggle { key: "soft_drop_carries" },
    ];
    const SWITCHES: &'static [Switch] = &[viewpoint::PIT];
    const WORKSHOP: Option<&'static str> = Some("cubes-viewer");

    fn plugin(app: &mut App) {
        let state = (viewpoint::steer, viewpoint::orbit, piece::follow, cues::answer);
        let window = (window::draw, well::draw, gauge::draw, pit_gauge::draw, puzzle::draw_tray);
        let panels =
            (map::draw, map::label, panels::draw, panels::draw_progress, panels::draw_next);
        let pictures =
            (layout::arrange, window, panels, duel::show::<Self>, step::light_stars::<Self>);
        app.add_systems(Update, (state.chain(), pictures).chain().in_set(Step::Draw));
        app.add_plugins((viewer::plugin, course::plugin::<Cubes>));
        app.show_in_xray::<cues::Afterglow>().show_in_xray::<layout::Slides>();
        app.show_in_xray::<layout::OnlyIn>().show_in_xray::<map::Height>();
        app.show_in_xray::<piece::Gliding>().show_in_xray::<pit_gauge::Count>();
        app.show_in_xray::<side::Side>().show_in_xray::<viewpoint::Viewpoint>();
    }

    fn controls() -> Vec<Controls<Self>> {
        controls::defaults()
    }

    fn target_binding() -> Binding {
        Binding::key(KeyCode::KeyT).pad(GamepadButton::RightThumb)
    }

    fn mode_workshop(mode: &str) -> Option<(&'static str, &'static str)> {
        course::door::<Cubes>(mode)
    }

    fn mode_icon(mode: &str) -> &'static str {
        match mode {
            "classic" => "mode-classic",
            "tight" => "mode-dig",
            "wild" => "mode-sprint",
            "practice" => "mode-practice",
            "versus" => "mode-versus",
            "puzzles" => "mode-puzzles",
            "custom" => "ui-settings",
            _ => "mode-marathon",
        }
    }

    fn spawn(game: &Cubes, stage: &mut Stage<Self>) -> Rect {
        let is_compact = stage.is_phone || game.has_rival();
        let layout = if is_compact { Layout::Compact } else { Layout::Roomy };
        let is_duel = game.rounds().is_some() && !stage.is_phone;
        let sides = match is_duel {
            true => [Player::ONE, Player::TWO].map(|it| Side::in_duel(it, stage)).to_vec(),
            false => vec![Side::ALONE],
        };
        let view = Viewpoint::new(layout, sides[0]);
        stage.insert((view.spot_map(game), view, Subject(sides[0].place(layout::ROOM.center()))));
        sides.iter().for_each(|&side| window::spawn(game, side, layout, stage));
        duel::spawn(game, &mut stage.beside());
        if !is_compact {
            let mut beside = stage.beside();
            panels::spawn_left(game, &mut beside.group(making_way(WAY[0])));
            panels::spawn_right(game, &mut beside.group(making_way(WAY[1])));
        }
        sides.iter().fold(sides[0].bounds(), |bounds, side| bounds.union(side.bounds()))
    }

    fn hints(game: &Cubes) -> Vec<Hints<Self>> {
        controls::hints(game)
    }

    fn lessons(_: &Cubes) -> Vec<Hints<Self>> {
        vec![controls::lessons()]
    }

    fn idle_controls(game: &Cubes) -> &'static [&'static str] {
        match game.is_for_study() {
            true => &[],
            false => &["undo", "redo", "hint"],
        }
    }

    fn touch(game: &Cubes) -> Touch<Self> {
        controls::touch(game)
    }

    fn figures(game: &Cubes, _: Duration, _: &Words) -> Vec<Stat> {
        let layers = Stat::new("cubes-layers", game.layers());
        match (game.puzzle(), game.rounds()) {
            (Some(attempt), _) => wording::puzzles::figures(attempt).into(),
            (_, Some(_)) => wording::duel(game).into_iter().chain([layers]).take(3).collect(),
            _ => vec![
                Stat::new("score", grouped(game.score())),
                Stat::new("level", game.level()),
                layers,
            ],
        }
    }

    fn summary(game: &Cubes, words: &Words) -> Summary {
        let stars = game.puzzle().map(|attempt| step::stars(attempt.stars_earned()));
        Summary::of(wording::ending(game, words), stars.unwrap_or_default())
    }

    fn moment(event: &Event) -> Option<Moment> {
        match *event {
            Event::Cleared { .. } => Some(Moment::Picture("ui-spark")),
            Event::Rose { .. } => Some(Moment::Picture("ui-warning")),
            Event::LevelUp(level) => Some(Moment::Number(level)),
            _ => None,
        }
    }
}

fn vector(cell: Cell) -> Vec3 {
    IVec3::from(<[i32; 3]>::from(cell)).as_vec3()
}

fn layer_color(y: i32) -> Color {
    rgb(wording::layer_colour(y))
}
