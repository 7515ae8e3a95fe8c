//! Snake: a board of tiles under a line of figures, over its tip or its twists.

mod board;
mod looks;
mod panels;
mod party;

use pentacade_core::{Game, Player};
use pentacade_front::games::snake as wording;
use pentacade_front::messages::SNAKE;
use pentacade_snake::{Direction, Snake};
use ratatui::layout::Margin;

use self::board::{cells, draw_board, draw_part};
use crate::kit::*;
use crate::view::POSITION_ROOM;

/// Up, left, down and right for the second person at a keyboard, the third and the fourth.
const LETTERS: [[char; 4]; 3] = [['w', 'a', 's', 'd'], ['i', 'j', 'k', 'l'], ['8', '4', '5', '6']];
const FIGURES_WIDTH: u16 = 48;
/// The line of figures, and the fence above and below.
const FRAME_HEIGHT: u16 = 3;

#[derive(Default)]
pub(super) struct SnakeView {
    /// The tick at which a rewind was last seen.
    rewound_at: Option<u64>,
}

impl GameView for SnakeView {
    type Game = Snake;

    const ACCENT: Color = rgb(0x7FD062);
    const EMBLEM: [&'static str; 2] = ["▄ █▀▀█ •", "█▄█  █▄▄"];
    const MESSAGES: &'static str = SNAKE.english;
    const TRANSLATIONS: &'static [(Language, &'static str)] = SNAKE.translations;
    const SEAT_NAMES: &'static [&'static str] = &wording::SEAT_NAMES;

    fn controls(game: &Snake, player: Player) -> Controls<Direction> {
        let sets = match player.index() {
            0 => vec![
                [KeyCode::Up, KeyCode::Left, KeyCode::Down, KeyCode::Right],
                LETTERS[0].map(KeyCode::Char),
            ],
            later => Vec::from_iter(LETTERS.get(later - 1).map(|set| set.map(KeyCode::Char))),
        };
        let keys = [0, 1, 2, 3].map(|way| sets.iter().map(|set| set[way]).collect::<Vec<_>>());
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let turns: Vec<_> = ways.into_iter().zip(keys.iter().map(Vec::as_slice)).collect();
        let is_alone = game.serpents().len() == 1;
        let label = if is_alone { "snake-steer" } else { Self::SEAT_NAMES[player.index()] };
        Controls::default().taps(label, &turns)
    }

    fn room(game: &Snake) -> Size {
        let board = Tiles::extent(cells(game), 1);
        Size::new(board.width + party::width(game), board.height + 2)
    }

    fn draw(&mut self, seen: &Seen<Snake>, pen: &mut Pen, area: Rect) {
        let game = seen.game;
        let spare_rows = area.height.saturating_sub(cells(game).height + FRAME_HEIGHT);
        let notes = panels::notes(game, pen.words, Size::new(area.width - 2, spare_rows));
        // The screen's own sides may stand in for the fence, so that 40 columns of tiles fit.
        let mut room = Rect { y: area.y + 1, height: area.height - 2, ..area };
        if !notes.is_empty() {
            (room.y, room.height) = (area.y + 2, area.height - FRAME_HEIGHT - notes.len() as u16);
        }
        room.width = room.width.saturating_sub(party::width(game));
        room.x += u16::from(game.is_party());
        let board = draw_board(game, pen, room);
        let figures = Rect { y: board.y.saturating_sub(2).max(area.y), ..room };
        pen.text(figures, panels::figures(seen, pen).centered());
        if let Some((number, task)) = game.level_number().zip(wording::level_task(game, pen.words))
        {
            let title = format!(" {number} · {} ", task.name).bold();
            pen.text(Rect { y: board.y - 1, ..board }, title.into_centered_line());
        }
        for (y, note) in (board.bottom() + 1..).zip(notes) {
            pen.text(Rect { y, ..area }, note.centered());
        }
        if game.is_party() {
            party::draw(seen, pen, board, area);
        }
        self.rewound_at = panels::has_rewound(game).then(|| game.ticks()).or(self.rewound_at);
        let second = u64::from(Snake::TICK_RATE.hertz());
        let rewound = self.rewound_at.is_some_and(|at| (at..at + second).contains(&game.ticks()));
        if let Some(text) = panels::news(game, pen.words, rewound) {
            pen.call_out(Rect { y: board.bottom(), ..room }, &text);
        }
    }

    fn narrowest(game: &Snake) -> u16 {
        (Tiles::extent(cells(game), 2).width + 2).max(FIGURES_WIDTH)
            + party::width(game).saturating_sub(2)
    }

    fn thumbnail_size(game: &Snake) -> Size {
        let board = Tiles::extent(cells(game), 1);
        Size::new(board.width + 2, board.height + 2)
    }

    fn draw_thumbnail(seen: &Seen<Snake>, pen: &mut Pen, area: Rect) -> Rect {
        let fence = Margin::new(1, 1);
        draw_board(seen.game, pen, area.inner(fence)).outer(fence)
    }

    fn position_size(game: &Snake) -> Size {
        let board = Tiles::extent(cells(game), 2);
        Size::new(
            (board.width + 2).min(POSITION_ROOM.width),
            (board.height + 2).min(POSITION_ROOM.height),
        )
    }

    fn draw_position(seen: &Seen<Snake>, marks: &[(Mark, Spot)], pen: &mut Pen, area: Rect) {
        let (game, room) = (seen.game, area.inner(Margin::new(1, 1)));
        let marks: Vec<_> = Mark::cells(marks).map(|(mark, [x, y, _])| (mark, [x, y])).collect();
        // A mark needs two characters, so a large board shows only the part round the move.
        let (whole, head) = (cells(game), game.serpents()[0].head());
        let part = Size::new(whole.width.min(room.width / 2), whole.height.min(room.height));
        let [x, y] = marks.last().map_or([head.x, head.y], |&(_, place)| place);
        let start = |middle: i16, part: u16, whole: u16| {
            (middle - part as i16 / 2).clamp(0, (whole - part) as i16)
        };
        let [left, bottom] =
            [start(x, part.width, whole.width), start(y, part.height, whole.height)];
        let tiles = draw_part(game, (part, [left, bottom]), pen, room);
        for (mark, [x, y]) in marks {
            // A move into the fence is marked on it.
            tiles.put_or_border(pen, [x - left, y - bottom], mark.tile());
        }
    }

    fn summary(game: &Snake, words: &Words) -> Summary {
        Summary::of(wording::ending(game, words))
    }

    fn breakdown(game: &Snake, words: &Words) -> Option<Breakdown> {
        wording::breakdown(game, words)
    }
}
