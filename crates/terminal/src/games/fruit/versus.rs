//! Against a rival: two jars with each one's figures between them, and the stones to come.

use pentacade_front::games::fruit::versus;
use pentacade_fruit::{Fruit, Jar};

use super::{PANEL_WIDTH, STONE, jar, merges, tier_line};
use crate::kit::*;

/// The rows of one player's figures.
const SIDE_HEIGHT: u16 = 9;
/// More stones than this are only counted.
const MOST_SHOWN: u32 = 6;

pub(super) fn draw(seen: &Seen<Fruit>, pen: &mut Pen, area: Rect) {
    let (game, words) = (seen.game, pen.words);
    let area = centred(area, (3 * area.height + PANEL_WIDTH).max(80), area.height);
    let width = (area.width - PANEL_WIDTH) / 2;
    let panel = centred(area, PANEL_WIDTH, 2 * SIDE_HEIGHT + 2);
    if let Some(rounds) = game.rounds() {
        let round = words.with("round-number", [("number", rounds.number().into())]);
        let round = if rounds.to_win() > 1 { round + " " } else { String::new() };
        pen.text(panel, Line::from((round + &minutes(rounds.time())).fg(DIM)).centered());
    }
    for (side, jar) in (0..).zip(game.jars()) {
        let x = area.x + side * (width + PANEL_WIDTH) + 2;
        let inside =
            jar::draw(seen, jar, &[], pen, Rect::new(x, area.y, width - 4, area.height - 1));
        if let Some(end) = versus::round_end(game, jar, words) {
            pen.call_out(row(inside, inside.height / 2), &end);
        }
        let y = panel.y + 2 + side * SIDE_HEIGHT;
        let own = Rect { y, height: SIDE_HEIGHT, ..panel };
        for (row, line) in own.rows().zip(figures(seen, jar, words)) {
            pen.text(row, if side == 0 { line } else { line.right_aligned() });
        }
    }
}

fn figures(seen: &Seen<Fruit>, jar: &Jar, words: &Words) -> Vec<Line<'static>> {
    let (game, owner) = (seen.game, versus::owner(seen.game, jar, words));
    let name =
        if jar.player().index() == 0 { format!("◂ {owner}") } else { format!("{owner} ▸") };
    let mut score = Line::from(grouped(jar.score()).bold());
    if let Some(rounds) = game.rounds().filter(|rounds| rounds.to_win() > 1) {
        score.push_span(format!("  ★ {}/{}", rounds.won(jar.player()), rounds.to_win()).fg(GOLD));
    }
    let next = [words.get("next").fg(DIM).into(), tier_line(game, jar.next(), CREAM, words)];
    let lines = [name.fg(GOLD).bold().into(), score].into_iter().chain(next);
    lines.chain(stones(seen, jar, words)).collect()
}

/// The stones on their way to `jar`, when they fall, and what its last merges did about stones.
pub(super) fn stones(seen: &Seen<Fruit>, jar: &Jar, words: &Words) -> [Line<'static>; 4] {
    let (count, warning) = (jar.incoming_stones(), versus::warning(jar, words));
    let coming = match count {
        0 => words.get("fruit-stones-none").fg(DIM),
        1..=MOST_SHOWN => vec![jar::WHOLE; count as usize].join(" ").fg(STONE).bold(),
        _ => format!("{} × {count}", jar::WHOLE).fg(STONE).bold(),
    };
    let [sent, cancelled] = merges(seen, jar)
        .fold([0, 0], |sum, it| [sum[0] + u32::from(it.sent), sum[1] + u32::from(it.cancelled)]);
    let news =
        [("fruit-sends", sent), ("fruit-cancels", cancelled)].into_iter().find(|it| it.1 > 0);
    let news = news.map(|(id, count)| words.with(id, [("count", count.into())]));
    [
        words.get("fruit-incoming").fg(if count > 0 { ALARM } else { DIM }),
        coming,
        warning.unwrap_or_default().fg(ALARM).bold(),
        news.unwrap_or_default().fg(GOLD).bold(),
    ]
    .map(Line::from)
}
