//! What a game provides to be played in a terminal.

use std::time::Duration;

use pentacade_core::review::Spot;
use pentacade_core::{Game, Player, Seat};
use pentacade_front::games::Ending;
use pentacade_front::{Breakdown, Language, Picture, Pictures, Settings, Stat, Words};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::Text;

use crate::draw::marks::Mark;
use crate::draw::pen::{Pen, centred};
use crate::input::controls::{Controls, Hint};

/// What a terminal of 80 × 24 leaves between the title and the keys.
pub(crate) const LEAST_ROOM: Size = Size::new(80, 22);
/// What that leaves for a board, beside the panel of a review.
pub(crate) const POSITION_ROOM: Size = Size::new(52, 22);

/// A game's looks and keys. It never changes the game's state. Each run has a value of its own.
pub trait GameView: Default + 'static {
    /// The rules that it shows.
    type Game: Game;

    /// The colour of its title and cabinet. It must be light.
    const ACCENT: Color;
    /// The picture on its cabinet: two lines of eight columns.
    const EMBLEM: [&'static str; 2];
    /// Its Fluent messages: `GAME`, `GAME-rules`, `GAME-mode-MODE`, `GAME-mode-MODE-help`,
    /// `GAME-option-OPTION`, `GAME-option-OPTION-CHOICE`, and whatever the view itself shows.
    const MESSAGES: &'static str;
    /// The same in other languages. A message that one lacks is shown in English.
    const TRANSLATIONS: &'static [(Language, &'static str)] = &[];
    /// The names of the messages that tell the seats of a shared world apart, such as by colour.
    const SEAT_NAMES: &'static [&'static str] = &[];
    /// How many of the player's own pictures it can show, by [`Seen::picture`].
    const PICTURES: usize = 0;

    /// A second way to show a run, which a key switches to and from in play and in replays.
    const SWITCH: Option<ViewSwitch> = None;

    /// A player's keys. Where two people want the same key, the later player has it.
    fn controls(game: &Self::Game, player: Player) -> Controls<<Self::Game as Game>::Action>;

    /// The columns and rows that it cannot do without, if that is more than 80 × 22.
    fn room(_game: &Self::Game) -> Size {
        LEAST_ROOM
    }

    /// Draws a run in `area`, which is at least its [`room`](Self::room). In a match it may be
    /// only as wide as its [`narrowest`](Self::narrowest).
    fn draw(&mut self, seen: &Seen<Self::Game>, pen: &mut Pen, area: Rect);

    /// The fewest columns that it plays well in, when rivals want the rest.
    fn narrowest(game: &Self::Game) -> u16 {
        Self::room(game).width.max(LEAST_ROOM.width)
    }

    /// The least that a rival's board can be drawn in. By default it is the game's own text.
    fn thumbnail_size(game: &Self::Game) -> Size {
        let text = Text::raw(game.draw_text());
        Size::new(text.width() as u16, text.height() as u16)
    }

    /// Draws a rival's board in `area`, which is at least its
    /// [`thumbnail_size`](Self::thumbnail_size), and returns the part that it covers.
    fn draw_thumbnail(seen: &Seen<Self::Game>, pen: &mut Pen, area: Rect) -> Rect {
        draw_text(seen.game, pen, area)
    }

    /// The least that a position can be reviewed in. Up to 52 × 22 fits the smallest terminal.
    fn position_size(game: &Self::Game) -> Size {
        let Size { width, height } = Self::thumbnail_size(game);
        Size::new(
            width.saturating_add(2).min(POSITION_ROOM.width),
            height.min(POSITION_ROOM.height),
        )
    }

    /// Draws a position for a review or a puzzle, with the places that the game's coach has marked.
    /// `area` is at least its [`position_size`](Self::position_size). By default it is a thumbnail
    /// or, where that does not fit, as much of the game's own text as does.
    fn draw_position(seen: &Seen<Self::Game>, _marks: &[(Mark, Spot)], pen: &mut Pen, area: Rect) {
        let least = Self::thumbnail_size(seen.game);
        if least.width <= area.width && least.height <= area.height {
            Self::draw_thumbnail(seen, pen, area);
        } else {
            draw_text(seen.game, pen, area);
        }
    }

    /// How far a run has got, for the lead in a race.
    fn progress(game: &Self::Game) -> u64 {
        game.score()
    }

    /// What the results say of a run.
    fn summary(game: &Self::Game, words: &Words) -> Summary;

    /// The same for one seat of a world that is shared.
    fn summary_for(game: &Self::Game, _seat: Player, words: &Words) -> Summary {
        Self::summary(game, words)
    }

    /// A table of more figures, to stand beside that.
    fn breakdown(_game: &Self::Game, _words: &Words) -> Option<Breakdown> {
        None
    }
}

fn draw_text(game: &impl Game, pen: &mut Pen, area: Rect) -> Rect {
    let text = Text::raw(game.draw_text());
    let board = centred(area, text.width() as u16, text.height() as u16);
    board.rows().zip(text).for_each(|(row, line)| pen.text(row, line));
    board
}

/// A key of the settings' `[looks]` that is switched from the keyboard. It is never an input.
#[derive(Clone, Copy, Debug)]
pub struct ViewSwitch {
    /// The key, for [`Seen::is_on`].
    pub look: &'static str,
    /// The name of the message that is shown with it.
    pub label: &'static str,
    /// The letters that switch it, of which the first is shown.
    pub letters: &'static [char],
}

impl ViewSwitch {
    pub(crate) fn hint(self) -> Hint {
        (self.letters.iter().take(1).copied().map(KeyCode::Char).collect(), self.label)
    }
}

/// A run as a view sees it.
pub struct Seen<'a, G: Game> {
    /// The state now.
    pub game: &'a G,
    /// Who plays.
    pub seats: &'a [Seat],
    /// The seats of the people at this keyboard.
    pub own_seats: Vec<Player>,
    /// How long it has been played.
    pub elapsed: Duration,
    /// Whether the player has switched hints on.
    pub wants_hint: bool,
    /// The events of the last second, oldest first, each with its time in the run.
    pub(crate) events: &'a [(Duration, G::Event)],
    pub(crate) settings: &'a Settings,
    pub(crate) pictures: Option<&'a Pictures>,
}

impl<G: Game> Seen<'_, G> {
    /// The events of the last second, newest first: for call-outs.
    pub fn news(&self) -> impl Iterator<Item = &G::Event> {
        self.events.iter().rev().map(|(_, event)| event)
    }

    /// The events of the last `millis`, for flashes: none if the player wants less motion.
    pub fn flashes(&self, millis: u64) -> impl Iterator<Item = &G::Event> {
        let moves = !self.settings.display.reduced_motion
            && self.game.status() == pentacade_core::Status::Playing;
        let is_new = move |time| moves && self.elapsed - time < Duration::from_millis(millis);
        self.events.iter().filter(move |(time, _)| is_new(*time)).map(|(_, event)| event)
    }

    /// Whether this key of the settings' `[looks]` is on.
    pub fn is_on(&self, look: &str) -> bool {
        self.settings.is_on(look)
    }

    /// The player's own picture for a slot, to draw in place of the game's art.
    pub fn picture(&self, slot: usize) -> Option<&Picture> {
        self.pictures?.shown(slot)
    }
}

/// What the results say of a run, besides its score or time.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// How it ended, in a few words.
    pub headline: String,
    /// Up to five figures.
    pub stats: Vec<Stat>,
}

impl Summary {
    pub(crate) fn of(Ending { headline, figure, stats }: Ending) -> Self {
        Self { headline, stats: figure.into_iter().chain(stats).collect() }
    }
}
