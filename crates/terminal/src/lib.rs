//! Pentacade in a terminal. `docs/terminal.md` is its manual.
//!
//! It turns keys into the commands of a [`pentacade_front::Front`], and that one's state into
//! pictures.
//!
//! Only `games/` names a game. A sixth is a [`GameView`], made of the parts in [`kit`], and one
//! call: `Arcade::built_in().add_game::<MyView>()`.

mod annex;
mod any_view;
mod app;
mod arcade;
mod draw;
mod games;
mod hosting;
mod input;
mod screens;
#[cfg(test)]
mod tests;
mod tty;
mod view;

pub use arcade::{Arcade, PlayError, Request, RoomRequest};
pub use hosting::Hosting;
pub use tty::on_interrupt;
pub use view::GameView;

/// Everything that a view is written with.
pub mod kit {
    pub use pentacade_core::figures::{grouped, minutes, stopwatch, time_left};
    pub use pentacade_core::review::Spot;
    pub use pentacade_front::{Breakdown, Language, Stat, Words};
    pub use ratatui::crossterm::event::KeyCode;
    pub use ratatui::layout::{Rect, Size};
    pub use ratatui::style::{Color, Stylize};
    pub use ratatui::text::{Line, Span};

    pub use crate::draw::canvas::{Canvas, Paint, Point, Texture};
    pub use crate::draw::colour::{ALARM, CREAM, DIM, GOLD, GRID, INK, WELL, mix, rgb};
    pub use crate::draw::marks::Mark;
    pub use crate::draw::pen::{Pen, bar, centred, row};
    pub use crate::draw::tiles::{Form, Tile, Tiles};
    pub use crate::input::controls::{Controls, Hold};
    pub use crate::view::{GameView, Seen, Summary, ViewSwitch};
}
