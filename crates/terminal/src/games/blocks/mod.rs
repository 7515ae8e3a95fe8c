//! Blocks: a well for each player, between its hold and its next pieces.

mod doors;
mod drill;
mod editor;
mod panels;
mod well;

use pentacade_blocks::{Blocks, BlocksAction as Do, Board, Hint, Well};
use pentacade_core::Player;
use pentacade_front::messages::BLOCKS;
use ratatui::layout::Margin;

pub(super) use self::doors::DOORS;
use crate::kit::*;

/// The rows over the well that are shown if there is room, since pieces appear there.
const SKY: u16 = 2;
/// A well between its hold and its next pieces, with a space at each end.
const POSITION_WIDTH: u16 = 42;

#[derive(Default)]
pub(super) struct BlocksView {
    /// The hint takes a search, so it is kept with the count of pieces and the hold that it is for.
    advice: Option<((u64, bool), Option<Hint>)>,
}

impl GameView for BlocksView {
    type Game = Blocks;

    const ACCENT: Color = rgb(0x5DB7F5);
    const EMBLEM: [&'static str; 2] = ["  ▀█▀  ▄", "█▄▄ ▄███"];
    const MESSAGES: &'static str = BLOCKS.english;
    const TRANSLATIONS: &'static [(Language, &'static str)] = BLOCKS.translations;

    fn controls(game: &Blocks, player: Player) -> Controls<Do> {
        use KeyCode::{Backspace, Char, Down, Left, Right, Up};
        let keys =
            |first: &'static [KeyCode], rival| if player == Player::ONE { first } else { rival };
        let (well, controls) = (&game.wells()[0], Controls::default());
        let moves =
            [(Do::Left, keys(&[Left], &[Char('a')])), (Do::Right, keys(&[Right], &[Char('d')]))];
        let left = (Do::RotateCcw, keys(&[Char('z'), Char('.')], &[Char('z')]));
        let right = (Do::RotateCw, keys(&[Char('x'), Up], &[Char('x')]));
        let soft = (Do::SoftDrop, keys(&[Down], &[Char('s')]));
        let hard = (Do::HardDrop, keys(&[Char(' ')], &[Char('w')]));
        let mut controls = controls.taps("blocks-move", &moves);
        if well.is_classic() {
            return controls.taps("blocks-rotate", &[right]).taps("blocks-drop", &[soft, hard]);
        }
        controls = controls.taps("blocks-rotate", &[left, right]).taps("blocks-drop", &[hard]);
        if well.has_hold() {
            let hold = (Do::Hold, keys(&[Char('c'), Char('/')], &[Char('c')]));
            controls = controls.taps("blocks-control-hold", &[hold]);
        }
        if game.drill().is_some_and(|attempt| attempt.drill().has_solution()) {
            controls = controls.hint("blocks-control-hint");
        }
        if well.has_undo() && player == Player::ONE {
            let history: [(_, &[_]); 2] =
                [(Do::Undo, &[Char('u'), Backspace]), (Do::Redo, &[Char('y')])];
            controls = controls.taps("blocks-undo-redo", &history).hint("blocks-control-hint");
        }
        let half = (Do::Rotate180, keys(&[Char('a'), Char(',')], &[Char('q')]));
        controls
            .taps("blocks-control-soft-drop", &[soft])
            .taps("blocks-control-rotate-180", &[half])
    }

    fn draw(&mut self, seen: &Seen<Blocks>, pen: &mut Pen, area: Rect) {
        let (wells, mut area) = (seen.game.wells(), area);
        if let Some(attempt) = seen.game.drill() {
            area = centred(area, (4 * area.height).max(80), area.height);
            area.width -= drill::PANEL_WIDTH;
            drill::draw_task(
                attempt,
                pen,
                Rect { x: area.right(), width: drill::PANEL_WIDTH, ..area },
            );
        }
        let (share, rows) = (area.width / wells.len() as u16, wells[0].visible_height() as u16);
        // A well and its two panels are 18 tiles wide, besides the walls and a space beside each.
        let room = Size::new(share - 4, area.height - 1);
        let size = Tiles::size_to_fit(pen, Size::new(18, rows + 1), room);
        let cells = Size::new(Board::WIDTH as u16, (rows + SKY).min(2 * room.height / size));
        for (index, well) in (0..).zip(wells) {
            let own = Rect::new(area.x + u16::from(index) * share, area.y, share, room.height);
            let (tiles, player) = (Tiles::new(own, cells, size), Player(index));
            let hint = if seen.wants_hint && index == 0 { self.hint(well) } else { None };
            well::draw(seen, player, hint, pen, tiles);
            well::draw_floor(well::frame(well).0, pen, tiles.area);
            if seen.game.rounds().is_some_and(|rounds| rounds.pause_left().is_some()) {
                let end = if well.is_topped_out() { "round-lost" } else { "round-won" };
                pen.call_out(row(tiles.area, tiles.area.height / 2), &pen.words.get(end));
            }

            let width = ((share - tiles.area.width - 4) / 2).min((4 * size + 2).max(12));
            let side = |x| Rect { x, width, ..tiles.area };
            panels::left(seen, player, hint, pen, side(tiles.area.x - 2 - width), size);
            panels::right(seen, player, pen, side(tiles.area.right() + 2), size);
        }
    }

    fn narrowest(game: &Blocks) -> u16 {
        40 + if game.drill().is_some() { drill::PANEL_WIDTH } else { 0 }
    }

    fn thumbnail_size(game: &Blocks) -> Size {
        let well = Tiles::extent(cells(&game.wells()[0]), 1);
        Size::new(well.width + 2, well.height)
    }

    fn draw_thumbnail(seen: &Seen<Blocks>, pen: &mut Pen, area: Rect) -> Rect {
        let (cells, room) = (cells(&seen.game.wells()[0]), area.inner(Margin::new(1, 0)));
        let tiles = Tiles::new(room, cells, Tiles::size_to_fit(pen, cells, room.as_size()));
        well::draw(seen, Player::ONE, None, pen, tiles);
        tiles.area
    }

    fn position_size(game: &Blocks) -> Size {
        Size::new(POSITION_WIDTH, game.wells()[0].visible_height() as u16 + 2)
    }

    fn draw_position(seen: &Seen<Blocks>, marks: &[(Mark, Spot)], pen: &mut Pen, area: Rect) {
        let well = &seen.game.wells()[0];
        let (rows, room) = (well.visible_height() as u16, Rect { height: area.height - 1, ..area });
        let size =
            Tiles::size_to_fit(pen, Size::new(POSITION_WIDTH / 2, rows + 1), room.as_size()).max(2);
        let cells = Size::new(Board::WIDTH as u16, (rows + SKY).min(2 * room.height / size));
        let tiles = Tiles::new(room, cells, size);
        match marks {
            [] => well::draw(seen, Player::ONE, None, pen, tiles),
            // Marks say nothing on a stack that is hidden.
            _ => well::draw_stack(well, |_| 1.0, seen.settings, pen, tiles),
        }
        well::draw_floor(well::frame(well).0, pen, tiles.area);
        Mark::cells(marks).for_each(|(mark, [x, y, _])| tiles.put(pen, x, y, mark.tile()));
        let side = |x| Rect { x, width: 4 * size, ..tiles.area };
        panels::hold(seen, well, None, pen, side(tiles.area.x - 2 - 4 * size), size);
        panels::next(seen, well, pen, side(tiles.area.right() + 2), size);
    }

    fn progress(game: &Blocks) -> u64 {
        pentacade_front::games::blocks::progress(game)
    }

    fn summary(game: &Blocks, words: &Words) -> Summary {
        Summary::of(pentacade_front::games::blocks::ending(game, words))
    }

    fn breakdown(game: &Blocks, words: &Words) -> Option<Breakdown> {
        let stars = game.drill().map(|attempt| drill::stars(attempt, words));
        stars.or_else(|| pentacade_front::games::blocks::breakdown(game, words))
    }
}

fn cells(well: &Well) -> Size {
    Size::new(Board::WIDTH as u16, well.visible_height() as u16)
}

impl BlocksView {
    fn hint(&mut self, well: &Well) -> Option<&Hint> {
        let moment = (well.tally().pieces, well.is_hold_spent());
        self.advice.take_if(|(made_for, _)| *made_for != moment);
        let (_, hint) = self.advice.get_or_insert_with(|| (moment, well.hint()));
        hint.as_ref()
    }
}
