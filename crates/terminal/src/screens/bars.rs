//! The rows that screens share: the title, the keys at the foot, and the rows of a list.

use pentacade_core::Header;
use pentacade_core::replay::SeedOrigin;
use pentacade_front::{Stat, Words};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::draw::colour::{CREAM, DIM, GOLD, INK};
use crate::draw::pen::{Pen, row};
use crate::input::controls::Hint;
use crate::input::key_names;

/// Draws the top row, and returns the rows between it and the bottom one.
pub(crate) fn title(pen: &mut Pen, area: Rect, accent: Color, left: &str, right: &str) -> Rect {
    pen.fill(row(area, 0), accent);
    pen.text(area, format!("{right} ").fg(INK).into_right_aligned_line());
    pen.text(area, format!(" {left} ").fg(INK).bold());
    Rect { y: area.y + 1, height: area.height - 2, ..area }
}

/// A run's game and mode, or that it is the game's daily run.
pub(super) fn name_of(run: &Header, words: &Words) -> String {
    let mode = match run.provenance.seed_origin {
        SeedOrigin::Daily => words.get("daily"),
        _ => words.mode(&run.game, &run.mode),
    };
    words.game_and_mode(&run.game, &mode)
}

/// Shares the bottom row among some players, and shows as many of their hints as fit.
pub(crate) fn keys(pen: &mut Pen, area: Rect, players: &[Vec<Hint>]) {
    let width = area.width / players.len().max(1) as u16;
    for (index, hints) in (0..).zip(players) {
        let mut line = Line::default().centered();
        for hint in hints {
            let gap = Span::raw(if line.spans.is_empty() { "" } else { "  " });
            let longer = line.clone().into_iter().chain([gap]).chain(hint_line(hint, pen.words));
            let longer = Line::from_iter(longer).centered();
            if longer.width() < width.into() {
                line = longer;
            }
        }
        pen.text(Rect::new(area.x + index * width, area.bottom() - 1, width, 1), line);
    }
}

/// Takes the place of the keys, so as to cover nothing of the board that the player is studying.
pub(super) fn waiting(pen: &mut Pen, area: Rect, hints: &[Hint]) {
    let names = hints.iter().map(|(keys, _)| key_names(keys, pen.words));
    let parts: Vec<_> = names.chain([pen.words.get("countdown-waiting")]).collect();
    let foot = row(area, area.height - 1);
    pen.fill(foot, GOLD);
    pen.text(foot, parts.join(" ").fg(INK).bold().into_centered_line());
}

pub(super) fn language_hint() -> Hint {
    (vec![KeyCode::Char('l')], "terminal-language")
}

pub(crate) fn back_hint() -> Hint {
    (vec![KeyCode::Esc], "hint-back")
}

pub(crate) fn hint_line((keys, label): &Hint, words: &Words) -> Line<'static> {
    let label = format!(" {}", words.get(label));
    Line::from_iter([key_names(keys, words).fg(CREAM).bold(), label.fg(DIM)])
}

/// A row of a list. The chosen one has a pointer as well as a colour.
pub(crate) fn item(pen: &mut Pen, area: Rect, [left, right]: [&str; 2], chosen: Option<Color>) {
    chosen.into_iter().for_each(|accent| pen.fill(area, accent));
    let (pointer, color) = if chosen.is_some() { ("▸", INK) } else { (" ", CREAM) };
    // A player's own name for a run may be too long, and gives way to its result.
    pen.text(area, format!("{pointer} {left}").fg(color).bold());
    pen.text(area, format!(" {right} ").fg(color).not_bold().into_right_aligned_line());
}

/// The value of an item, between arrows while they would change it.
pub(super) fn choice(text: &str, can_change: bool) -> String {
    if can_change { format!("◂ {text} ▸") } else { format!("{text}  ") }
}

/// The place of the first item to show, so that the chosen one is among those that fit.
pub(crate) fn first_in_view(chosen: Option<usize>, fitting: u16) -> usize {
    chosen.map_or(0, |place| (place + 1).saturating_sub(fitting.max(1).into()))
}

/// Arrows in the border beside a list of `count` items, towards those that are out of view.
pub(crate) fn scroll_arrows(first: usize, count: usize, color: Color, pen: &mut Pen, rows: Rect) {
    let ends = [
        ("▲", rows.y, first > 0),
        ("▼", rows.bottom() - 1, count > first + usize::from(rows.height)),
    ];
    for (arrow, y, _) in ends.into_iter().filter(|&(.., has_more)| has_more) {
        pen.text(Rect::new(rows.right(), y, 1, 1), arrow.fg(color).bold());
    }
}

/// A row for each, with its label on the left and its figure on the right.
pub(super) fn stat_rows(pen: &mut Pen, area: Rect, stats: &[Stat]) {
    for (y, stat) in (0..).zip(stats) {
        pen.text(row(area, y), pen.words.get(stat.label).fg(DIM));
        pen.text(row(area, y), stat.value.as_str().bold().into_right_aligned_line());
    }
}
