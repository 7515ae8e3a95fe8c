//! Keeps each game's demo playing in the previews that ask for it.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use pentacade_catalog::{Run, RunSpec};
use pentacade_core::{Replay, Seat};
use pentacade_store::fresh_seed;

use super::cabinet::Arcade;
use super::framing::Framing;
use super::preview::{Preview, Shows};
use super::stages::Staged;
use crate::shell::look::settings::Settings;
use crate::shell::step::Step;

/// A demo starts again after this long at most.
const DEMO_SECONDS: u64 = 120;

pub(super) fn plugin(app: &mut App) {
    // The second frame is the first whole one, and should not wait for them.
    let has_drawn = |frames: Res<FrameCount>| frames.0 > 1;
    // After pages are laid out, or a stage could be made for a screen that is going, and stay for ever.
    app.add_systems(Update, keep_playing.run_if(has_drawn).after(Step::Build).before(Step::Draw));
}

/// Put beside a [`Preview`], this fills it with the demo of the game of this name.
#[derive(Component)]
pub(crate) struct DemoOf(pub(crate) &'static str);

fn keep_playing(
    mut commands: Commands,
    screens: Query<(Entity, &Preview, &DemoOf, &Shows)>,
    stages: Query<(Entity, &Staged)>,
    (arcade, settings): (Arcade, Res<Settings>),
) {
    for (screen, preview, DemoOf(game), shows) in &screens {
        if let Some((stage, staged)) = stages.iter_many(shows.iter()).next() {
            let run = staged.run(&arcade);
            if !run.is_at_end() && run.elapsed().as_secs() < DEMO_SECONDS {
                continue;
            }
            commands.entity(stage).despawn();
        }
        let Some(run) = demo(&arcade, game) else { continue };
        commands.spawn(preview.stage(screen, Staged::demo(run, &settings), Framing::Fill));
        // One a frame, since each has pictures to make.
        return;
    }
}

/// The game's own demo if it has one, or else its bot.
fn demo(arcade: &Arcade, game: &str) -> Option<Box<dyn Run>> {
    let entry = arcade.catalog().find(game).ok()?;
    Some(match arcade.cabinet(game)?.demo {
        Some(file) => {
            let opened = Replay::from_bytes(file).and_then(|replay| entry.open(&replay));
            opened.expect("a game's demo is a replay")
        }
        None => entry
            .start(&RunSpec::new(fresh_seed(), Seat::Bot))
            .expect("a game's default mode starts"),
    })
}
