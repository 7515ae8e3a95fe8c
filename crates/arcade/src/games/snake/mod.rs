//! How Snake looks, sounds and is steered.

mod body;
mod briefing;
mod controls;
mod cues;
mod dark;
mod grid;
mod head;
mod hud;
mod items;
mod lawn;
mod ring;
mod scoreboard;
mod skin;
mod track;
mod twists;

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use pentacade_core::{Game, Player, Status};
use pentacade_front::games::snake as wording;
use pentacade_front::messages;
use pentacade_snake::{Direction, Event, Happening, Serpent, Snake, Twist};

use self::grid::Grid;
use self::skin::Skin;
use super::{course, step};
use crate::kit::*;

const ARROWS: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];

pub(super) struct SnakeView;

impl GameView for SnakeView {
    type Game = Snake;
    type Command = NoCommands;

    const ACCENT: Color = rgb(0x7FD062);
    const SHADE: Color = rgb(0x52A84A);
    const SEAT_COLORS: &'static [Color] = &skin::COLORS;
    const MESSAGES: &'static str = messages::SNAKE.english;
    const TRANSLATIONS: &'static [(Language, &'static str)] = messages::SNAKE.translations;
    const DEMO: Option<&'static [u8]> =
        Some(include_bytes!("../../../../../assets/demos/snake.replay"));

    fn plugin(app: &mut App) {
        let board = (body::draw, head::pose, items::show, dark::draw, ring::draw, cues::answer);
        let around = (briefing::hide, scoreboard::draw, scoreboard::place_tags);
        app.add_systems(Update, (board, around).in_set(Step::Draw));
        app.add_plugins((twists::plugin, course::plugin::<Snake>));
        app.show_in_xray::<body::Body>().show_in_xray::<grid::Grid>();
        app.show_in_xray::<head::Head>().show_in_xray::<items::Items>();
        app.show_in_xray::<scoreboard::Row>().show_in_xray::<scoreboard::Tag>();
    }

    fn controls() -> Vec<Controls<Self>> {
        controls::defaults()
    }

    fn mode_icon(mode: &str) -> &'static str {
        match mode {
            "classic" => "mode-classic",
            "maze" => "mode-maze",
            "duel" => "mode-versus",
            "twists" => "mode-twists",
            "party" => "mode-party",
            _ => "mode-sprint",
        }
    }

    fn mode_workshop(mode: &str) -> Option<(&'static str, &'static str)> {
        match mode {
            twists::MODE => Some(("mode-twists", "snake-choose-twists")),
            _ => course::door::<Snake>(mode),
        }
    }

    fn is_in_workshop(mode: &str, option: &str) -> bool {
        mode == twists::MODE && Twist::ALL.iter().any(|twist| twist.option() == option)
    }

    /// A long snake is its own danger, and so is a fast one.
    fn music(game: &Snake) -> Music {
        let cells = f32::from(game.board().width()) * f32::from(game.board().height());
        let filled = game.serpents().iter().map(Serpent::length).sum::<usize>() as f32 / cells;
        Music { piece: Snake::NAME, danger: 2.5 * filled + 0.04 * game.speed() as f32 }
    }

    fn holdings(game: &Snake, _: Player, words: &Words) -> Vec<Holding> {
        game.twists().map(|twist| briefing::explained(twist, words)).collect()
    }

    fn spawn(game: &Snake, stage: &mut Stage<Self>) -> Rect {
        let grid = Grid::of(game, stage.is_upright);
        let corner = grid.centre(pentacade_snake::Cell::new(0, 0));
        stage.insert((grid, grid.keys(), SpotMap::flat(corner, grid.cell)));
        lawn::spawn(game, grid, stage);
        stage.add(2.0, items::Items::default());
        for player in Player::all().take(game.serpents().len()) {
            stage.add(3.5, body::Body(Skin::of(player)));
            stage.add(7.0, head::Head::of(Skin::of(player)));
            if game.has_twist(Twist::Twin) {
                let mut half_turn = Transform::default();
                half_turn
                    .rotate_around(grid.bounds.center().extend(0.0), Quat::from_rotation_z(PI));
                let (mut twin, skin) = (stage.group(half_turn), Skin { player, is_twin: true });
                twin.add(3.0, body::Body(skin));
                twin.add(3.2, head::Head::of(skin));
            }
        }
        if game.has_twist(Twist::Dark) {
            stage.add(4.5, dark::Dark);
        }
        stage.add(0.0, cues::Cues);
        hud::spawn(game, &mut stage.beside());
        briefing::spawn(game, grid, stage);
        if !game.is_party() {
            briefing::spawn_chips(game, &mut stage.beside());
            return grid.bounds;
        }
        stage.add(1.6, ring::Ring);
        scoreboard::spawn_tags(game, stage);
        if stage.is_phone {
            return grid.bounds.union(scoreboard::spawn_strip(game, grid, stage).inflate(-10.0));
        }
        scoreboard::spawn_panel(game, &mut stage.beside());
        grid.bounds
    }

    fn hints(game: &Snake) -> Vec<Hints<Self>> {
        controls::hints(game)
    }

    fn touch(_: &Snake) -> Touch<Self> {
        Touch::swipes(ARROWS)
    }

    fn figures(game: &Snake, elapsed: Duration, _: &Words) -> Vec<Stat> {
        hud::on_phone(game, elapsed)
    }

    fn summary(game: &Snake, words: &Words) -> Summary {
        let food = vec![Art::new("snake-food", 44.0); (game.serpents()[0].length() / 10).min(11)];
        let trophies = game.stars().map_or(food, |stars| step::stars(stars.into()));
        Summary::of(wording::ending(game, words), trophies)
    }

    fn breakdown(game: &Snake, _: Duration, words: &Words) -> Option<Breakdown> {
        wording::breakdown(game, words)
    }

    fn moment(event: &Event) -> Option<Moment> {
        match *event {
            Event::Ate { player: Player::ONE, .. } => Some(Moment::Picture("snake-food")),
            Event::Crashed { .. } => Some(Moment::Picture("ui-warning")),
            Event::RoundStarted { round } => Some(Moment::Number(round)),
            _ => None,
        }
    }
}

/// How far the snakes have glided from their last cells to their present ones, from 0 to 1.
fn glide(seen: &Seen<SnakeView>) -> f32 {
    let is_moving = seen.game.status() == Status::Playing
        && seen.game.phase() == pentacade_snake::Phase::Playing;
    if is_moving { seen.game.step_progress(seen.blend) } else { 1.0 }
}

/// What the twists did in this frame's step, if it had one.
fn happenings<'a>(seen: &Seen<'a, SnakeView>) -> &'a [Happening] {
    if seen.events.contains(&Event::Stepped) { seen.game.happenings() } else { &[] }
}

fn has_left(game: &Snake, serpent: &Serpent) -> bool {
    game.is_party() && serpent.crash().is_some()
}
