//! The menu as it looks: a row of cabinets, the modes with their bests, and the chosen mode's card.

use pentacade_front::{Card, Daily, Front, Offer, Record, Slot};
use ratatui::layout::Margin;

use super::bars;
use super::menu::{Menu, cards_beside};
use crate::Arcade;
use crate::annex::Door;
use crate::any_view::ViewEntry;
use crate::input::Keyboard;
use crate::input::controls::Hint;
use crate::kit::*;

const PAGE: Size = Size::new(78, 20);
const CABINET: Size = Size::new(14, 6);
const LIST_WIDTH: u16 = 32;
const LIST_HEIGHT: u16 = 11;

impl Menu {
    pub(crate) fn draw(
        &self,
        front: &Front,
        arcade: &Arcade,
        keyboard: Keyboard,
        pen: &mut Pen,
        area: Rect,
    ) {
        let Some(card) = front.selection() else { return };
        let (accent, words) = (arcade.view_of(card.game).accent, pen.words);
        // The row of keys has no room for them, and is the first thing that a short terminal loses.
        let others = [
            (vec![KeyCode::Char('m')], "online"),
            (vec![KeyCode::Char('r')], "replays"),
            (vec![KeyCode::Char('c')], "records"),
            bars::language_hint(),
        ];
        let others = others.map(|hint| bars::hint_line(&hint, words).to_string()).join("    ");
        let body = bars::title(pen, area, accent, &words.get("pentacade"), &others);
        let page = centred(body, PAGE.width, PAGE.height);
        draw_cabinets(&arcade.views, card.game, pen, Rect { height: CABINET.height, ..page });

        let list = Rect::new(page.x + 1, page.y + CABINET.height + 2, LIST_WIDTH, LIST_HEIGHT);
        pen.border(list, accent, "");
        draw_modes(front, card, if self.option.is_some() { DIM } else { accent }, pen, list);
        let panel = Rect { x: list.right() + 2, width: page.width - LIST_WIDTH - 4, ..list };
        pen.border(panel, accent, &words.get(&card.message()));
        self.draw_card(front, card, accent, pen, panel);
        let hint = |door: &Door| format!(" {} ", bars::hint_line(&door.hint(), words));
        let hints = arcade.doors(front).map(hint).collect::<String>().fg(GOLD).bold();
        pen.text(Rect { y: panel.bottom(), ..panel }, hints.into_centered_line());

        if keyboard == Keyboard::PressesOnly {
            let note = words.get("terminal-no-releases").fg(DIM).into_centered_line();
            pen.text(Rect { y: page.bottom(), height: 1, ..page }, note);
        }
        bars::keys(pen, area, &[self.hints(front, card)]);
    }

    fn draw_card(&self, front: &Front, card: Card, accent: Color, pen: &mut Pen, area: Rect) {
        let (words, text) = (pen.words, area.inner(Margin::new(2, 0)));
        let offers = front.offers(card);
        let chosen = self.option.and_then(|place| offers.get(place));
        let help = chosen.map(|offer| format!("{}-option-{}-help", card.game, offer.option));
        let help = help.filter(|id| words.has(id)).unwrap_or(format!("{}-help", card.message()));
        let lock = |offer: &Offer| offer.lock(offer.next_open(1), card.game, words);
        let help = match chosen.and_then(lock) {
            Some(lock) => lock.fg(GOLD),
            None => words.get(&help).into(),
        };
        pen.paragraph(Rect { height: 2, ..text }, help);

        let rows = Rect { y: area.y + 3, height: area.height - 5, ..area };
        let first = bars::first_in_view(self.option, rows.height);
        bars::scroll_arrows(first, offers.len(), accent, pen, rows);
        for (y, (index, offer)) in (0..rows.height).zip(offers.iter().enumerate().skip(first)) {
            let label = format!("{}-option-{}", card.game, offer.option);
            let mut choice = offer.labels(card.game, words).swap_remove(offer.chosen);
            if offer.is_locked(offer.next_open(1)) {
                choice = words.with("terminal-rest-locked", [("choice", choice.into())]);
            }
            let chosen = (self.option == Some(index)).then_some(accent);
            let choice = bars::choice(&choice, chosen.is_some());
            bars::item(pen, row(rows, y), [&words.get(&label), &choice], chosen);
        }
        if card.slot == Slot::Daily {
            draw_daily(front.daily(card.game), pen, Rect { y: text.y + 2, height: 8, ..text });
        } else if let why @ (Record::OtherOptions | Record::NoWin | Record::NoBest) =
            front.record(card)
        {
            pen.text(row(text, text.height - 2), why.text(words).fg(DIM));
        }

        if let Some(saved) = front.saved(card).map(|run| &run.header) {
            let (score, time) = (grouped(saved.result.score), minutes(saved.duration()));
            let is_plain = saved.provenance.assists.is_empty();
            let message = if is_plain { "terminal-saved-run" } else { "terminal-saved-assisted" };
            let line = words.with(message, [("score", score.into()), ("time", time.into())]);
            pen.text(row(text, text.height - 1), line.fg(GOLD));
        }
    }

