//! Turns presses into menu keys, and repeats a direction that is held.

use std::time::Duration;

use bevy::prelude::*;
use pentacade_core::Player;

use super::devices::{Button, Change, Held};
use super::menu_key::MenuKey;
use super::scheme::{Purpose, Scheme};
use crate::shell::look::settings::Settings;
use crate::shell::step::Step;

pub(crate) const REPEAT_AFTER: Duration = Duration::from_millis(380);
pub(crate) const REPEAT_EVERY: Duration = Duration::from_millis(70);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MenuPress>().add_message::<ReviewPress>().init_resource::<Repeating>();
    app.add_systems(Update, read.in_set(Step::Route).in_set(MenuInput));
}

/// A menu key was pressed, or a held direction repeated.
#[derive(Message, Clone, Copy)]
pub(crate) struct MenuPress(pub(crate) MenuKey);

/// The key that opens a review was pressed.
#[derive(Message)]
pub(crate) struct ReviewPress;

/// The system that writes [`MenuPress`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MenuInput;

/// While an entity has this, presses are not menu keys.
#[derive(Component, Default)]
pub(crate) struct TakesKeys;

/// While an entity has this, that key repeats as a direction does.
#[derive(Component)]
pub(crate) struct RepeatsKey(pub(crate) MenuKey);

/// The key being held.
#[derive(Resource, Default)]
pub(crate) struct Repeating(Option<Repeat>);

struct Repeat {
    button: Button,
    key: MenuKey,
    due: Duration,
}

fn read(
    mut changes: MessageReader<Change>,
    (mut presses, mut reviews): (MessageWriter<MenuPress>, MessageWriter<ReviewPress>),
    mut repeating: ResMut<Repeating>,
    (held, time, settings): (Res<Held>, Res<Time<Real>>, Res<Settings>),
    (takers, repeaters): (Query<(), With<TakesKeys>>, Query<&RepeatsKey>),
) {
    repeating.0.take_if(|repeat| !held.has(repeat.button) || !takers.is_empty());
    if !takers.is_empty() {
        return changes.clear();
    }
    for &Change { button, .. } in changes.read().filter(|change| change.state.is_pressed()) {
        let purpose = |trigger| Scheme::menus().purpose(&settings, (Player::ONE, &[]), trigger);
        match button.trigger().and_then(purpose) {
            Some(Purpose::Menu(key)) => {
                presses.write(MenuPress(key));
                let due = time.elapsed() + REPEAT_AFTER;
                let repeats = key.direction().is_some() || repeaters.iter().any(|it| it.0 == key);
                repeating.0 = repeats.then_some(Repeat { button, key, due });
            }
            Some(Purpose::Review) => _ = reviews.write(ReviewPress),
            _ => {}
        }
    }
    if let Some(repeat) = repeating.0.as_mut().filter(|repeat| repeat.due <= time.elapsed()) {
        presses.write(MenuPress(repeat.key));
        repeat.due = time.elapsed() + REPEAT_EVERY;
    }
}
