//! What is drawn over a run: the countdown, the pause menu and the results.

use pentacade_front::{Beat, Verdict};
use ratatui::layout::Margin;

use super::buttons::{Button, Buttons};
use super::{bars, breakdown, review};
use crate::draw::wrap::wrapped;
use crate::input::controls::Hint;
use crate::kit::*;

const BUTTONS_WIDTH: u16 = 20;
const KEYS_WIDTH: u16 = 26;
const RESULTS_WIDTH: u16 = 34;
const GUTTER: u16 = 2;

/// `retry` is the name of the message for R, if that key does anything.
pub(super) fn hints(retry: Option<&'static str>, offered: &[Button]) -> Vec<Hint> {
    let mut hints = vec![
        (vec![KeyCode::Up, KeyCode::Down], "hint-choose"),
        (vec![KeyCode::Enter], "menus-control-confirm"),
    ];
    hints.extend(retry.map(|label| (vec![KeyCode::Char('r')], label)));
    hints.extend(offered.contains(&Button::Review).then(review::hint));
    hints.extend([bars::back_hint(), bars::language_hint()]);
    hints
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
    [title, game, mode]: [&str; 3],
    people: &[Vec<Hint>],
    buttons: &Buttons,
) {
    let rows = people.iter().map(Vec::len).max().unwrap_or(0).max(buttons.offered.len()) + 1;
    let width = BUTTONS_WIDTH + KEYS_WIDTH * people.len().max(1) as u16;
    let rules = rules(pen.words.rules(game, mode), accent, width, pen.words);
    let size = Size::new(width, (rows + rules.len()) as u16);
    let inside = open(pen, area, size, accent, &pen.words.get(title));
    for (y, line) in (rows as u16..).zip(rules) {
        pen.text(row(inside, y), line);
    }
    let list = Rect { y: inside.y + 1, width: BUTTONS_WIDTH, ..inside };
    buttons.draw(pen, list);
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
fn rules(text: Option<String>, accent: Color, width: u16, words: &Words) -> Vec<Line<'static>> {
    let Some(text) = text else { return Vec::new() };
    let heading = [Line::default(), words.get("rules").fg(accent).bold().into()];
    heading.into_iter().chain(wrapped(text, width)).collect()
}

/// `table` comes with the page of it to show.
pub(super) fn results(
    pen: &mut Pen,
    area: Rect,
    accent: Color,
    verdict: &Verdict,
    summary: Summary,
    table: Option<(Breakdown, isize)>,
    buttons: &Buttons,
) {
    let figure = verdict.figure();
    let others = summary.stats.into_iter().filter(|stat| stat.label != figure.label);
    let stats: Vec<_> = [figure.clone()].into_iter().chain(others).collect();
    let cheer = format!("★ {} ★", pen.words.get("results-new-best")).fg(GOLD).bold();
    let ruling = verdict.ruling().map(|ruling| ruling.text(pen.words));
    let remarks = ruling.into_iter().chain(verdict.remarks(pen.words)).map(Span::raw);
    let notes: Vec<_> = verdict.is_new_best().then_some(cheer).into_iter().chain(remarks).collect();
    let widest = if table.is_some() { RESULTS_WIDTH } else { area.width - 4 };
    let notes = notes.into_iter().flat_map(|note| wrapped(note, widest)).collect::<Vec<_>>();
    let (rows, count) = (stats.len() as u16, buttons.offered.len() as u16);
    let note_rows = notes.len() as u16 + u16::from(!notes.is_empty());
    let width = notes.iter().map(|note| note.width() as u16).fold(RESULTS_WIDTH, u16::max);
    let mut size = Size::new(width, rows + 1 + note_rows + count);
    if let Some((table, _)) = &table {
        size.width += GUTTER + breakdown::WIDTH;
        size.height = size.height.max(breakdown::height(table).min(area.height - 2));
    }
    let whole = open(pen, area, size, accent, &summary.headline);
    let inside = Rect { width, ..whole };
    if let Some((table, page)) = &table {
        let beside = Rect { x: inside.right() + GUTTER, width: breakdown::WIDTH, ..whole };
        breakdown::draw(table, *page, pen, beside);
    }
    bars::stat_rows(pen, inside.inner(Margin::new(2, 0)), &stats);
    for (y, note) in (rows + 1..).zip(notes) {
        pen.text(row(inside, y), note.centered());
    }
    let list = Rect { y: inside.bottom() - count, height: count, ..inside };
    buttons.draw(pen, list);
}

/// Draws an empty dialog, and returns the area of this `size` inside it.
pub(super) fn open(pen: &mut Pen, area: Rect, size: Size, accent: Color, title: &str) -> Rect {
    let width = size.width.max(Span::raw(title).width() as u16);
    // The border stays off the title and the keys.
    let height = (size.height + 2).min(area.height.saturating_sub(2)).max(size.height);
    let padded = centred(area, (width + 4).min(area.width - 2), height);
    pen.border(padded, accent, title);
    centred(padded, size.width, size.height)
}
