//! Two wells, each under its player's name, next piece and figures.

use pentacade_core::{Game, Player};
use pentacade_cubes::Cubes;
use pentacade_front::games::cubes as said;

use super::board::{Board, LEAST_CELL_WIDTH};
use super::{news, panels};
use crate::kit::*;

const HEAD: Size = Size::new(38, 5);

pub(super) fn room(game: &Cubes) -> Size {
    let size = game.well().size();
    let width = LEAST_CELL_WIDTH * size.width as u16 + panels::GAUGE_WIDTH + 4;
    Size::new(2 * width.max(HEAD.width), size.height as u16 + HEAD.height + 4)
}

pub(super) fn draw(seen: &Seen<Cubes>, pen: &mut Pen, area: Rect) {
    pen.text(area, pen.stat_line(&said::duel(seen.game)).centered());
    let (share, top) = (area.width / 2, 1 + HEAD.height);
    for (player, well) in seen.game.wells() {
        let x = area.x + u16::from(player.0) * share;
        let own = Rect::new(x, area.y + top, share, area.height - top - 1);
        let page = Board::of(well, seen, share / 5).draw(pen, own);
        let head = Rect { y: page.y - HEAD.height, height: HEAD.height, ..own };
        draw_head(seen.game, player, pen, centred(head, HEAD.width, HEAD.height));
        let result = said::round_result(seen.game, player, pen.words);
        if let Some(text) = result.or_else(|| news(seen, player, pen.words)) {
            pen.call_out(row(head, HEAD.height - 1), &text);
        }
    }
    pen.text(row(area, area.height - 1), super::map::legend(seen.game, pen.words).centered());
}

fn draw_head(game: &Cubes, player: Player, pen: &mut Pen, area: Rect) {
    let well = game.well_of(player);
    let name = match player {
        Player::TWO if game.is_against_bot() => pen.words.get("bot"),
        _ => pen.words.with("player-number", [("number", (player.index() + 1).into())]),
    };
    panels::next(well, pen, Rect { width: 10, height: HEAD.height - 1, ..area });
    let beside = Rect { x: area.x + 11, width: area.width - 11, ..area };
    pen.text(beside, format!(" {name}").bold());
    let figures = [
        [Stat::new("score", grouped(well.score())), Stat::new("level", well.level())],
        [Stat::new("cubes-layers", well.layers()), Stat::new("cubes-sent", well.layers_sent())],
    ];
    for (y, stats) in (1..).zip(figures) {
        pen.text(row(beside, y), pen.stat_line(&stats));
    }
    pen.text(row(beside, 3), panels::incoming(well, pen.words));
}
