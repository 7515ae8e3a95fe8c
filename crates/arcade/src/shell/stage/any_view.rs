//! What the shell can ask of a game's view without knowing its types.

use std::marker::PhantomData;
use std::panic::RefUnwindSafe;

use bevy::prelude::*;
use pentacade_catalog::Run;
use pentacade_core::{Action, Aim, InputError, Player, Tick};
use pentacade_front::{Breakdown, Stat};

use super::seen::ViewPresses;
use super::view::controls::ClickKind;
use super::view::stage::Stage;
use super::view::touch::Pad;
use super::view::{GameView, Holding, Likeness, Moment, Summary};
use crate::shell::look::draw::art::Art;
use crate::shell::look::form::Shape;
use crate::shell::look::sound::Music;
use crate::shell::look::words::Words;
use crate::shell::widgets::hints::{Hint, HintGroup};

/// A [`GameView`], for runs of its own game. Actions go by their numbers.
pub(crate) trait AnyView: Send + Sync + RefUnwindSafe {
    fn spawn(
        &self,
        run: &dyn Run,
        commands: Commands,
        stage: Entity,
        words: &Words,
        shape: Shape,
    ) -> Rect;
    fn figures(&self, run: &dyn Run, words: &Words) -> Vec<Stat>;
    fn figure_picture(&self, run: &dyn Run) -> Option<Art>;
    /// Those of the people at the controls.
    fn hints(&self, run: &dyn Run) -> Vec<HintGroup>;
    fn lessons(&self, run: &dyn Run) -> Vec<Hint>;
    fn idle_controls(&self, run: &dyn Run) -> &'static [&'static str];
    fn summary(&self, run: &dyn Run, words: &Words) -> Summary;
    fn breakdown(&self, run: &dyn Run, words: &Words) -> Option<Breakdown>;
    fn transcript(&self, run: &dyn Run) -> Option<Result<String, InputError>>;
    fn progress(&self, run: &dyn Run) -> u64;
    /// The marks that the run's present events leave on a timeline.
    fn moments(&self, run: &dyn Run) -> Vec<(Tick, Moment)>;

    fn fills_top_row(&self, run: &dyn Run) -> bool;
    fn music(&self, run: &dyn Run) -> Music;
    fn holdings(&self, run: &dyn Run, seat: Player, words: &Words) -> Vec<Holding>;
    fn likenesses(&self, run: &dyn Run, words: &Words) -> Vec<Likeness>;

    fn takes_stick(&self) -> bool;
    fn aim_at(&self, run: &dyn Run, seat: Player, point: Vec2) -> Option<Aim>;
    fn aim_along(&self, stick: Vec2) -> Option<Aim>;
    fn ends_aim(&self, action: u8) -> bool;
    fn click(&self, run: &dyn Run, seat: Player, click: ClickKind, point: Vec2) -> Option<u8>;
    fn pad(&self, run: &dyn Run) -> Pad;
}

pub(super) fn erased<V: GameView>() -> Box<dyn AnyView> {
    Box::new(PhantomData::<fn() -> V>)
}

fn game<V: GameView>(run: &dyn Run) -> &V::Game {
    run.game().expect("a view is given runs of its own game")
}

impl<V: GameView> AnyView for PhantomData<fn() -> V> {
    fn spawn(
        &self,
        run: &dyn Run,
        mut commands: Commands,
        stage: Entity,
        words: &Words,
        shape: Shape,
    ) -> Rect {
        commands.entity(stage).insert(ViewPresses::<V>::default());
        let mut stage = Stage::new(commands.reborrow(), stage, words, run.seats(), shape);
        V::spawn(game::<V>(run), &mut stage)
    }

    fn figures(&self, run: &dyn Run, words: &Words) -> Vec<Stat> {
        V::figures(game::<V>(run), run.elapsed(), words)
    }

    fn figure_picture(&self, run: &dyn Run) -> Option<Art> {
        V::figure_picture(game::<V>(run))
    }

    fn hints(&self, run: &dyn Run) -> Vec<HintGroup> {
        let (groups, people) = (V::hints(game::<V>(run)).into_iter(), run.people());
        let groups = groups.map(|hints| hints.0).filter(|group| people.contains(&group.player));
        groups.map(|group| group.among(&people)).collect()
    }

    fn lessons(&self, run: &dyn Run) -> Vec<Hint> {
        let groups = V::lessons(game::<V>(run)).into_iter().map(|hints| hints.0);
        groups.filter(|group| group.player == Player::ONE).flat_map(|group| group.hints).collect()
    }

    fn idle_controls(&self, run: &dyn Run) -> &'static [&'static str] {
        V::idle_controls(game::<V>(run))
    }

    fn summary(&self, run: &dyn Run, words: &Words) -> Summary {
        V::summary(game::<V>(run), words)
    }

    fn breakdown(&self, run: &dyn Run, words: &Words) -> Option<Breakdown> {
        V::breakdown(game::<V>(run), run.elapsed(), words)
    }

    fn transcript(&self, run: &dyn Run) -> Option<Result<String, InputError>> {
        Some((V::TRANSCRIPT?.write)(run.typed_recording()?))
    }

    fn progress(&self, run: &dyn Run) -> u64 {
        V::progress(game::<V>(run))
    }

    fn moments(&self, run: &dyn Run) -> Vec<(Tick, Moment)> {
        let timed = run.event_ticks().iter().zip(run.events::<V::Game>());
        timed.filter_map(|(&tick, event)| Some((tick, V::moment(event)?))).collect()
    }

    fn fills_top_row(&self, run: &dyn Run) -> bool {
        V::fills_top_row(game::<V>(run))
    }

    fn music(&self, run: &dyn Run) -> Music {
        V::music(game::<V>(run))
    }

    fn holdings(&self, run: &dyn Run, seat: Player, words: &Words) -> Vec<Holding> {
        V::holdings(game::<V>(run), seat, words)
    }

    fn likenesses(&self, run: &dyn Run, words: &Words) -> Vec<Likeness> {
        V::likenesses(game::<V>(run), words)
    }

    fn takes_stick(&self) -> bool {
        V::TAKES_STICK
    }

    fn aim_at(&self, run: &dyn Run, seat: Player, point: Vec2) -> Option<Aim> {
        V::aim(game::<V>(run), seat, point)
    }

    fn aim_along(&self, stick: Vec2) -> Option<Aim> {
        Some(V::POINTING?.stick_aim?(stick))
    }

    fn ends_aim(&self, action: u8) -> bool {
        let enders = V::POINTING.map_or(&[][..], |pointing| pointing.ended_by);
        enders.iter().any(|ender| ender.number() == action)
    }

    fn click(&self, run: &dyn Run, seat: Player, click: ClickKind, point: Vec2) -> Option<u8> {
        V::click(game::<V>(run), seat, click, point).map(Action::number)
    }

    fn pad(&self, run: &dyn Run) -> Pad {
        V::touch(game::<V>(run)).0
    }
}
