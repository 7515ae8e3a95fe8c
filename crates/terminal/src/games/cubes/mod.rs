//! Cubes: the well from above with its heights, and beside it from the front and the right,
//! or else straight down it.

mod board;
mod duel;
mod keys;
mod map;
mod panels;
mod pit;
mod position;
mod puzzle;

use pentacade_core::{Game, Player};
use pentacade_cubes::puzzles::{Advice, advice};
use pentacade_cubes::{Action as Do, Cell, Cubes, Event};
use pentacade_front::games::cubes as said;
use pentacade_front::messages::CUBES;
use ratatui::layout::Margin;

use self::board::{Board, LEAST_CELL_WIDTH};
use crate::kit::*;
use crate::view::LEAST_ROOM;

const FIGURES_WIDTH: u16 = 11;
/// The key of the settings' `[looks]` that the window has too.
const PIT: &str = "cubes-pit";

#[derive(Default)]
pub(super) struct CubesView {
    /// The hint takes a search, so it is kept with the number of the piece that it is for.
    advice: Option<(u64, Option<Advice>)>,
}

impl GameView for CubesView {
    type Game = Cubes;

    const ACCENT: Color = rgb(0xB79CFF);
    const EMBLEM: [&'static str; 2] = [" ▄▀▀▀██ ", " █▀▀▀█▀ "];
    const MESSAGES: &'static str = CUBES.english;
    const TRANSLATIONS: &'static [(Language, &'static str)] = CUBES.translations;
    const SWITCH: Option<ViewSwitch> =
        Some(ViewSwitch { look: PIT, label: "cubes-control-look-down", letters: &['v', 'f'] });

    fn controls(game: &Cubes, player: Player) -> Controls<Do> {
        keys::controls(game, player)
    }

    fn room(game: &Cubes) -> Size {
        let own =
            game.puzzle().map(puzzle::room).or_else(|| game.rounds().map(|_| duel::room(game)));
        let Size { width, height } = own.unwrap_or_default();
        Size::new(width.max(LEAST_ROOM.width), height.max(LEAST_ROOM.height))
    }

    fn draw(&mut self, seen: &Seen<Cubes>, pen: &mut Pen, area: Rect) {
        let game = seen.game;
        if game.rounds().is_some() {
            return duel::draw(seen, pen, area);
        }
        let advice = if seen.wants_hint { self.advice(game) } else { None };
        let hint = if let Some(Advice::Place { cells, .. }) = advice { &cells[..] } else { &[] };
        let board = Board { hint, ..Board::of(game, seen, area.width / 8) };
        let mut news = news(seen, Player::ONE, pen.words);
        let above = if let Some(attempt) = game.puzzle() {
            news = news.or_else(|| said::puzzles::advice(advice?, attempt, pen.words));
            let page = centred(area, (4 * area.height).max(LEAST_ROOM.width), area.height);
            puzzle::draw(board, attempt, pen, page);
            if news.is_none() {
                pen.text(area, pen.stat_line(&said::puzzles::figures(attempt)).centered());
            }
            area
        } else {
            let page = Board { margin: Size::new(FIGURES_WIDTH, 15), ..board }.draw(pen, area);
            panels::figures(seen, pen, Rect { width: FIGURES_WIDTH - 1, ..page });
            if page.bottom() < area.bottom() {
                pen.text(
                    Rect { y: page.bottom(), ..area },
                    map::legend(game, pen.words).centered(),
                );
            }
            let above = Rect { y: page.y.saturating_sub(1).max(area.y), ..area };
            pen.text(above, panels::incoming(game, pen.words).right_aligned());
            above
        };
        news.iter().for_each(|text| pen.call_out(above, text));
    }

    fn narrowest(game: &Cubes) -> u16 {
        if game.rounds().is_some() {
            return Self::room(game).width;
        }
        // The side views take up to a quarter.
        let map = LEAST_CELL_WIDTH * game.well().size().width as u16;
        let alone = (4 * (FIGURES_WIDTH + panels::GAUGE_WIDTH + 8 + map)).div_ceil(3).max(56);
        game.puzzle().map_or(alone, |attempt| puzzle::room(attempt).width)
    }

    fn thumbnail_size(game: &Cubes) -> Size {
        let side = Tiles::extent(front_cells(game), 1);
        Size::new((side.width + 2).max(11), side.height + 2)
    }

    fn draw_thumbnail(seen: &Seen<Cubes>, pen: &mut Pen, area: Rect) -> Rect {
        let (cells, border) = (front_cells(seen.game), Margin::new(1, 1));
        let tile = Tiles::size_to_fit(pen, cells, area.inner(border).as_size());
        let inside = Tiles::new(area, cells, tile).area;
        panels::side(seen.game, &[], panels::Side::Front, pen, inside, tile);
        panels::warning(seen.game, pen, inside);
        inside.outer(border)
    }

    fn position_size(_: &Cubes) -> Size {
        Size::new(46, 22)
    }

    fn draw_position(seen: &Seen<Cubes>, marks: &[(Mark, Spot)], pen: &mut Pen, area: Rect) {
        position::draw(seen.game, marks, pen, area);
    }

    fn progress(game: &Cubes) -> u64 {
        game.progress()
    }

    fn summary(game: &Cubes, words: &Words) -> Summary {
        Summary::of(said::ending(game, words))
    }

    fn breakdown(game: &Cubes, words: &Words) -> Option<Breakdown> {
        game.puzzle().map(|attempt| puzzle::stars(attempt, words))
    }
}

impl CubesView {
    fn advice(&mut self, game: &Cubes) -> Option<&Advice> {
        let serial = game.piece()?.serial();
        self.advice.take_if(|(made_for, _)| *made_for != serial);
        let search = || match game.puzzle() {
            Some(attempt) => advice(attempt),
            None => pentacade_cubes::hint(game).map(|cells| Advice::Place { piece: 0, cells }),
        };
        self.advice.get_or_insert_with(|| (serial, search())).1.as_ref()
    }
}

fn front_cells(game: &Cubes) -> Size {
    Size::new(game.well().size().width as u16, game.well().size().height as u16)
}

/// The latest thing to call out in a player's well.
fn news(seen: &Seen<Cubes>, player: Player, words: &Words) -> Option<String> {
    let mut events = seen.news().filter_map(|event| event.in_well_of(player));
    events.find_map(|event| said::call_out(event, words).or_else(|| cheer(event, words)))
}

fn cheer(event: &Event, words: &Words) -> Option<String> {
    let (cheer, points) = match *event {
        Event::Cleared { empty_well: true, points, .. } => (words.get("cubes-empty"), points),
        Event::Cleared { ref layers, points, .. } => {
            (words.with("cubes-clear", [("layers", layers.len().into())]), points)
        }
        _ => return None,
    };
    Some(format!("{cheer} {}", words.points(points)))
}

/// Layers are coloured by height, so that a colour says how high a cube is.
fn layer_color(y: i32) -> Color {
    rgb(said::layer_colour(y))
}

/// A puzzle's cubes are coloured by their piece instead, and a rival's are grey.
fn cube_color(game: &Cubes, cell: Cell) -> Color {
    match game.puzzle().and_then(|attempt| attempt.piece_at(cell)) {
        Some(piece) => layer_color(piece as i32),
        None if game.is_raised(cell) => rgb(said::RAISED_COLOUR),
        None => layer_color(cell.y),
    }
}