    fn hints(&self, front: &Front, card: Card) -> Vec<Hint> {
        use KeyCode::{Char, Down, Enter, Esc, Left, Right, Tab, Up};
        if self.option.is_some() {
            let (choose, change) =
                ((vec![Up, Down], "hint-choose"), (vec![Left, Right], "hint-change"));
            return vec![choose, change, (vec![Enter], "new-run"), (vec![Esc], "hint-back")];
        }
        let mut hints = vec![(vec![Left, Right], "game"), (vec![Up, Down], "mode")];
        hints.extend(match front.saved(card) {
            Some(_) => vec![(vec![Enter], "continue"), (vec![Char('n')], "new-run")],
            None => vec![(vec![Enter], "play")],
        });
        hints.extend((!front.offers(card).is_empty()).then(|| (vec![Tab], "hint-options")));
        hints.push((vec![Esc], "terminal-quit"));
        hints
    }
}

fn draw_cabinets(views: &[ViewEntry], chosen: &str, pen: &mut Pen, area: Rect) {
    let pitch = CABINET.width + 2;
    let shown = views.len().min(usize::from((area.width + 2) / pitch));
    let area = centred(area, shown as u16 * pitch - 2, area.height);
    let first =
        views.iter().skip(shown).position(|view| view.game == chosen).map_or(0, |past| past + 1);
    for (place, &ViewEntry { game, accent, emblem, .. }) in (0..).zip(&views[first..][..shown]) {
        let inside = Rect { x: area.x + place * pitch, width: CABINET.width, ..area };
        let inside = inside.inner(Margin::new(1, 1));
        pen.border(inside, if game == chosen { accent } else { mix(INK, accent, 0.4) }, "");
        for (y, line) in (0..).zip(emblem) {
            pen.text(row(inside, y), line.fg(accent).into_centered_line());
        }
        let (name, plate) = (pen.words.get(game), row(inside, 3));
        if game == chosen {
            pen.fill(plate, accent);
            pen.text(plate, format!("◂ {name} ▸").fg(INK).bold().into_centered_line());
        } else {
            pen.text(plate, name.fg(DIM).into_centered_line());
        }
    }
}

fn draw_modes(front: &Front, chosen: Card, color: Color, pen: &mut Pen, area: Rect) {
    let (cards, words) = (cards_beside(chosen, front), pen.words);
    pen.text(area, format!("  {}", words.get("mode")).fg(DIM));
    pen.text(area, format!("{} ", words.get("best")).fg(DIM).into_right_aligned_line());
    let place = cards.iter().position(|&card| card == chosen).unwrap_or(0);
    let rows = Rect { y: area.y + 1, height: area.height - 1, ..area };
    let first = bars::first_in_view(Some(place), rows.height);
    bars::scroll_arrows(first, cards.len(), color, pen, rows);
    for (y, &card) in (0..).zip(&cards[first..]) {
        // The reasons for having no best are too long for the list, and go on the card.
        let best = match front.record(card) {
            record @ (Record::Best(_) | Record::Unranked) => record.text(words),
            _ => words.get("best-none-short"),
        };
        let name = words.get(&card.message());
        bars::item(pen, row(rows, y), [&name, &best], (card == chosen).then_some(color));
    }
}

fn draw_daily(daily: Daily, pen: &mut Pen, area: Rect) {
    let result = daily.result(pen.words).unwrap_or_else(|| pen.words.get("best-none-short"));
    let stats = [
        Stat::new("daily-date", daily.day),
        Stat::new("daily-result", result),
        Stat::new("daily-streak", daily.streak),
    ];
    bars::stat_rows(pen, area, &stats);
    pen.paragraph(Rect { y: area.y + 4, height: 3, ..area }, daily.help(pen.words).fg(DIM));
}
