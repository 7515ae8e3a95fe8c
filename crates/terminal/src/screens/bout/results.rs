//! How a match went for everyone, and what comes next.

use pentacade_front::{Bout, Contender, Front};

use super::ranking;
use crate::kit::*;
use crate::screens::buttons::Buttons;
use crate::screens::dialogs;

const WIDTH: u16 = 62;

pub(super) fn draw(
    front: &Front,
    standings: &[Contender],
    buttons: &Buttons,
    accent: Color,
    pen: &mut Pen,
    area: Rect,
) {
    let Some(bout) = front.bout() else { return };
    let (words, button_rows) = (pen.words, buttons.offered.len() as u16);
    let next = bout.outlook(words);
    let foot_rows = button_rows + if next.is_some() { 3 } else { 1 };
    let own = bout.own().first().copied().unwrap_or(bout.focus());
    let listed = ranking::in_view(standings, own, area.height - foot_rows - 2);
    let size = Size::new(WIDTH, listed.len() as u16 + foot_rows);
    let inside = dialogs::open(pen, area, size, accent, &bout.headline(words));

    for (line, contender) in inside.rows().zip(&listed) {
        let is_ready = contender.member.is_some_and(|member| member.is_ready);
        let (tick, place) =
            (if is_ready { '✓' } else { ' ' }, words.place(contender.placing.place));
        let mut name = format!("{tick} {place}  {}", contender.name(words));
        name.extend(
            (contender.is_own && bout.is_online()).then(|| format!(" · {}", words.get("room-you"))),
        );
        let color = if contender.is_own { GOLD } else { CREAM };
        pen.text(line, name.fg(color).bold());
        let figures = ranking::emote(contender, front, words)
            .unwrap_or_else(|| figures(contender, bout, words));
        pen.text(line, format!(" {figures} ").fg(color).not_bold().into_right_aligned_line());
    }
    if let Some(next) = next {
        pen.text(row(inside, listed.len() as u16 + 1), next.fg(DIM).into_centered_line());
    }
    buttons.draw(pen, Rect { y: inside.bottom() - button_rows, height: button_rows, ..inside });
}

fn figures(contender: &Contender, bout: Bout, words: &Words) -> String {
    format!("{}   {}", contender.facts(words), ranking::figure(contender, bout, words))
}
