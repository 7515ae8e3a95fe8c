//! What the screens about other players share: faces, emotes, and text that keeps changing.

use std::time::Duration;

use bevy::prelude::*;
use pentacade_core::{Entrant, Seat};
use pentacade_front::{Command, OnlineCommand};
use pentacade_net::Request;
use pentacade_net::protocol::Emote;

use super::mid_end::{Ask, MidEnd};
use crate::shell::input::devices::{Button, Change};
use crate::shell::input::menu::TakesKeys;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, row};
use crate::shell::look::theme::{DANGER, INK, MUTED, OUTLINE, PAPER, TOYS};
use crate::shell::look::words::Words;
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::Ui;
use crate::shell::widgets::panels::Resting;

const AVATARS: [&str; 11] = [
    "fruit-01", "fruit-02", "fruit-03", "fruit-04", "fruit-05", "fruit-06", "fruit-07", "fruit-08",
    "fruit-09", "fruit-10", "fruit-11",
];
/// A round trip past each of these loses a bar of its signal.
const SLOW_PINGS: [Duration; 2] = [Duration::from_millis(60), Duration::from_millis(140)];

pub(super) fn plugin(app: &mut App) {
    let is_free = not(any_with_component::<TakesKeys>);
    app.add_systems(Update, emote_by_key.run_if(is_free).in_set(Step::Respond));
    app.add_systems(Update, (rewrite, light_bars).in_set(Step::Draw));
}

type Reading<T> = Box<dyn Fn(&MidEnd, &Words) -> Option<T> + Send + Sync>;

#[derive(Component)]
struct Live(Reading<String>);

#[derive(Component)]
struct Signal(Reading<Duration>);

/// The command that asks something of the room.
pub(crate) fn request(request: Request) -> Command {
    Command::Online(OnlineCommand::Request(request))
}

/// The picture with this number.
pub(crate) fn avatar_art(avatar: u8, size: f32) -> Art {
    Art::new(AVATARS[usize::from(avatar) % AVATARS.len()], size)
}

impl Ui<'_> {
    /// Adds text that says whatever `read` does, frame by frame.
    pub(crate) fn live(
        &mut self,
        style: Type,
        read: impl Fn(&MidEnd, &Words) -> Option<String> + Send + Sync + 'static,
    ) {
        self.text("", style).with(Live(Box::new(read)));
    }

    /// Adds three bars, of which fewer are lit the longer the round trip is.
    pub(crate) fn signal(
        &mut self,
        ping: impl Fn(&MidEnd) -> Option<Duration> + Send + Sync + 'static,
    ) {
        let bars = Node { align_items: AlignItems::End, ..row(2.0) }.tall(17.0);
        let mut bars = self.add((bars, Signal(Box::new(move |mid_end, _| ping(mid_end)))));
        for height in [7.0, 12.0, 17.0] {
            bars.add(Node::default().wide(5.0).tall(height).rounded(2.0));
        }
    }

    pub(crate) fn avatar(&mut self, player: &Entrant, size: f32) {
        if player.seat == Seat::Person {
            self.picture(avatar_art(player.avatar, size));
        } else {
            let disc =
                Node { border: UiRect::all(px(2)), ..row(0.0) }.centred().wide(size).tall(size);
            self.add((
                disc.rounded(size),
                BackgroundColor(TOYS[usize::from(player.avatar) % TOYS.len()]),
                BorderColor::all(INK),
            ))
            .picture(Art::new("ui-bot", (size * 0.62).round()));
        }
    }

    /// Adds how many of a room's seats are taken.
    pub(crate) fn seats_taken(&mut self, players: usize, most: u8) {
        let mut count = self.add(Node { flex_shrink: 0.0, ..row(4.0) });
        count.picture(Art::new("ui-people", 20.0).recolored(INK, MUTED));
        let text =
            count.words.with("online-seats", [("players", players.into()), ("most", most.into())]);
        count.text(text, Type::BUTTON.sized(18.0).colored(MUTED));
    }

    /// Adds the bubble of an emote that someone has just shown.
    pub(crate) fn emote_bubble(&mut self, node: Node, emote: Emote, size: f32) {
        let bubble =
            Node { border: UiRect::all(px(OUTLINE)), ..node }.centred().wide(size).tall(size);
        self.add((
            bubble.rounded(size / 4.0),
            BackgroundColor(Color::WHITE),
            BorderColor::all(INK),
        ))
        .picture(Art::new(emote.name(), size - 12.0));
    }

    /// Adds a button for each emote, `across` of them to a line.
    pub(crate) fn emote_buttons(&mut self, across: usize, size: f32) {
        let tray = Node { flex_wrap: FlexWrap::Wrap, flex_shrink: 0.0, ..row(0.0) };
        let mut tray = self.add((tray.padded(4.0, 4.0).rounded(14.0), BackgroundColor(PAPER)));
        for (index, (emote, name)) in Emote::ALL.into_iter().enumerate() {
            let cell = Node { width: percent(99.9 / across as f32), ..row(0.0) }.centred();
            tray.add((
                cell.tall(size + 8.0).rounded(12.0),
                Focusable("emote", index),
                Resting(Color::NONE),
            ))
            .asks(request(Request::Emote(emote)))
            .labelled(name)
            .picture(Art::new(name, size));
        }
    }
}

fn emote_by_key(
    mut changes: MessageReader<Change>,
    mid_end: Res<MidEnd>,
    mut asks: MessageWriter<Ask>,
) {
    use KeyCode::{Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8};
    let keys = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8].map(Button::Key);
    for change in changes.read().filter(|change| change.state.is_pressed()) {
        if let Some(place) = keys.iter().position(|&key| key == change.button)
            && mid_end.room().is_some()
        {
            asks.write(Ask(request(Request::Emote(Emote::ALL[place].0))));
        }
    }
}

fn rewrite(mut texts: Query<(&Live, &mut Text)>, (mid_end, words): (Res<MidEnd>, Res<Words>)) {
    for (Live(read), mut text) in &mut texts {
        text.set_if_neq(Text(read(&mid_end, &words).unwrap_or_default()));
    }
}

fn light_bars(
    signals: Query<(&Signal, &Children)>,
    mut bars: Query<&mut BackgroundColor>,
    (mid_end, words): (Res<MidEnd>, Res<Words>),
) {
    for (Signal(read), children) in &signals {
        let ping = read(&mid_end, &words);
        let lit =
            ping.map_or(0, |ping| 1 + SLOW_PINGS.iter().filter(|&&slow| ping <= slow).count());
        let color = if lit == 1 { DANGER } else { INK };
        for (index, bar) in children.iter().enumerate() {
            if let Ok(mut shown) = bars.get_mut(bar) {
                shown.set_if_neq(BackgroundColor(color.with_alpha(if index < lit {
                    1.0
                } else {
                    0.2
                })));
            }
        }
    }
}
