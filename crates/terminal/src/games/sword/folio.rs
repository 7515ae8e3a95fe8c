//! Pages to read: the journal, and each hero's build.

use pentacade_core::Game;
use pentacade_front::games::sword::{self as wording, Journal, Page};
use pentacade_front::{Card, Front, Notice, Slot};
use pentacade_store::Store;
use pentacade_sword::{Hero, Sword, Upgrade};

use super::{SwordView, looks};
use crate::annex::{Annex, Door};
use crate::input::{Key, MenuKey};
use crate::kit::*;
use crate::screens::bars;

const QUEST: Card = Card { game: Sword::NAME, slot: Slot::Mode("quest") };
const LARGEST: Size = Size::new(100, 40);
const NAME_WIDTH: u16 = 24;
const TEXT_HEIGHT: u16 = 2;

pub(crate) const DOORS: &[Door] = &[
    Door {
        key: 'j',
        label: "sword-journal",
        is_there: |front| front.selection() == Some(QUEST) && front.main_sight().is_none(),
        open: |_| {
            Ok(Box::new(Folio { title: "sword-journal", read: journal, chapter: 0, line: 0 }))
        },
    },
    Door {
        key: 'b',
        label: "sword-build",
        is_there: |front| game(front).is_some_and(|game| game.scene().last_wave != Some(1)),
        open: |front| {
            let own = front.main_sight().and_then(|sight| sight.own_seats().first().copied());
            let chapter = own.map_or(0, |seat| seat.0.into());
            Ok(Box::new(Folio { title: "sword-build", read: builds, chapter, line: 0 }))
        },
    },
];

struct Chapter {
    heading: String,
    lines: Vec<Entry>,
}

struct Entry {
    name: String,
    text: String,
    /// A count, or a rarity.
    note: String,
    color: Color,
}

struct Folio {
    title: &'static str,
    /// It is read afresh for each frame, since a match goes on behind it.
    read: fn(&Front, &Words) -> Vec<Chapter>,
    /// Both go round.
    chapter: isize,
    line: isize,
}

fn game(front: &Front) -> Option<&Sword> {
    front.main_sight()?.run.game()
}

fn journal(front: &Front, words: &Words) -> Vec<Chapter> {
    let entry = |page: &Page| Entry {
        name: if page.is_open { format!("✓ {}", page.name) } else { format!("  {}", page.name) },
        text: page.text.clone(),
        note: match page.slain {
            0 => String::new(),
            count => words.with("sword-journal-slain", [("count", count.into())]),
        },
        color: if page.is_open { CREAM } else { DIM },
    };
    let chapter = |(heading, pages): (&str, &[Page])| {
        let open = pages.iter().filter(|page| page.is_open).count();
        let heading = format!("{} {open}/{}", words.get(heading), pages.len());
        Chapter { heading, lines: pages.iter().map(entry).collect() }
    };
    Journal::of(front, words).chapters().map(chapter).into()
}

fn builds(front: &Front, words: &Words) -> Vec<Chapter> {
    let entry = |(upgrade, count): (&Upgrade, usize)| {
        let [name, text] = wording::card(upgrade, words);
        let name = if count > 1 { format!("{name} ×{count}") } else { name };
        let (note, color) = (wording::rarity(upgrade.rarity, words), looks::rarity(upgrade.rarity));
        Entry { name, text, note, color }
    };
    let heroes = game(front).map(|game| game.scene().heroes).unwrap_or_default();
    let chapter = |(hero, seat): (&Hero, &str)| {
        let seat = (heroes.len() > 1).then(|| words.get(seat));
        let weapon = hero.weapon.as_ref().map(|weapon| wording::weapon(weapon, words));
        let heading = seat.into_iter().chain(weapon).collect::<Vec<_>>().join(" · ");
        Chapter { heading, lines: wording::build(&hero.owned).into_iter().map(entry).collect() }
    };
    heroes.iter().zip(wording::SEAT_NAMES).map(chapter).collect()
}

