//! A room in words, for the page to show while the arcade loads.

use std::sync::{LazyLock, Mutex};

use pentacade_front::messages::{BLOCKS, CUBES, FRUIT, SNAKE, SWORD};
use pentacade_front::{Language, Words};
use pentacade_net::names::FRUITS;
use pentacade_net::{Member, RoomView};
use serde::Serialize;

use crate::hub::lock;

static WORDS: LazyLock<Mutex<Words>> = LazyLock::new(|| {
    let mut words = Words::new(Language::default());
    [BLOCKS, CUBES, SNAKE, FRUIT, SWORD].into_iter().for_each(|messages| words.add(messages));
    Mutex::new(words)
});

#[derive(Serialize)]
pub(super) struct Glance {
    title: String,
    /// The game and the mode, in words.
    plan: String,
    game: String,
    mode: String,
    players: Vec<Player>,
    most: u8,
    is_playing: bool,
}

#[derive(Serialize)]
struct Player {
    name: String,
    avatar: u8,
    is_bot: bool,
}

impl Glance {
    pub(super) fn at(room: &RoomView, language: Language) -> Self {
        let mut words = lock(&WORDS);
        words.speak(language);
        let player = |member: &Member| Player {
            name: words.name(&member.profile.name),
            avatar: member.profile.avatar % FRUITS.len() as u8,
            is_bot: member.is_bot(),
        };
        let (game, mode) = (room.plan.game.clone(), room.plan.mode.clone());
        Self {
            title: words.room_title(room),
            plan: words.game_and_mode(&game, &words.mode(&game, &mode)),
            game,
            mode,
            players: room.players().map(player).collect(),
            most: room.most,
            is_playing: room.is_playing,
        }
    }
}
