//! Snake, for an agent.

use pentacade_core::{Action, Bot, Control, InputError, Player, Seed};
use pentacade_snake::{Cell, Direction, ItemKind, Rules, Snake, SnakeBot, Twist};

use crate::agent::{Agent, Keys, Then, no_placements};
use crate::layout::Frame;
use crate::{Actions, Kind, Layout};

const FIGURES: usize = 4;

/// What a cell holds, if it is not empty.
#[derive(Clone, Copy)]
enum Code {
    Wall = 1,
    Food,
    Head,
    Body,
    Tail,
    RivalHead,
    RivalBody,
    Portal,
    Poison,
    Key,
    Crate,
    Target,
    Closing,
    Dark,
}

#[derive(Clone)]
pub(super) struct Charmer {
    player: Player,
    /// It remembers its route, so it is kept for as long as its advice is taken.
    teacher: Option<Box<SnakeBot>>,
    advice: Option<Direction>,
}

impl Agent for Charmer {
    type Game = Snake;

    fn new(_: &Snake, player: Player, actions: Actions) -> Result<Self, InputError> {
        let charmer = Self { player, teacher: None, advice: None };
        if actions == Actions::Keys { Ok(charmer) } else { Err(no_placements("snake")) }
    }

    fn layout(&self, game: &Snake) -> Layout {
        let sides = [game.board().height(), game.board().width()].map(|side| side as usize);
        Layout::choosing(&[Direction::ALL.len()])
            .with("board", Kind::Bytes(Code::Dark as u8), &sides)
            .with("figures", Kind::Floats, &[FIGURES])
    }

    fn usual_ticks(&self) -> u32 {
        1
    }

    /// It decides in the very tick of a step.
    #[inline(always)]
    fn is_ready(&self, game: &Snake) -> bool {
        game.next_step_in() == Some(1) && game.serpents()[self.player.index()].crash().is_none()
    }

    #[inline(always)]
    fn observe(&mut self, game: &Snake, frame: &mut Frame) {
        let (board, own) = (game.board(), &game.serpents()[self.player.index()]);
        let (width, height) = (board.width(), board.height());
        let codes = frame.bytes(width as usize * height as usize);
        let mut mark = |Cell { x, y }, code: Code| {
            codes[y as usize * width as usize + x as usize] = code as u8
        };
        let cells = || (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y)));
        if game.is_party() {
            cells().filter(|&it| game.is_closing(it)).for_each(|it| mark(it, Code::Closing));
            cells().filter(|&it| game.is_closed(it)).for_each(|it| mark(it, Code::Wall));
        }
        board.walls().iter().for_each(|&cell| mark(cell, Code::Wall));
        board.portals().as_flattened().iter().for_each(|&cell| mark(cell, Code::Portal));
        // A target is on the floor, under whatever else is there.
        for item in game.items().iter().filter(|item| item.kind == ItemKind::Target) {
            mark(item.cell, Code::Target);
        }
        for item in game.items().iter().filter(|item| item.kind != ItemKind::Target) {
            mark(item.cell, code_of(item.kind));
        }
        for (seat, serpent) in game.serpents().iter().enumerate() {
            let mut cells = serpent.segments().map(|segment| segment.cell);
            // The dead of a party have left the board.
            if serpent.crash().is_some() && game.is_party() {
                continue;
            }
            let is_own = seat == self.player.index();
            let body = if is_own { Code::Body } else { Code::RivalBody };
            if game.has_twist(Twist::Twin) {
                cells.clone().for_each(|cell| mark(board.opposite(cell), body));
            }
            let (head, tail) = (cells.next(), cells.next_back());
            for cell in cells {
                mark(cell, body);
            }
            tail.into_iter().for_each(|cell| mark(cell, if is_own { Code::Tail } else { body }));
            head.into_iter()
                .for_each(|cell| mark(cell, if is_own { Code::Head } else { Code::RivalHead }));
        }
        if game.has_twist(Twist::Dark) {
            cells().filter(|&it| !game.is_lit(it)).for_each(|it| mark(it, Code::Dark));
        }
        let (Cell { x, y }, heading) = (own.head(), own.heading().number());
        frame.table::<FIGURES>(1, [[x.into(), y.into(), heading.into(), own.length() as f32]]);
    }

    #[inline(always)]
    fn act(&mut self, game: &Snake, action: usize, keys: &mut Keys<Snake>) -> Then {
        let (way, heading) =
            (Direction::ALL[action], game.serpents()[self.player.index()].heading());
        if self.advice.take() != Some(way) {
            self.teacher = None;
        }
        if way != heading && way != heading.opposite() {
            keys.tap(way);
        }
        Then::Nothing
    }

    fn advise(&mut self, game: &Snake, rules: &Rules) -> usize {
        let fresh = || Box::new(SnakeBot::strongest(rules, self.player, Seed::default()));
        let way = self.advice.get_or_insert_with(|| {
            let mut controls = Vec::new();
            self.teacher.get_or_insert_with(fresh).act(game, &mut controls);
            match controls.first() {
                Some(&Control::Press(way)) => way,
                _ => game.serpents()[self.player.index()].heading(),
            }
        });
        way.number().into()
    }
}

fn code_of(kind: ItemKind) -> Code {
    match kind {
        ItemKind::Food => Code::Food,
        ItemKind::Poison => Code::Poison,
        ItemKind::Key => Code::Key,
        ItemKind::Crate => Code::Crate,
        _ => Code::Wall,
    }
}
