//! A game's view behind a trait that names no game, so that screens need not know it.

use std::time::Duration;

use pentacade_core::review::Spot;
use pentacade_core::{Game, Player};
use pentacade_front::messages::Messages;
use pentacade_front::{Breakdown, Front, Sight, Words};
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use crate::annex::Door;
use crate::draw::marks::Mark;
use crate::draw::pen::Pen;
use crate::input::controls::Scheme;
use crate::screens::pictures;
use crate::view::{GameView, Seen, Summary, ViewSwitch};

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
    pub(crate) doors: &'static [Door],
    pub(crate) switch: Option<ViewSwitch>,
    pub(crate) pictures_door: Option<&'static Door>,
}

impl ViewEntry {
    pub(crate) fn of<V: GameView>() -> Self {
        Self {
            game: V::Game::NAME,
            accent: V::ACCENT,
            emblem: V::EMBLEM,
            messages: Messages { english: V::MESSAGES, translations: V::TRANSLATIONS },
            add_game_to: |front| {
                front.add_game::<V::Game>();
                front.offer_pictures(V::Game::NAME, V::PICTURES);
            },
            new_view: || Box::new(TypedView { view: V::default(), events: Vec::new() }),
            doors: &[],
            switch: V::SWITCH,
            pictures_door: (V::PICTURES > 0).then_some(const { &pictures::door::<V>() }),
        }
    }
}

/// Each method is given the run that the view was made for, or that run's rival.
pub(crate) trait AnyView {
    /// Takes in the events of the frame just played.
    fn note_events(&mut self, run: Sight);
    fn draw(&mut self, run: Sight, shown: Shown, pen: &mut Pen, area: Rect);
    fn accent(&self) -> Color;
    /// The keys of the run's people, who sit in `seats`.
    fn scheme(&self, run: Sight, seats: &[Player]) -> Scheme;
    fn seat_name(&self, player: Player) -> Option<&'static str>;
    fn narrowest(&self, run: Sight) -> u16;
    fn thumbnail_size(&self, run: Sight) -> Size;
    fn draw_thumbnail(&mut self, run: Sight, shown: Shown, pen: &mut Pen, area: Rect) -> Rect;
    fn position_size(&self, run: Sight) -> Size;
    fn draw_position(
        &mut self,
        run: Sight,
        shown: Shown,
        marks: &[(Mark, Spot)],
        pen: &mut Pen,
        area: Rect,
    );
    fn room(&self, run: Sight) -> Size;
    fn progress(&self, run: Sight) -> u64;
    fn summary(&self, run: Sight, words: &Words) -> Summary;
    fn breakdown(&self, run: Sight, words: &Words) -> Option<Breakdown>;
}

/// What the player has chosen about how a run is shown.
#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    pub(crate) front: &'a Front,
    pub(crate) wants_hint: bool,
}

struct TypedView<V: GameView> {
    view: V,
    /// Each with its time in the run.
    events: Vec<(Duration, <V::Game as Game>::Event)>,
}

impl<V: GameView> AnyView for TypedView<V> {
    fn note_events(&mut self, run: Sight) {
        let times = run.event_ticks().iter().map(|&tick| run.tick_rate().duration(tick));
        self.events.extend(times.zip(run.events::<V::Game>().iter().cloned()));
        // A rival's board that there is no room for is never drawn.
        self.events.retain(|&(time, _)| run.elapsed().saturating_sub(time) <= NEWS_LASTS);
    }

    fn draw(&mut self, run: Sight, shown: Shown, pen: &mut Pen, area: Rect) {
        self.view.draw(&seen(run, shown, &mut self.events), pen, area);
    }

    fn draw_thumbnail(&mut self, run: Sight, shown: Shown, pen: &mut Pen, area: Rect) -> Rect {
        V::draw_thumbnail(&seen(run, shown, &mut self.events), pen, area)
    }

    fn accent(&self) -> Color {
        V::ACCENT
    }

    fn scheme(&self, run: Sight, seats: &[Player]) -> Scheme {
        // In a shared world a lone person has the first player's keys, whichever seat is theirs.
        let controls = |player| V::controls(state(run), player);
        let with_keys = |(person, &seat)| (person, controls(person).labelled_like(&controls(seat)));
        Scheme::of(run.people().into_iter().zip(seats).map(with_keys))
            .showing(V::SWITCH.map(ViewSwitch::hint))
    }

    fn seat_name(&self, player: Player) -> Option<&'static str> {
        V::SEAT_NAMES.get(player.index()).copied()
    }

    fn narrowest(&self, run: Sight) -> u16 {
        V::narrowest(state(run))
    }

    fn thumbnail_size(&self, run: Sight) -> Size {
        V::thumbnail_size(state(run))
    }

    fn position_size(&self, run: Sight) -> Size {
        V::position_size(state(run))
    }

    fn draw_position(
        &mut self,
        run: Sight,
        shown: Shown,
        marks: &[(Mark, Spot)],
        pen: &mut Pen,
        area: Rect,
    ) {
        // Nothing flashes in a still.
        V::draw_position(&seen(run, shown, &mut Vec::new()), marks, pen, area);
    }

    fn room(&self, run: Sight) -> Size {
        V::room(state(run))
    }

    fn progress(&self, run: Sight) -> u64 {
        V::progress(state(run))
    }

    fn summary(&self, run: Sight, words: &Words) -> Summary {
        V::summary_for(state(run), run.own_seats().first().copied().unwrap_or(Player::ONE), words)
    }

    fn breakdown(&self, run: Sight, words: &Words) -> Option<Breakdown> {
        V::breakdown(state(run), words)
    }
}

fn seen<'a, G: Game>(
    run: Sight<'a>,
    Shown { front, wants_hint }: Shown<'a>,
    events: &'a mut Vec<(Duration, G::Event)>,
) -> Seen<'a, G> {
    let elapsed = run.elapsed();
    // A replay may have been moved back to before an event.
    events.retain(|&(time, _)| time < elapsed && elapsed - time <= NEWS_LASTS);
    let (settings, pictures) = (front.settings(), front.pictures(G::NAME));
    Seen {
        game: state(run),
        seats: run.run.seats(),
        own_seats: run.own_seats(),
        elapsed,
        wants_hint,
        events,
        settings,
        pictures,
    }
}

fn state<G: Game>(run: Sight<'_>) -> &G {
    run.run.game().expect("a game and its view are added together")
}
