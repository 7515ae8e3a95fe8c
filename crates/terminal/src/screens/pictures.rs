//! A game's slots for the player's own pictures, and the chosen one's picture.

use pentacade_core::Game;
use pentacade_front::{Command, Front, Notice, PictureCommand, Pictures};
use pentacade_store::Store;

use super::prompt::Prompt;
use super::{bars, cycled};
use crate::annex::{Annex, Door};
use crate::input::paths::paths_in;
use crate::input::{Key, MenuKey};
use crate::kit::*;

const PAGE: Size = Size::new(72, 18);
const LIST_WIDTH: u16 = 32;
/// Enough for a long path for each slot.
const MOST_CHARS: usize = 10_000;

/// The way to a game's pictures, from any of its cards in the menu.
pub(crate) const fn door<V: GameView>() -> Door {
    Door {
        key: 'i',
        label: "pictures",
        is_there: |front| front.main_sight().is_none(),
        open: |_| {
            let (game, accent, prompt) = (V::Game::NAME, V::ACCENT, Prompt::default());
            Ok(Box::new(PicturesScreen { game, accent, chosen: 0, prompt }))
        },
    }
}

struct PicturesScreen {
    game: &'static str,
    accent: Color,
    chosen: usize,
    prompt: Prompt,
}

impl PicturesScreen {
    fn command(&mut self, key: Key, pictures: &Pictures) -> Option<PictureCommand> {
        let from = self.chosen;
        let beside = |way: MenuKey| cycled(0..pictures.slots().len(), &from, way.step());
        match (key.code, key.in_menus()) {
            (KeyCode::Char('x') | KeyCode::Delete, _) if key.is_press() => {
                return Some(PictureCommand::Remove(from));
            }
            (KeyCode::Tab, _) if key.is_press() => {
                return Some(PictureCommand::Switch(!pictures.is_on()));
            }
            (_, Some(way @ (MenuKey::Left | MenuKey::Right))) => {
                self.chosen = beside(way);
                return Some(PictureCommand::Swap(from, self.chosen));
            }
            (_, Some(way @ (MenuKey::Up | MenuKey::Down))) => self.chosen = beside(way),
            (_, Some(MenuKey::Confirm)) => {
                self.prompt.edit("pictures-type-path", String::new(), MOST_CHARS);
            }
            _ => {}
        }
        None
    }

    fn draw_list(&self, pictures: &Pictures, pen: &mut Pen, area: Rect) {
        let words = pen.words;
        let state = words.get(if pictures.is_on() { "on" } else { "off" });
        pen.border(area, self.accent, &format!("{} · {state}", words.get("pictures-switch")));
        let slots = pictures.slots().iter().enumerate();
        let first = bars::first_in_view(Some(self.chosen), area.height);
        for (line, (slot, picture)) in area.rows().zip(slots.skip(first)) {
            let name = words.get_or(&format!("{}-name-{}", self.game, slot + 1), "");
            let texts = [&*format!("{:>2} {name}", slot + 1), picture.as_ref().map_or("", |_| "●")];
            bars::item(pen, line, texts, (slot == self.chosen).then_some(self.accent));
        }
    }
}

impl Annex for PicturesScreen {
    fn key(&mut self, key: Key, front: &mut Front, _: &Store) -> Option<Notice> {
        let commands = if self.prompt.is_open() {
            let paths = paths_in(&self.prompt.key(key)?);
            vec![PictureCommand::Choose(Some(self.chosen)), PictureCommand::Add(paths)]
        } else {
            vec![self.command(key, front.pictures(self.game)?)?]
        };
        commands.into_iter().for_each(|it| front.apply(Command::Pictures(self.game, it)));
        None
    }

    fn draw(&self, front: &Front, pen: &mut Pen, area: Rect) {
        use KeyCode::{Char, Down, Enter, Left, Right, Tab, Up};
        let (Some(pictures), words) = (front.pictures(self.game), pen.words) else { return };
        let name = words.game_and_mode(self.game, &words.get("pictures"));
        let back = bars::hint_line(&bars::back_hint(), words).to_string();
        let page =
            centred(bars::title(pen, area, self.accent, &name, &back), PAGE.width, PAGE.height);
        let list = Rect { width: LIST_WIDTH, ..page };
        let rows = (pictures.slots().len() as u16).min(PAGE.height);
        self.draw_list(pictures, pen, centred(list, LIST_WIDTH, rows));
        let side = Rect { x: list.right() + 4, width: page.width - LIST_WIDTH - 4, ..page };
        let picture = &pictures.slots()[self.chosen];
        match picture {
            _ if front.is_changing_pictures() => {
                pen.paragraph(centred(side, side.width, 1), words.get("pictures-reading").fg(DIM));
            }
            Some(picture) if pen.has_colour() => {
                let mut canvas = Canvas::new(side, [2.0; 2], INK);
                canvas.picture([1.0; 2], 1.0, picture);
                canvas.show(pen);
            }
            _ => {
                let note =
                    if picture.is_some() { "pictures-need-colour" } else { "pictures-empty" };
                pen.paragraph(centred(side, side.width, 4), words.get(note).fg(DIM));
            }
        }
        let hints = vec![
            (vec![Enter], if picture.is_some() { "pictures-replace" } else { "pictures-add" }),
            (vec![Left, Right], "pictures-swap"),
            (vec![Char('x')], "pictures-remove"),
            (vec![Tab], "pictures-on-or-off"),
            (vec![Up, Down], "hint-choose"),
        ];
        bars::keys(pen, area, &[hints]);
        self.prompt.draw(pen, area);
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_open()
    }
}
