//! How a match went for everyone, and what comes next.

use pentacade_core::PlayerStatus;
use pentacade_front::{Bout, Contender, Front};

use super::ranking;
use crate::kit::*;
use crate::screens::buttons::Buttons;
use crate::screens::dialogs;

const WIDTH: u16 = 62;

/// `joint` is what the game says of a world that they played on one side.
pub(super) fn draw(
    front: &Front,
    standings: &[Contender],
    joint: Option<Summary>,
    buttons: &Buttons,
    accent: Color,
    pen: &mut Pen,
    area: Rect,
) {
    let Some(bout) = front.bout() else { return };
    let (words, button_rows) = (pen.words, buttons.offered.len() as u16);
    let mut notes: Vec<Line> = Vec::new();
    if let Some(Summary { headline, stats }) = joint {
        let has_ended = bout.table().showing(bout.focus()).standing.status != PlayerStatus::Playing;
        notes.extend(has_ended.then(|| headline.bold().into()));
        notes.push(pen.stat_line(&stats));
    }
    notes.extend(bout.outlook(words).map(|next| next.fg(DIM).into()));
    let foot_rows = button_rows + notes.len() as u16 + if notes.is_empty() { 1 } else { 2 };
    let own = bout.own().first().copied().unwrap_or(bout.focus());
    let listed = ranking::in_view(standings, own, area.height - foot_rows - 2);
    let size = Size::new(WIDTH, listed.len() as u16 + foot_rows);
    let inside = dialogs::open(pen, area, size, accent, &bout.headline(words));

    for (line, contender) in inside.rows().zip(&listed) {
        let is_ready = contender.member.is_some_and(|member| member.is_ready);
        let tick = if is_ready { '✓' } else { ' ' };
        let place = contender.place().map(|place| words.place(place) + "  ").unwrap_or_default();
        let mut name = format!("{tick} {place}{}", contender.name(words));
        name.extend(
            (contender.is_own && bout.is_online()).then(|| format!(" · {}", words.get("room-you"))),
        );
        let color = if contender.is_own { GOLD } else { CREAM };
        pen.text(line, name.fg(color).bold());
        let figures = ranking::emote(contender, front, words)
            .unwrap_or_else(|| figures(contender, bout, words));
        pen.text(line, format!(" {figures} ").fg(color).not_bold().into_right_aligned_line());
    }
    for (y, note) in (listed.len() as u16 + 1..).zip(notes) {
        pen.text(row(inside, y), note.centered());
    }
    buttons.draw(pen, Rect { y: inside.bottom() - button_rows, height: button_rows, ..inside });
}

fn figures(contender: &Contender, bout: Bout, words: &Words) -> String {
    format!("{}   {}", contender.facts(words), ranking::figure(contender, bout, words))
}
