//! How Blocks looks, sounds and is played.

mod controls;
mod cues;
mod danger;
mod drill;
mod editor;
mod layout;
mod panels;
mod practice;
mod queues;
mod tiles;
mod well;

use std::time::Duration;

use bevy::prelude::*;
use pentacade_blocks::{Blocks, BlocksEvent, Danger, Happening, Point, Spin, fumen};
use pentacade_core::{Player, Rounds};
use pentacade_front::games::blocks as wording;
use pentacade_front::messages;

use self::controls::Command;
use self::layout::Layout;
use super::{course, duel, step};
use crate::kit::*;

pub(super) struct BlocksView;

impl duel::Duel for BlocksView {
    fn rounds(game: &Blocks) -> Option<&Rounds> {
        game.rounds()
    }
}

impl GameView for BlocksView {
    type Game = Blocks;
    type Command = Command;

    const ACCENT: Color = rgb(0x5DB7F5);
    const SHADE: Color = rgb(0x3B8FD6);
    const MESSAGES: &'static str = messages::BLOCKS.english;
    const TRANSLATIONS: &'static [(Language, &'static str)] = messages::BLOCKS.translations;
    const LESSON_PLACE: Vec2 = Vec2::new(300.0, 340.0);
    const DEMO: Option<&'static [u8]> =
        Some(include_bytes!("../../../../../assets/demos/blocks.replay"));
    const TUNING: &'static [Tuning] = &[
        Tuning::Number { key: "das_ms", range: [0, 400], step: 1 },
        Tuning::Number { key: "arr_ms", range: [0, 200], step: 1 },
        Tuning::Number { key: "soft_drop_factor", range: [0, 60], step: 1 },
        Tuning::Number { key: "das_cut_ms", range: [0, 300], step: 1 },
        Tuning::Toggle { key: "initial_rotation" },
        Tuning::Toggle { key: "initial_hold" },
        Tuning::Number { key: "safe_lock_ms", range: [0, 300], step: 10 },
        Tuning::Number { key: "drop_gap_ms", range: [0, 300], step: 10 },
        Tuning::Toggle { key: "soft_drop_carries" },
    ];
    const SWITCHES: &'static [Switch] = &[tiles::FAMILIAR_COLOURS];
    const TRANSCRIPT: Option<Transcript<Blocks>> = Some(Transcript {
        message: "blocks-copy-run",
        write: |run| Ok(fumen::encode(&fumen::RunPages::new(run.clone())?.finish())),
    });

    fn plugin(app: &mut App) {
        let systems = (
            well::show,
            well::show_meter,
            cues::answer,
            danger::show,
            drill::show,
            step::light_stars::<Self>,
            duel::show::<Self>,
            queues::show,
            panels::show_progress,
            panels::show_incoming,
        );
        let tools = (practice::hint, practice::use_tools);
        app.add_systems(Update, (systems, tools).in_set(Step::Draw));
        app.add_plugins((course::plugin::<Blocks>, editor::plugin));
        app.show_in_xray::<cues::Flashes>().show_in_xray::<danger::Alarm>();
        app.show_in_xray::<layout::Layout>().show_in_xray::<panels::Progress>();
        app.show_in_xray::<practice::Advice>().show_in_xray::<queues::Queues>();
        app.show_in_xray::<well::Stack>();
    }

    fn controls() -> Vec<Controls<Self>> {
        controls::defaults()
    }

    fn mode_icon(mode: &str) -> &'static str {
        match mode {
            "sprint" => "mode-sprint",
            "ultra" => "mode-ultra",
            "dig" => "mode-dig",
            "versus" => "mode-versus",
            "master" => "mode-master",
            "zen" => "mode-zen",
            "drills" => "mode-drills",
            "practice" => "mode-practice",
            "classic" => "mode-classic",
            _ => "mode-marathon",
        }
    }

    fn mode_workshop(mode: &str) -> Option<(&'static str, &'static str)> {
        match mode {
            editor::MODE => Some(("ui-menu", "blocks-editor")),
            _ => course::door::<Blocks>(mode),
        }
    }

    fn spawn(game: &Blocks, stage: &mut Stage<Self>) -> Rect {
        let layouts = if stage.is_phone {
            Layout::on_phone(game)
        } else {
            Layout::of_each_well(game, stage.seats)
        };
        for &layout in &layouts {
            well::spawn(game, layout, stage);
            danger::spawn(layout, stage);
            stage.add(4.0, (layout, cues::Flashes::default()));
            if !stage.is_phone {
                panels::spawn(game, layout, &mut stage.beside());
            }
        }
        duel::spawn(game, &mut stage.beside());
        drill::spawn(game, layouts[0], stage);
        if game.wells()[0].has_undo() || game.drill().is_some() {
            practice::spawn(game, layouts[0], stage);
        }
        let corner = layouts[0].centre(Point { x: 0, y: 0 });
        stage.insert((Subject(layouts[0].well.min), SpotMap::flat(corner, layouts[0].cell)));
        if stage.is_phone {
            return layouts[0].well.union(queues::spawn_on_phone(game, layouts[0], stage));
        }
        layouts.iter().fold(layouts[0].well, |bounds, layout| bounds.union(layout.well))
    }

    fn hints(game: &Blocks) -> Vec<Hints<Self>> {
        controls::hints(game)
    }

    fn lessons(game: &Blocks) -> Vec<Hints<Self>> {
        vec![controls::lessons(game)]
    }

    fn idle_controls(game: &Blocks) -> &'static [&'static str] {
        controls::idle(game)
    }

    fn touch(game: &Blocks) -> Touch<Self> {
        controls::touch(game)
    }

    fn figures(game: &Blocks, elapsed: Duration, _: &Words) -> Vec<Stat> {
        let own = wording::figures(game, &game.wells()[0], elapsed);
        wording::duel(game).into_iter().chain(own).take(3).collect()
    }

    fn summary(game: &Blocks, words: &Words) -> Summary {
        let stars = game.drill().into_iter().flat_map(|attempt| attempt.stars());
        let stars = stars.map(|star| step::star(star.is_earned, 48.0));
        Summary::of(wording::ending(game, words), stars.collect())
    }

    fn breakdown(game: &Blocks, _: Duration, words: &Words) -> Option<Breakdown> {
        wording::breakdown(game, words)
    }

    fn progress(game: &Blocks) -> u64 {
        wording::progress(game)
    }

    fn moment(event: &BlocksEvent) -> Option<Moment> {
        match &event.what {
            _ if event.player != Player::ONE => None,
            // A section of `master` is marked by its hundreds.
            Happening::LevelUp(level @ 100..) if level % 100 == 0 => {
                Some(Moment::Number(level / 100))
            }
            Happening::LevelUp(number) | Happening::RoundStarted(number) => {
                Some(Moment::Number(*number))
            }
            Happening::DangerRose(Danger::Critical) => Some(Moment::Picture("ui-warning")),
            Happening::Cleared(clear) if clear.rows.len() >= 4 || clear.spin == Spin::Full => {
                Some(Moment::Picture("ui-spark"))
            }
            _ => None,
        }
    }
}
