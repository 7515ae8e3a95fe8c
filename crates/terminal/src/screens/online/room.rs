//! What can be done in a room. `room_page` draws it.

use pentacade_core::MAX_HANDICAP;
use pentacade_front::{Command, Front, Online, OnlineCommand};
use pentacade_net::{Client, Member, MemberId, QrCode, Request, Role};
use ratatui::crossterm::event::KeyCode;

use super::{asking, emote};
use crate::input::{Key, MenuKey};
use crate::screens::prompt::Prompt;
use crate::screens::{cycled, language_after};

/// A row that can be chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spot {
    Member(MemberId),
    Picker(usize),
}

pub(super) struct RoomScreen {
    pub(super) link: String,
    /// The link's QR code, in rows.
    pub(super) qr: Vec<String>,
    pub(super) prompt: Prompt,
    chosen: Option<Spot>,
}

/// Something that a key does. One list gives both the keys and their hints.
pub(super) struct Action {
    pub(super) key: KeyCode,
    pub(super) label: &'static str,
    effect: Effect,
}

enum Effect {
    Apply(Command),
    AskForSetup,
}

impl RoomScreen {
    pub(super) fn new(link: String) -> Self {
        let qr = QrCode::of(&link).map(|code| code.lines()).unwrap_or_default();
        Self { link, qr, prompt: Prompt::default(), chosen: None }
    }

    /// At first, and once the chosen member has gone, it is the player.
    pub(super) fn chosen(&self, online: Online) -> Option<Spot> {
        let own = online.client().and_then(Client::own).map(|own| Spot::Member(own.id));
        self.chosen.filter(|spot| spots(online).contains(spot)).or(own)
    }

    pub(super) fn key(&mut self, key: Key, front: &Front) -> Option<Command> {
        let online = front.online()?;
        if self.prompt.is_open() {
            return Some(Command::Online(OnlineCommand::Setup(self.prompt.key(key)?.into())));
        }
        let chosen = self.chosen(online)?;
        let code = match key.in_menus() {
            Some(way @ (MenuKey::Up | MenuKey::Down)) => {
                self.chosen = Some(cycled(spots(online), &chosen, way.step()));
                return None;
            }
            Some(way @ (MenuKey::Left | MenuKey::Right)) => {
                return change(chosen, way.step(), online);
            }
            Some(MenuKey::Back) => return Some(Command::Online(OnlineCommand::Back)),
            Some(MenuKey::Language) => return Some(language_after(front.language())),
            Some(MenuKey::Confirm) => KeyCode::Enter,
            _ if key.is_press() => key.code,
            _ => return None,
        };
        let action = actions(chosen, online).into_iter().find(|action| action.key == code);
        match action.map(|action| action.effect) {
            Some(Effect::Apply(command)) => Some(command),
            Some(Effect::AskForSetup) => {
                self.prompt.ask("room-setup");
                None
            }
            None => emote(key),
        }
    }
}

fn spots(online: Online) -> Vec<Spot> {
    let members = online.room().into_iter().flat_map(|room| &room.members);
    let members = members.map(|member| Spot::Member(member.id));
    members.chain((0..online.pickers().len()).map(Spot::Picker)).collect()
}

/// Whether a handicap would make any difference to a member.
pub(super) fn takes_a_handicap(member: &Member, online: Online) -> bool {
    member.plays() && online.has_handicaps()
}

/// What the arrows ask for, if the player is the host.
pub(super) fn change(spot: Spot, step: isize, online: Online) -> Option<Command> {
    online.client().filter(|client| client.is_host())?;
    match spot {
        Spot::Member(id) => {
            let member = online.room()?.member(id).filter(|it| takes_a_handicap(it, online))?;
            let steps = member.profile.handicap.saturating_add_signed(step as i8);
            Some(asking(Request::Handicap(id, steps.min(MAX_HANDICAP))))
        }
        Spot::Picker(index) => {
            let picker = online.pickers().get(index).filter(|it| !it.choices.is_empty())?;
            Some(picker.choices[cycled(0..picker.choices.len(), &picker.chosen, step)].command())
        }
    }
}

/// The most needed first.
pub(super) fn actions(chosen: Spot, online: Online) -> Vec<Action> {
    use KeyCode::{Char, Enter};
    let Some((client, own)) = online.client().and_then(|it| Some((it, it.own()?))) else {
        return Vec::new();
    };
    let mut actions = Vec::new();
    let mut offer = |key, label, effect| actions.push(Action { key, label, effect });
    let ask = |request| Effect::Apply(asking(request));
    if client.is_host() {
        offer(Enter, "room-start", ask(Request::Start));
        offer(Char('b'), "room-add-bot", ask(Request::AddBot));
    } else if own.plays() {
        let label = if own.is_ready { "room-unready" } else { "room-ready" };
        offer(Enter, label, ask(Request::Ready(!own.is_ready)));
    }
    offer(Char('p'), "room-practise", Effect::Apply(Command::Online(OnlineCommand::Practise)));
    match chosen {
        Spot::Member(id) if id == own.id && own.plays() => {
            offer(Char('v'), "room-just-watch", ask(Request::Become(Role::Watcher)));
        }
        Spot::Member(id) if id == own.id => {
            offer(Char('v'), "room-take-seat", ask(Request::Become(Role::Player)));
        }
        _ if !client.is_host() => {}
        Spot::Member(id) => offer(Char('x'), "room-remove", ask(Request::Remove(id))),
        Spot::Picker(_) => offer(Char('f'), "room-setup", Effect::AskForSetup),
    }
    actions
}
