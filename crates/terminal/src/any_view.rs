//! A game's view behind a trait that names no game, so that screens need not know it.

use std::time::Duration;

use pentacade_core::{Game, Player};
use pentacade_front::messages::Messages;
use pentacade_front::{Front, PacedRun, Settings, Words};
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use crate::draw::pen::Pen;
use crate::input::controls::Scheme;
use crate::view::{GameView, Seen, Summary};

/// How long a view is told of an event.
const NEWS_LASTS: Duration = Duration::from_secs(1);

/// All that the terminal adds to a game.
pub(crate) struct ViewEntry {
    pub(crate) game: &'static str,
    pub(crate) accent: Color,
    pub(crate) emblem: [&'static str; 2],
    pub(crate) messages: Messages,
    pub(crate) add_game_to: fn(&mut Front),
    pub(crate) new_view: fn() -> Box<dyn AnyView>,
}

impl ViewEntry {
    pub(crate) fn of<V: GameView>() -> Self {
        Self {
            game: V::Game::NAME,
            accent: V::ACCENT,
            emblem: V::EMBLEM,
            messages: Messages { english: V::MESSAGES, translations: V::TRANSLATIONS },
            add_game_to: Front::add_game::<V::Game>,
            new_view: || Box::new(TypedView { view: V::default(), events: Vec::new() }),
        }
    }
}

/// Each method is given the run that the view was made for, or that run's rival.
pub(crate) trait AnyView {
    /// Takes in the events of the frame just played.
    fn note_events(&mut self, run: &PacedRun);
    fn draw(&mut self, run: &PacedRun, shown: Shown, pen: &mut Pen, area: Rect);
    fn accent(&self) -> Color;
    fn scheme(&self, run: &PacedRun) -> Scheme;
    fn room(&self, run: &PacedRun) -> Size;
    fn progress(&self, run: &PacedRun) -> u64;
    fn summary(&self, run: &PacedRun, words: &Words) -> Summary;
}

/// What the player has chosen about how a run is shown.
#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) wants_hint: bool,
}

struct TypedView<V: GameView> {
    view: V,
    /// Each with its time in the run.
    events: Vec<(Duration, <V::Game as Game>::Event)>,
}

impl<V: GameView> AnyView for TypedView<V> {
    fn note_events(&mut self, run: &PacedRun) {
        let times = run.event_ticks().iter().map(|&tick| run.tick_rate().duration(tick));
        self.events.extend(times.zip(run.events::<V::Game>().iter().cloned()));
    }

    fn draw(&mut self, run: &PacedRun, shown: Shown, pen: &mut Pen, area: Rect) {
        let (Shown { settings, wants_hint }, elapsed) = (shown, run.elapsed());
        // A replay may have been moved back to before an event.
        self.events.retain(|&(time, _)| time < elapsed && elapsed - time <= NEWS_LASTS);
        let (game, seats, events) = (state(run), run.seats(), &self.events);
        self.view.draw(&Seen { game, seats, elapsed, wants_hint, events, settings }, pen, area);
    }

    fn accent(&self) -> Color {
        V::ACCENT
    }

    fn scheme(&self, run: &PacedRun) -> Scheme {
        let with_keys = |player: Player| (player, V::controls(state(run), player));
        Scheme::of(run.people().into_iter().map(with_keys))
    }

    fn room(&self, run: &PacedRun) -> Size {
        V::room(state(run))
    }

    fn progress(&self, run: &PacedRun) -> u64 {
        V::progress(state(run))
    }

    fn summary(&self, run: &PacedRun, words: &Words) -> Summary {
        V::summary(state(run), words)
    }
}

fn state<G: Game>(run: &PacedRun) -> &G {
    run.game().expect("a game and its view are added together")
}