impl Annex for Folio {
    fn key(&mut self, key: Key, _: &mut Front, _: &Store) -> Option<Notice> {
        match key.in_menus()? {
            way @ (MenuKey::Up | MenuKey::Down) => self.line += way.step(),
            way @ (MenuKey::Left | MenuKey::Right | MenuKey::Previous | MenuKey::Next) => {
                (self.chapter, self.line) = (self.chapter + way.step(), 0);
            }
            _ => {}
        }
        None
    }

    fn draw(&self, front: &Front, pen: &mut Pen, area: Rect) {
        use KeyCode::{Down, Left, Right, Up};
        let (words, accent) = (pen.words, SwordView::ACCENT);
        let name = words.game_and_mode(Sword::NAME, &words.get(self.title));
        let back = bars::hint_line(&bars::back_hint(), words).to_string();
        let body = bars::title(pen, area, accent, &name, &back);
        let page = centred(body, LARGEST.width.min(body.width - 2), LARGEST.height);
        let chapters = (self.read)(front, words);
        let open = self.chapter.rem_euclid(chapters.len().max(1) as isize) as usize;
        let tab = |(place, Chapter { heading, .. }): (usize, &Chapter)| match place == open {
            true => format!(" {heading} ").fg(INK).bg(accent).bold(),
            false => format!(" {heading} ").fg(DIM),
        };
        let tabs = chapters.iter().enumerate().filter(|(_, it)| !it.heading.is_empty());
        pen.text(page, Line::from_iter(tabs.map(tab)).centered());
        let lines = chapters.get(open).map_or(&[][..], |chapter| &chapter.lines);
        self.draw_lines(lines, pen, Rect { y: page.y + 2, height: page.height - 3, ..page });
        let mut hints = vec![(vec![Up, Down], "hint-choose")];
        hints.extend((chapters.len() > 1).then(|| (vec![Left, Right], "library-page")));
        bars::keys(pen, area, &[hints]);
    }
}

impl Folio {
    /// A row for each, and under them the whole of the chosen one's text.
    fn draw_lines(&self, lines: &[Entry], pen: &mut Pen, area: Rect) {
        let accent = SwordView::ACCENT;
        let list = Rect { height: area.height - TEXT_HEIGHT - 2, ..area };
        pen.border(list, accent, "");
        if lines.is_empty() {
            let none = pen.words.get("sword-build-empty").fg(DIM).into_centered_line();
            return pen.text(row(list, list.height / 2), none);
        }
        let chosen = self.line.rem_euclid(lines.len() as isize) as usize;
        let first = bars::first_in_view(Some(chosen), list.height);
        bars::scroll_arrows(first, lines.len(), accent, pen, list);
        for (line, (place, entry)) in list.rows().zip(lines.iter().enumerate().skip(first)) {
            let (pointer, paper) = if place == chosen { ("▸", GRID) } else { (" ", INK) };
            pen.fill(line, paper);
            pen.text(
                Rect { width: NAME_WIDTH, ..line },
                format!("{pointer} {}", entry.name).fg(entry.color).bold(),
            );
            let rest = Rect { x: line.x + NAME_WIDTH, width: line.width - NAME_WIDTH - 1, ..line };
            pen.text(rest, shortened(&entry.text, rest.width).fg(DIM));
        }
        let Entry { name, text, note, color } = &lines[chosen];
        let name = name.trim_start().to_owned();
        let card = Rect { y: list.bottom() + 2, height: TEXT_HEIGHT, ..area };
        pen.border(card, *color, &if note.is_empty() { name } else { format!("{name} · {note}") });
        pen.paragraph(Rect { x: card.x + 1, width: card.width - 2, ..card }, text.as_str());
    }
}

/// As much as fits on one row, and a sign if there is more.
fn shortened(text: &str, width: u16) -> String {
    let rows = crate::draw::wrap::wrapped(text, width - 1);
    let more = if rows.len() > 1 { "…" } else { "" };
    rows.first().map(|first| format!("{first}{more}")).unwrap_or_default()
}
