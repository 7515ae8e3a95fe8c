//! Choosing a server and a room, or a battle with no network. `lobby_page` draws it.

use pentacade_front::{
    Card, Command, Front, Lineup, MatchCommand, Online, OnlineCommand, OnlinePage,
};
use pentacade_net::{Role, RoomCode};
use ratatui::crossterm::event::KeyCode;

use crate::input::{Key, MenuKey};
use crate::screens::prompt::Prompt;
use crate::screens::{cycled, language_after};

/// A terminal has no gamepads, and a keyboard has keys for two.
const MOST_PEOPLE: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Server,
    Connect,
    Make,
    Join,
    Quick,
    Practise,
    Bot,
    Boards,
    Profile,
    Battle,
    People,
    Bots,
    Room(RoomCode),
}

pub(super) struct Lobby {
    chosen: Item,
    /// There is none if no game has battles.
    pub(super) lineup: Option<Lineup>,
    /// The game to find a quick match in, if any has them.
    pub(super) quick: Option<&'static str>,
    pub(super) prompt: Prompt,
}

impl Lobby {
    pub(super) fn new(front: &Front) -> Self {
        let has_server = front.online().is_some_and(|online| online.address().is_some());
        let chosen = if has_server { Item::Make } else { Item::Server };
        Self {
            chosen,
            lineup: lineups(front).next(),
            quick: quick_games(front).next(),
            prompt: Prompt::default(),
        }
    }

    /// In the order that the arrows go through them.
    pub(super) fn items(&self, online: Online) -> Vec<Item> {
        let (has_server, has_battle) = (online.address().is_some(), self.lineup.is_some());
        let offered = [
            (Item::Server, true),
            (Item::Connect, has_server && online.client().is_none()),
            (Item::Make, has_server),
            (Item::Join, true),
            (Item::Quick, has_server && self.quick.is_some()),
            (Item::Practise, online.search().is_some()),
            (Item::Bot, online.search().is_some_and(|search| search.offers_a_bot)),
            (Item::Boards, has_server),
            (Item::Profile, online.is_connected()),
            (Item::Battle, has_battle),
            (Item::People, has_battle),
            (Item::Bots, has_battle),
        ];
        let offered = offered.into_iter().filter_map(|(item, is_there)| is_there.then_some(item));
        offered.chain(online.rooms().iter().map(|room| Item::Room(room.code))).collect()
    }

    /// Connecting, and others' rooms, make items come and go.
    pub(super) fn chosen(&self, online: Online) -> Item {
        let items = self.items(online);
        [self.chosen, Item::Make].into_iter().find(|it| items.contains(it)).unwrap_or(Item::Server)
    }

    pub(super) fn key(&mut self, key: Key, front: &Front) -> Option<Command> {
        let (online, game) = (front.online()?, front.selection()?.game);
        if self.prompt.is_open() {
            return Some(Command::Online(OnlineCommand::Go(self.prompt.key(key)?)));
        }
        self.chosen = self.chosen(online);
        match (key.in_menus(), self.chosen) {
            (Some(way @ (MenuKey::Up | MenuKey::Down)), chosen) => {
                self.chosen = cycled(self.items(online), &chosen, way.step());
                None
            }
            (Some(way @ (MenuKey::Left | MenuKey::Right)), _) => self.change(way.step(), front),
            (Some(MenuKey::Confirm), _) => self.confirm(online, game),
            (Some(MenuKey::Back), _) => Some(Command::Online(OnlineCommand::Back)),
            (Some(MenuKey::Language), _) => Some(language_after(front.language())),
            (_, Item::Room(code)) if key.is_press() && key.code == KeyCode::Char('v') => {
                Some(Command::Online(OnlineCommand::Join(code, Role::Watcher)))
            }
            _ => None,
        }
    }

    fn change(&mut self, step: isize, front: &Front) -> Option<Command> {
        if self.chosen == Item::Make {
            let first = Card::first_of(front.catalog().find(front.selection()?.game).ok()?);
            let firsts = front.catalog().entries().iter().map(Card::first_of);
            return Some(Command::Select(cycled(firsts, &first, step)));
        }
        if self.chosen == Item::Quick && front.online()?.search().is_none() {
            self.quick = Some(cycled(quick_games(front), &self.quick?, step));
        }
        let lineup = self.lineup.as_mut()?;
        let (people, bots) = (lineup.people(), lineup.bots());
        *lineup = match self.chosen {
            Item::Battle => {
                let alike = lineups(front).map(|other| other.with_people(people).with_bots(bots));
                cycled(alike, lineup, step)
            }
            Item::People => lineup.with_people(cycled(1..=MOST_PEOPLE, &people, step)),
            Item::Bots => lineup.with_bots(bots.saturating_add_signed(step)),
            _ => *lineup,
        };
        None
    }

    fn confirm(&mut self, online: Online, game: &'static str) -> Option<Command> {
        let mut ask = |question| {
            self.prompt.ask(question);
            None
        };
        Some(Command::Online(match self.chosen {
            Item::Server => return ask("online-server-question"),
            Item::Join => return ask("online-code-question"),
            Item::Quick if online.search().is_some() => OnlineCommand::StopSearch,
            Item::Quick => OnlineCommand::Search(self.quick?),
            Item::Practise => OnlineCommand::Practise,
            Item::Bot => OnlineCommand::PlayBot,
            Item::Boards => OnlineCommand::Show(OnlinePage::Boards),
            Item::Profile => OnlineCommand::Show(OnlinePage::Profile),
            Item::Connect => OnlineCommand::Browse,
            Item::Make => OnlineCommand::Make(game),
            Item::Room(code) => OnlineCommand::Join(code, Role::Player),
            Item::Battle | Item::People | Item::Bots => {
                return Some(Command::Match(MatchCommand::Start(self.lineup?)));
            }
        }))
    }
}

fn lineups(front: &Front) -> impl Iterator<Item = Lineup> {
    front.catalog().entries().iter().filter_map(Lineup::of)
}

fn quick_games(front: &Front) -> impl Iterator<Item = &'static str> {
    let games = front.catalog().entries().iter();
    games.filter_map(|game| front.online()?.programme().quick(game.name()).ok())
}
