//! What is drawn over a run: the countdown, the pause menu and the results.

use pentacade_front::{Beat, Command, Front, Onward, Verdict};
use ratatui::layout::Margin;

use super::{Destination, bars};
use crate::draw::wrap::wrapped;
use crate::input::controls::Hint;
use crate::kit::*;

const BUTTONS_WIDTH: u16 = 20;
const KEYS_WIDTH: u16 = 26;
const RESULTS_WIDTH: u16 = 34;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Resume,
    Retry,
    Onward(Onward),
    Watch,
    Rewind,
    Menu,
    Quit,
}

impl Button {
    pub(super) const WHEN_PAUSED: &[Self] =
        &[Self::Resume, Self::Retry, Self::Watch, Self::Rewind, Self::Menu, Self::Quit];

    pub(super) fn at_the_end(onward: Onward) -> [Self; 5] {
        [Self::Onward(onward), Self::Watch, Self::Rewind, Self::Menu, Self::Quit]
    }

    pub(super) fn press(self, front: &mut Front) -> Option<Destination> {
        front.apply(match self {
            Self::Resume => Command::Resume,
            Self::Retry => Command::Retry,
            Self::Onward(onward) => onward.command(),
            Self::Watch => Command::WatchPlay,
            Self::Rewind => Command::Rewind,
            Self::Menu => Command::Leave,
            Self::Quit => return Some(Destination::Exit),
        });
        None
    }

    fn label(self) -> &'static str {
        match self {
            Self::Resume => "resume",
            Self::Retry => "control-retry",
            Self::Onward(onward) => onward.message(),
            Self::Watch => "watch-replay",
            Self::Rewind => "results-rewind",
            Self::Menu => "menu",
            Self::Quit => "terminal-quit",
        }
    }
}

pub(super) fn hints() -> Vec<Hint> {
    vec![
        (vec![KeyCode::Up, KeyCode::Down], "hint-choose"),
        (vec![KeyCode::Enter], "menus-control-confirm"),
        (vec![KeyCode::Char('r')], "control-retry"),
        bars::back_hint(),
        bars::language_hint(),
    ]
}

/// Above the middle, which is where play tends to start.
pub(super) fn countdown(pen: &mut Pen, area: Rect, beat: Beat) {
    let text = beat.text(pen.words).fg(INK).bold().into_centered_line();
    let plate = centred(Rect { height: area.height * 2 / 3, ..area }, text.width() as u16 + 7, 3);
    pen.fill(plate, GOLD);
    pen.text(row(plate, 1), text);
}

/// The buttons, beside them all of each person's keys, and under both the rules of `game`.
pub(super) fn pause(
    pen: &mut Pen,
    area: Rect,
    accent: Color,
    game: &str,
    people: &[Vec<Hint>],
    chosen: Button,
) {
    let rows = people.iter().map(Vec::len).max().unwrap_or(0).max(Button::WHEN_PAUSED.len()) + 1;
    let width = BUTTONS_WIDTH + KEYS_WIDTH * people.len() as u16;
    let rules = rules(game, accent, width, pen.words);
    let size = Size::new(width, (rows + rules.len()) as u16);
    let inside = open(pen, area, size, accent, &pen.words.get("paused"));
    for (y, line) in (rows as u16..).zip(rules) {
        pen.text(row(inside, y), line);
    }
    let list = Rect { y: inside.y + 1, width: BUTTONS_WIDTH, ..inside };
    buttons(pen, list, Button::WHEN_PAUSED, chosen);
    for (index, hints) in (0..).zip(people) {
        let x = inside.x + BUTTONS_WIDTH + index * KEYS_WIDTH + 3;
        let column = Rect { x, width: KEYS_WIDTH - 3, ..inside }.intersection(inside);
        let heading = match people.len() {
            1 => pen.words.get("tab-controls"),
            _ => pen.words.with("player-number", [("number", (index + 1).into())]),
        };
        pen.text(column, heading.fg(accent).bold());
        for (y, hint) in (1..).zip(hints) {
            pen.text(row(column, y), bars::hint_line(hint, pen.words));
        }
    }
}

/// A gap, a heading and the rules, or nothing for a game that has not worded them.
fn rules(game: &str, accent: Color, width: u16, words: &Words) -> Vec<Line<'static>> {
    let message = format!("{game}-rules");
    if !words.has(&message) {
        return Vec::new();
    }
    let heading = [Line::default(), words.get("rules").fg(accent).bold().into()];
    heading.into_iter().chain(wrapped(words.get(&message), width)).collect()
}

pub(super) fn results(
    pen: &mut Pen,
    area: Rect,
    accent: Color,
    (verdict, onward): (&Verdict, Onward),
    summary: Summary,
    chosen: Button,
) {
    let offered = Button::at_the_end(onward);
    let stats: Vec<_> = [verdict.figure()].into_iter().chain(summary.stats).collect();
    let cheer = format!("★ {} ★", pen.words.get("results-new-best")).fg(GOLD).bold();
    let remarks = verdict.remarks(pen.words).into_iter().map(Span::raw);
    let notes: Vec<_> = verdict.is_new_best().then_some(cheer).into_iter().chain(remarks).collect();
    let (rows, count) = (stats.len() as u16, offered.len() as u16);
    let note_rows = notes.len() as u16 + u16::from(!notes.is_empty());
    let width = notes.iter().map(|note| note.width() as u16).fold(RESULTS_WIDTH, u16::max);
    let size = Size::new(width, rows + 1 + note_rows + count);
    let inside = open(pen, area, size, accent, &summary.headline);
    bars::stat_rows(pen, inside.inner(Margin::new(2, 0)), &stats);
    for (y, note) in (rows + 1..).zip(notes) {
        pen.text(row(inside, y), note.into_centered_line());
    }
    let list = Rect { y: inside.bottom() - count, height: count, ..inside };
    buttons(pen, list, &offered, chosen);
}

/// Draws an empty dialog, and returns the area of this `size` inside it.
fn open(pen: &mut Pen, area: Rect, size: Size, accent: Color, title: &str) -> Rect {
    let width = size.width.max(Span::raw(title).width() as u16);
    let padded = centred(area, width + 4, size.height + 2);
    pen.border(padded, accent, title);
    centred(padded, size.width, size.height)
}

fn buttons(pen: &mut Pen, area: Rect, buttons: &[Button], chosen: Button) {
    for (y, &button) in (0..).zip(buttons) {
        let label = pen.words.get(button.label());
        bars::item(pen, row(area, y), [&label, ""], (button == chosen).then_some(GOLD));
    }
}
