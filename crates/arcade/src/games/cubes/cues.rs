//! The sounds, glows and call-outs that answer a run's events.

use bevy::prelude::*;
use pentacade_core::{Player, PlayerStatus, Seat};
use pentacade_cubes::{Cell, Event};
use pentacade_front::games::cubes as wording;

use super::lens::Lens;
use super::side::Side;
use super::solids::Cube;
use super::viewpoint::Viewpoint;
use super::well::is_near_ceiling;
use super::{CubesView, layer_color};
use crate::games::duel;
use crate::kit::*;

const GLOW_SECONDS: f32 = 0.2;

/// What locked or cleared last, and how brightly it still glows, from 1 down to 0.
#[derive(Component, Debug, Default)]
pub(super) struct Afterglow {
    cells: Vec<Cell>,
    layers: Vec<i32>,
    glow: f32,
    gate: FlashGate,
}

impl Afterglow {
    /// A clear takes over the glow that its piece began in the same frame.
    fn light(&mut self, cells: &[Cell], layers: &[i32], time: &Time) {
        if self.glow == 1.0 || self.gate.admits(time) {
            (self.cells, self.layers, self.glow) = (cells.to_vec(), layers.to_vec(), 1.0);
        }
    }

    pub(super) fn on(&self, cell: Cell) -> f32 {
        if self.cells.contains(&cell) { 0.9 * self.glow } else { 0.0 }
    }

    pub(super) fn paint_layers(
        &self,
        drawing: &mut Drawing,
        lens: &Lens,
        columns: impl Iterator<Item = IVec3>,
    ) {
        let layers = self.layers.iter().filter(|_| self.glow > 0.0);
        for centre in
            columns.flat_map(|column| layers.clone().map(move |&y| column.with_y(y).as_vec3()))
        {
            for (_, face) in Cube::new(centre, Color::WHITE).faces(lens) {
                drawing.polygon(&face, Color::WHITE.with_alpha(0.5 * self.glow * self.glow));
            }
        }
    }
}

/// Marks a well whose events are answered.
#[derive(Component)]
pub(super) struct Heard;

pub(super) fn answer(
    runs: Runs<CubesView>,
    (time, views): (Res<Time>, Query<&Viewpoint>),
    mut effects: Effects,
    mut scenes: Query<(Entity, &Side, &mut Afterglow), With<Heard>>,
) {
    for (entity, &side, mut afterglow) in &mut scenes {
        let seen = runs.of(entity);
        let (stage, game, words) = (seen.stage, side.of(seen.game), seen.words);
        let Ok(lens) = views.get(stage).map(|view| view.lens(game.well().size())) else { continue };
        let (middle, top) = (side.place(lens.centre), side.place(lens.centre + Vec2::Y * 200.0));
        let call_out = |effects: &mut Effects, (text, color): (String, Color)| {
            let caption = Caption::new(text, Type::TITLE.sized(60.0).colored(color)).outlined();
            effects.call_out(stage, middle + Vec2::Y * 60.0, 0.08, caption);
        };
        // A rival that the machine plays is only murmured.
        let is_rival = side.player != Player::ONE && seen.seats[side.player.index()] == Seat::Bot;
        afterglow.glow = (afterglow.glow - time.delta_secs() / GLOW_SECONDS).max(0.0);
        for event in side.events(seen.events) {
            let sound = sound(event).map(|it| if is_rival { it.softened(0.15) } else { it });
            sound.into_iter().for_each(|sound| effects.sound(stage, sound));
            match event {
                Event::Locked { cells } => {
                    afterglow.light(cells, &[], &time);
                    if is_near_ceiling(game) && !is_rival {
                        effects.sound(stage, Sound::of(Voice::Marimba).pitched(-13.0));
                    }
                }
                Event::Cleared { layers, points, empty_well } => {
                    afterglow.light(&[], layers, &time);
                    for &y in layers {
                        let centre = side.place(lens.project(lens.target.with_y(y as f32)));
                        let splash = Rect::from_center_size(centre, Vec2::new(260.0, 60.0));
                        effects.scatter_over(stage, splash, layer_color(y));
                    }
                    if !is_rival {
                        effects.shake(stage);
                    }
                    let text = match empty_well {
                        true => words.get("cubes-empty"),
                        false => words.with("cubes-clear", [("layers", layers.len().into())]),
                    };
                    call_out(&mut effects, (text, GOLD));
                    effects.float(stage, middle - Vec2::Y * 20.0, words.points(*points));
                }
                &Event::LevelUp(level) if seen.is_main => {
                    effects.float(
                        stage,
                        top,
                        words.with("cubes-level-up", [("level", level.into())]),
                    );
                }
                _ if let Some(text) = wording::call_out(event, words).filter(|_| seen.is_main) => {
                    effects.float(stage, top, text);
                }
                Event::Rose { .. } if !is_rival => effects.shake(stage),
                &Event::RoundEnded(status) => {
                    call_out(&mut effects, duel::round_ended(status, words))
                }
                Event::RoundStarted if let Some(rounds) = seen.game.rounds() => {
                    call_out(&mut effects, duel::round_started(rounds.number(), words));
                }
                _ => {}
            }
        }
    }
}

fn sound(event: &Event) -> Option<Sound> {
    let wood = Sound::of(Voice::Woodblock);
    Some(match event {
        Event::Moved { .. } => wood.softened(0.4),
        Event::Turned { .. } => wood.pitched(5.0).softened(0.5),
        Event::Blocked(_) | Event::StuckOut { .. } => {
            Sound::of(Voice::Felt).pitched(7.0).softened(0.3)
        }
        Event::Locked { .. } => Sound::of(Voice::Felt).pitched(-2.0),
        Event::Cleared { empty_well: true, .. }
        | Event::LevelUp(_)
        | Event::RoundEnded(PlayerStatus::Won) => Sound::of(Voice::Fanfare).softened(0.7),
        Event::Cleared { layers, .. } => Sound::of(Voice::Marimba).climbed(2 * layers.len() as u32),
        Event::Undone | Event::Redone | Event::Swapped | Event::Sent { .. } => {
            Sound::of(Voice::Whoosh).softened(0.6)
        }
        Event::RoundStarted | Event::Surged(_) => Sound::of(Voice::Marimba),
        Event::ToppedOut | Event::Rose { .. } => Sound::of(Voice::Felt).pitched(-7.0),
        _ => return None,
    })
}
