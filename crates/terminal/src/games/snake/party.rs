//! A party's scoreboard, and the tags that say whose snake is whose as a round begins.

use pentacade_core::{Game, Player, Seat};
use pentacade_front::games::snake as wording;
use pentacade_snake::{Phase, Snake};

use super::{SnakeView, looks, panels};
use crate::kit::*;

const INSIDE_WIDTH: u16 = 19;
/// More rounds to win than this are written as a number.
const MOST_PIPS: u32 = 5;

/// The columns that the scoreboard takes from the board, with the borders of both.
pub(super) fn width(game: &Snake) -> u16 {
    if game.is_party() { INSIDE_WIDTH + 4 } else { 0 }
}

pub(super) fn draw(seen: &Seen<Snake>, pen: &mut Pen, board: Rect, area: Rect) {
    let (game, words) = (seen.game, pen.words);
    let height = 2 * game.serpents().len() as u16;
    let top = board.y.min(area.bottom().saturating_sub(height + 1));
    let list = Rect::new(board.right() + 2, top, INSIDE_WIDTH, height);
    let title = words.with("snake-first-to", [("wins", game.wins_needed().into())]);
    pen.border(list, SnakeView::ACCENT, &title);
    for (y, player) in (list.y..).step_by(2).zip(wording::ranking(game)) {
        draw_entry(seen, player, pen, Rect { x: list.x + 1, y, width: list.width - 2, height: 2 });
    }
    let is_beginning = match game.phase() {
        Phase::Playing => game.ticks_in_phase() < Snake::TICK_RATE.hertz() / 2,
        phase => phase == Phase::Ready,
    };
    people(seen).filter(|_| is_beginning).for_each(|player| draw_tag(seen, player, pen, board));
}

fn people<'a>(seen: &Seen<'a, Snake>) -> impl Iterator<Item = Player> + use<'a> {
    Player::all().zip(seen.seats).filter(|&(_, &seat)| seat == Seat::Person).map(|(who, _)| who)
}

fn is_only_person(seen: &Seen<Snake>, player: Player) -> bool {
    people(seen).eq([player])
}

fn draw_entry(seen: &Seen<Snake>, player: Player, pen: &mut Pen, area: Rect) {
    let (game, words, (color, pattern)) = (seen.game, pen.words, looks::skin(player));
    let serpent = &game.serpents()[player.index()];
    let is_alive = serpent.crash().is_none();
    let name = wording::name(player, words).fg(if is_alive { CREAM } else { DIM }).bold();
    pen.text(area, Line::from_iter([format!("{pattern}{pattern} ").fg(color), name]));
    let length = if is_alive { serpent.length().to_string() } else { "×".to_owned() };
    pen.text(area, length.bold().into_right_aligned_line());

    let (wins, needed) = (game.wins_of(player), game.wins_needed());
    let rounds = match needed {
        ..=MOST_PIPS => (0..needed).map(|round| if round < wins { '★' } else { '·' }).collect(),
        _ => format!("★ {wins}"),
    };
    let rewinds = panels::rewinds(game, player).fg(DIM);
    pen.text(row(area, 1), Line::from_iter([format!("   {rounds}").fg(GOLD), rewinds]));
    let who = match seen.seats.get(player.index()) {
        _ if is_only_person(seen, player) => words.get("room-you").fg(GOLD).bold(),
        Some(Seat::Bot) => words.get("bot").fg(DIM),
        _ => return,
    };
    pen.text(row(area, 1), who.into_right_aligned_line());
}

/// It stands just above the head.
fn draw_tag(seen: &Seen<Snake>, player: Player, pen: &mut Pen, board: Rect) {
    let (game, words) = (seen.game, pen.words);
    let is_you = is_only_person(seen, player);
    let name = if is_you { words.get("room-you") } else { wording::name(player, words) };
    let tag = format!(" {name} ").fg(INK).bg(looks::skin(player).0).bold();
    let (head, size) =
        (game.serpents()[player.index()].head(), board.width / game.board().width() as u16);
    let above = board.bottom().saturating_sub(((head.y as u16 + 1) * size).div_ceil(2) + 1);
    let width = tag.width() as u16;
    let x = (board.x + head.x as u16 * size + size / 2).saturating_sub(width / 2);
    pen.text(Rect::new(x, above, width, 1), tag);
}
