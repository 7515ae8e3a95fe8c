//! The lobby as it looks: what can be done with friends and at this machine, and the open rooms.

use pentacade_core::{MatchKind, printable};
use pentacade_front::Online;
use pentacade_net::protocol::Listing;
use ratatui::layout::Margin;

use super::lobby::{Item, Lobby};
use crate::input::controls::Hint;
use crate::kit::*;
use crate::screens::bars;

const PAGE: Size = Size::new(78, 18);
const LIST_WIDTH: u16 = 38;

impl Lobby {
    pub(super) fn draw(&self, online: Online, game: &str, pen: &mut Pen, area: Rect) {
        let words = pen.words;
        let back = bars::hint_line(&bars::back_hint(), words).to_string();
        let body = bars::title(pen, area, GOLD, &words.get("online-title"), &back);
        let page = centred(body, PAGE.width, PAGE.height);
        let chosen = self.chosen(online);

        let friends = Rect { width: LIST_WIDTH, height: 11, ..page };
        let here = Rect { y: friends.bottom() + 2, height: 5, ..friends };
        pen.border(friends, GOLD, &words.get("online"));
        if self.lineup.is_some() {
            pen.border(here, GOLD, &words.get("terminal-at-this-computer"));
        }
        let (mut friends_rows, mut here_rows) = (friends.rows().skip(1), here.rows().skip(1));
        for item in self.items(online) {
            let place = match item {
                Item::Room(_) => break,
                Item::Battle | Item::People | Item::Bots => here_rows.next(),
                _ => friends_rows.next(),
            };
            let [label, value] = self.texts(item, item == chosen, online, game, words);
            let color = (item == chosen).then_some(GOLD);
            bars::item(pen, place.unwrap_or_default(), [&label, &value], color);
        }
        let rooms = Rect { x: friends.right() + 2, width: page.width - LIST_WIDTH - 2, ..page };
        draw_rooms(online, chosen, pen, rooms);
        bars::keys(pen, area, &[hints(chosen, online)]);
        self.prompt.draw(pen, area);
    }

    fn texts(
        &self,
        item: Item,
        is_chosen: bool,
        online: Online,
        game: &str,
        words: &Words,
    ) -> [String; 2] {
        let choice = |text: String| bars::choice(&text, is_chosen);
        let (label, value) = match (item, self.lineup) {
            (Item::Server, _) => {
                let address = online.address().map(|address| printable(address.short()));
                ("online-server", address.unwrap_or_else(|| words.get("online-enter-address")))
            }
            (Item::Connect, _) => ("online-connect", String::new()),
            (Item::Make, _) => ("online-make", choice(words.get(game))),
            (Item::Quick, _) => match online.search() {
                Some(search) => return [online.searching(words), words.get(search.game)],
                None => ("quick", choice(words.get(self.quick.unwrap_or(game)))),
            },
            (Item::Practise, _) => ("room-practise", String::new()),
            (Item::Bot, _) => ("quick-bot", String::new()),
            (Item::Boards, _) => ("boards", String::new()),
            (Item::Profile, _) => {
                let name = online.welcome().map(|welcome| words.name(&welcome.name));
                ("profile", name.unwrap_or_default())
            }
            (Item::Battle, Some(lineup)) => {
                return [words.kind(MatchKind::Battle), choice(words.get(lineup.game()))];
            }
            (Item::People, Some(lineup)) => ("match-people", choice(lineup.people().to_string())),
            (Item::Bots, Some(lineup)) => ("match-bots", choice(lineup.bots().to_string())),
            _ => ("online-join-by-code", String::new()),
        };
        [words.get(label), value]
    }
}

fn draw_rooms(online: Online, chosen: Item, pen: &mut Pen, area: Rect) {
    let (words, rooms) = (pen.words, online.rooms());
    pen.border(area, GOLD, &words.get("online-rooms"));
    if rooms.is_empty() {
        let color = if online.failure().is_some() { ALARM } else { DIM };
        return pen.paragraph(area.inner(Margin::new(2, 1)), online.status(words).fg(color));
    }
    let is_chosen = |room: &Listing| Item::Room(room.code) == chosen;
    let first = bars::first_in_view(rooms.iter().position(is_chosen), area.height / 2);
    for (y, room) in (0..area.height).step_by(2).zip(&rooms[first..]) {
        let title = words.game_and_mode(&room.game, &words.mode(&room.game, &room.mode));
        let seats = words
            .with("online-seats", [("players", room.players.into()), ("most", room.most.into())]);
        bars::item(pen, row(area, y), [&title, &seats], is_chosen(room).then_some(GOLD));
        let doing =
            if room.is_playing { words.get("terminal-playing") } else { words.kind(room.kind) };
        pen.text(row(area, y + 1), format!("  {} · {doing}", words.name(&room.host)).fg(DIM));
    }
}

fn hints(chosen: Item, online: Online) -> Vec<Hint> {
    use KeyCode::{Char, Down, Enter, Left, Right, Up};
    let (change, enter) = ((vec![Left, Right], "hint-change"), |label| (vec![Enter], label));
    let own = match chosen {
        Item::Make => vec![change, enter("online-make")],
        Item::Battle | Item::People | Item::Bots => vec![change, enter("play")],
        Item::Room(_) => vec![enter("online-join"), (vec![Char('v')], "room-just-watch")],
        Item::Quick if online.search().is_some() => vec![enter("cancel")],
        Item::Quick => vec![change, enter("quick-find")],
        Item::Server => vec![enter("hint-change")],
        _ => vec![enter("menus-control-confirm")],
    };
    [vec![(vec![Up, Down], "hint-choose")], own, vec![bars::language_hint()]].concat()
}
