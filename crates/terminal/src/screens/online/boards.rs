//! A server's leaderboards.

use pentacade_front::{Board, Command, Front, OnlineCommand};
use pentacade_net::protocol::{BoardName, BoardRow, Period, Who};

use crate::input::controls::Hint;
use crate::input::{Key, MenuKey};
use crate::kit::*;
use crate::screens::{bars, cycled, language_after};

const PAGE: Size = Size::new(76, 19);

#[derive(Default)]
pub(super) struct Boards {
    /// Among all of the board's rows.
    chosen: usize,
}

impl Boards {
    pub(super) fn key(&mut self, key: Key, front: &Front) -> Option<Command> {
        let online = front.online()?;
        let (board, programme) = (online.board()?, online.programme());
        let (rows, name) = (rows(board), board.name.clone());
        let chosen = self.chosen.min(rows.len().saturating_sub(1));
        let other = match (key.in_menus(), key.code.as_char().filter(|_| key.is_press())) {
            (_, Some('v')) => {
                return Some(Command::Online(OnlineCommand::WatchRun(rows.get(chosen)?.run)));
            }
            (_, Some('r')) => {
                return Some(Command::Online(OnlineCommand::RaceRun(rows.get(chosen)?.run)));
            }
            (_, Some('g')) => board.of_game(cycled(programme.games(), &front.selection()?.game, 1)),
            (_, Some('p')) => BoardName { period: cycled(Period::ALL, &name.period, 1), ..name },
            (_, Some('b')) => BoardName { who: cycled(Who::ALL, &name.who, 1), ..name },
            (Some(way @ (MenuKey::Left | MenuKey::Right)), _) => {
                board.of_mode(cycled(programme.modes(&name.game), &board.mode, way.step()))
            }
            (Some(way @ (MenuKey::Up | MenuKey::Down)), _) => {
                self.chosen = cycled(0..rows.len().max(1), &chosen, way.step());
                return None;
            }
            (Some(MenuKey::Confirm), _) => return Some(Command::Online(OnlineCommand::PlayRanked)),
            (Some(MenuKey::Back), _) => return Some(Command::Online(OnlineCommand::Back)),
            (Some(MenuKey::Language), _) => return Some(language_after(front.language())),
            _ => return None,
        };
        self.chosen = 0;
        Some(Command::Online(OnlineCommand::ShowBoard(other)))
    }

    pub(super) fn draw(&self, board: Board, accent: Color, pen: &mut Pen, area: Rect) {
        let words = pen.words;
        let back = bars::hint_line(&bars::back_hint(), words).to_string();
        let body = bars::title(pen, area, accent, &words.get("boards"), &back);
        let page = centred(body, PAGE.width, PAGE.height);
        pen.border(
            page,
            accent,
            &words.game_and_mode(&board.name.game, &words.ranked_mode(board.mode)),
        );
        let filters = [
            ('g', words.get(&board.name.game)),
            ('p', words.period(board.name.period)),
            ('b', words.who(board.name.who)),
        ];
        let filters = filters.into_iter().flat_map(|(key, value)| {
            [
                format!(" {} ", key.to_ascii_uppercase()).fg(GOLD).bold(),
                format!("{value}    ").into(),
            ]
        });
        pen.text(page, Line::from_iter(filters));
        bars::keys(pen, area, &[hints()]);
        if let Some(status) = board.status(words) {
            return pen.paragraph(centred(page, PAGE.width - 4, 4), status.fg(DIM));
        }

        let [first, second] = board.headings().map(|heading| words.get(heading));
        let headings = [words.get("boards-rank"), words.get("boards-player"), first, second];
        draw_columns(pen, row(page, 2), headings, DIM);
        let (rows, near) = (rows(board), board.page.map_or(0, |page| page.near.len()));
        let (chosen, top) = (self.chosen.min(rows.len() - 1), rows.len() - near);
        // The player's own row and its neighbours stay in view, below a gap.
        let fitting = PAGE.height - 5 - if near > 0 { near as u16 + 1 } else { 0 };
        let first = bars::first_in_view(Some(chosen.min(top - 1)), fitting);
        let places = (3..3 + fitting).zip(first..top).chain((4 + fitting..).zip(top..rows.len()));
        for (y, index) in places {
            let (shown, line) = (rows[index], row(page, y));
            let (mut name, [first, second]) = (words.name(&shown.name), board.figures(shown));
            if shown.is_own {
                name = format!("{name} · {}", words.get("room-you"));
            }
            bars::item(pen, line, ["", ""], (index == chosen).then_some(GOLD));
            let color = match index {
                _ if index == chosen => INK,
                _ if shown.is_own => accent,
                _ => CREAM,
            };
            draw_columns(pen, line, [grouped(shown.rank), name, first.value, second.value], color);
        }
        let link = board.link(rows[chosen]).unwrap_or_default();
        pen.text(
            row(page, PAGE.height - 1),
            format!(" {}", pentacade_core::printable(&link)).fg(DIM),
        );
    }
}

fn rows(board: Board<'_>) -> Vec<&BoardRow> {
    board.page.into_iter().flat_map(|page| page.rows()).collect()
}

fn draw_columns(pen: &mut Pen, line: Rect, [rank, name, first, second]: [String; 4], color: Color) {
    let column = |x, width| Rect { x: line.x + x, width, ..line }.intersection(line);
    pen.text(column(2, 8), rank.fg(color).into_right_aligned_line());
    pen.text(column(12, 34), name.fg(color));
    pen.text(column(46, 14), first.fg(color).bold().into_right_aligned_line());
    pen.text(column(61, 14), second.fg(color).into_right_aligned_line());
}

fn hints() -> Vec<Hint> {
    use KeyCode::{Char, Down, Enter, Left, Right, Up};
    vec![
        (vec![Left, Right], "mode"),
        (vec![Up, Down], "hint-choose"),
        (vec![Char('v')], "library-watch"),
        (vec![Char('r')], "race"),
        (vec![Enter], "ranked-play"),
    ]
}
