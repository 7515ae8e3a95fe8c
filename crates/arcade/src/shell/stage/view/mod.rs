//! What a game provides to appear in the arcade.

pub(crate) mod controls;
pub(crate) mod stage;
pub(crate) mod touch;

use std::time::Duration;

use bevy::prelude::*;
use pentacade_core::{Action, Aim, Game, InputError, Player, Recording};
use pentacade_front::Language;
use pentacade_front::games::Ending;
use pentacade_front::{Breakdown, Stat};

use self::controls::{ClickKind, Controls, Hints, Pointing};
use self::stage::Stage;
use self::touch::Touch;
use crate::shell::input::binding::Binding;
use crate::shell::look::draw::art::Art;
use crate::shell::look::sound::Music;
use crate::shell::look::words::{Words, grouped};

/// A game's looks, sounds and controls. It never changes the game's state.
///
/// Several runs may be on show at once, so a view keeps its state in components of what it spawns.
pub trait GameView: Sized + Send + Sync + 'static {
    /// The rules that it shows.
    type Game: Game;
    /// Buttons that are the view's own, such as turning a camera, or [`NoCommands`].
    type Command: Action;

    /// The colour of its cabinet and backdrop.
    const ACCENT: Color;
    /// A darker shade of that.
    const SHADE: Color;
    /// The colour of each player in a world that several share, for the tags with their names.
    const SEAT_COLORS: &'static [Color] = &[];
    /// Its Fluent messages: `GAME`, `GAME-rules`, `GAME-mode-MODE`, `GAME-mode-MODE-help`,
    /// `GAME-option-OPTION`, `GAME-option-OPTION-CHOICE`, `GAME-control-NAME`, and whatever the
    /// view itself shows. The pause screen adds `GAME-mouse`, `GAME-gamepad` or `GAME-touch`.
    const MESSAGES: &'static str;
    /// The same in other languages. English stands in for what they lack.
    const TRANSLATIONS: &'static [(Language, &'static str)] = &[];
    /// Where the first run's lessons are shown, from the screen's top left. If that is over the
    /// board, they go along the bottom.
    const LESSON_PLACE: Vec2 = Vec2::new(640.0, 580.0);
    /// SVG pictures by name, besides the arcade's own.
    const PICTURES: &'static [(&'static str, &'static str)] = &[];
    /// A short replay file for its cabinet's screen. Without one, the bot plays there.
    const DEMO: Option<&'static [u8]> = None;
    /// How the mouse plays, if it does.
    const POINTING: Option<Pointing<Self::Game>> = None;
    /// Whether the left stick reaches the rules as a tilt. If not, it is a second D-pad.
    const TAKES_STICK: bool = false;
    /// The handling that the settings offer.
    const TUNING: &'static [Tuning] = &[];
    /// The mode in which handling is tried out, if not the default one.
    const TUNING_MODE: Option<&'static str> = None;
    /// The choices of look that the settings offer.
    const SWITCHES: &'static [Switch] = &[];
    /// The message on a button that leads to [`Screen::Workshop`](crate::kit::Screen::Workshop), which
    /// the view's plugin lays out.
    const WORKSHOP: Option<&'static str> = None;
    /// The picture on that button.
    const WORKSHOP_ICON: &'static str = "ui-menu";
    /// How many of its pictures a player can replace with their own: see [`Art::or_own`].
    const OWN_PICTURES: usize = 0;
    /// How a run can be copied as text, from its results and its review.
    const TRANSCRIPT: Option<Transcript<Self::Game>> = None;

    /// Adds the systems that keep its entities in step, in [`Step::Draw`](crate::kit::Step::Draw).
    fn plugin(app: &mut App);

    /// Each player's default keys and buttons.
    fn controls() -> Vec<Controls<Self>>;

    /// The default key and button that change a battle's target, if the game has battles.
    fn target_binding() -> Binding {
        Binding::key(KeyCode::Tab).pad(GamepadButton::RightTrigger)
    }

    /// The picture beside a mode's name.
    fn mode_icon(mode: &str) -> &'static str;

    /// The picture and the message of a button on a mode's card, which leads to
    /// [`Screen::Workshop`](crate::kit::Screen::Workshop) as [`WORKSHOP`](Self::WORKSHOP) does.
    fn mode_workshop(_mode: &str) -> Option<(&'static str, &'static str)> {
        None
    }

    /// Whether an option is chosen in its mode's workshop, and so is left off the mode's card.
    fn is_in_workshop(_mode: &str, _option: &str) -> bool {
        false
    }

    /// Spawns the entities that show a run, and returns the bounds of its board, inside any frame.
    /// A world of a battle keeps between x = 324 and 956, since its rivals are on either side.
    fn spawn(game: &Self::Game, stage: &mut Stage<Self>) -> Rect;

    /// Whether its own pills reach the right of the top row. The best to beat then goes below.
    fn fills_top_row(_game: &Self::Game) -> bool {
        false
    }

    /// What the pointer aims at for whoever has it, who in a shared world may be in any seat.
    fn aim(game: &Self::Game, _seat: Player, pointer: Vec2) -> Option<Aim> {
        Some((Self::POINTING?.aim)(game, pointer))
    }

    /// What their click does.
    fn click(
        game: &Self::Game,
        _seat: Player,
        click: ClickKind,
        pointer: Vec2,
    ) -> Option<<Self::Game as Game>::Action> {
        (Self::POINTING?.click)(game, click, pointer)
    }

    /// The music to play while it fills the window.
    fn music(game: &Self::Game) -> Music {
        Music { piece: Self::Game::NAME, danger: f32::from(game.danger()) / 100.0 }
    }

    /// What a player has gathered in this run, which the pause screen lists.
    fn holdings(_game: &Self::Game, _seat: Player, _words: &Words) -> Vec<Holding> {
        Vec::new()
    }

    /// The controls to show during a run. The pause key joins the last group.
    fn hints(game: &Self::Game) -> Vec<Hints<Self>>;

    /// The controls that the first run teaches, one after another. Their places are not used.
    fn lessons(game: &Self::Game) -> Vec<Hints<Self>> {
        Self::hints(game)
    }

    /// The names of the controls that do nothing in this run, which the pause screen leaves out.
    /// A key or button that one of them shares is the other control's.
    fn idle_controls(_game: &Self::Game) -> &'static [&'static str] {
        &[]
    }

    /// How fingers play it.
    fn touch(_game: &Self::Game) -> Touch<Self> {
        Touch::every_action()
    }

    /// Up to three figures for the top of a phone, which has no room beside the board.
    fn figures(game: &Self::Game, _elapsed: Duration, _words: &Words) -> Vec<Stat> {
        vec![Stat::new("score", grouped(game.score()))]
    }

    /// A picture to follow those figures, such as of what comes next. It is shown 40 pixels wide.
    fn figure_picture(_game: &Self::Game) -> Option<Art> {
        None
    }

    /// What the results say of a run.
    fn summary(game: &Self::Game, words: &Words) -> Summary;

    /// More figures than those, for a panel of their own.
    fn breakdown(_game: &Self::Game, _elapsed: Duration, _words: &Words) -> Option<Breakdown> {
        None
    }

    /// How far a run has got, as a race measures it.
    fn progress(game: &Self::Game) -> u64 {
        game.score()
    }

    /// The mark that an event leaves on a replay's timeline.
    fn moment(_event: &<Self::Game as Game>::Event) -> Option<Moment> {
        None
    }

    /// How X-ray lists the entities of rules that are an ECS. Any other goes by its components.
    fn likenesses(_game: &Self::Game, _words: &Words) -> Vec<Likeness> {
        Vec::new()
    }
}

/// What an entity of a game's rules looks like in X-ray's list.
#[derive(Clone, Debug, PartialEq)]
pub struct Likeness {
    pub(crate) id: u32,
    pub(crate) art: Art,
    pub(crate) name: Option<String>,
}

impl Likeness {
    /// The picture of the entity with this id. It is scaled to fit.
    pub fn new(id: u32, art: Art) -> Self {
        Self { id, art, name: None }
    }

    /// The same with a name, in place of that of its rarest component.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }
}

/// A way to copy a whole run as text.
pub struct Transcript<G: Game> {
    /// The message on its button. That of the notice ends in `-done`.
    pub message: &'static str,
    /// Writes the run out.
    pub write: fn(&Recording<G>) -> Result<String, InputError>,
}

/// The commands of a view that has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCommands {}

impl Action for NoCommands {
    const ALL: &'static [Self] = &[];

    fn number(self) -> u8 {
        match self {}
    }

    fn name(self) -> &'static str {
        match self {}
    }
}

/// One key of a game's handling. Its messages are `GAME-tuning-KEY` and, for a number,
/// `GAME-tuning-KEY-value` with the variable `$value`.
#[derive(Clone, Copy)]
pub enum Tuning {
    /// A whole number.
    Number {
        /// The key.
        key: &'static str,
        /// The least and the most that is offered.
        range: [i64; 2],
        /// What one press changes it by.
        step: i64,
    },
    /// On or off.
    Toggle {
        /// The key.
        key: &'static str,
    },
}

/// A choice of look, off at first. The name is its message, and its key in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch(pub &'static str);

/// Something that a player has gathered, or that is in force.
#[derive(Clone, Debug, PartialEq)]
pub struct Holding {
    /// The name of its picture.
    pub picture: &'static str,
    /// What it is called.
    pub name: String,
    /// What it does.
    pub help: String,
}

/// What the results say of a run.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// How it ended, in a few words.
    pub headline: String,
    /// The large figure, where that is neither the score nor the winning time.
    pub figure: Option<Stat>,
    /// Up to four small figures.
    pub stats: Vec<Stat>,
    /// A row of small pictures of what was reached.
    pub trophies: Vec<Art>,
}

impl Summary {
    pub(crate) fn of(Ending { headline, figure, stats }: Ending, trophies: Vec<Art>) -> Self {
        Self { headline, figure, stats, trophies }
    }
}

/// A mark on a replay's timeline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// A picture, by name.
    Picture(&'static str),
    /// A number, such as a level's.
    Number(u32),
}
