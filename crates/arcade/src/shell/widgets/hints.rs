//! Key caps that show the present bindings, for the device in use.

use bevy::prelude::*;
use pentacade_core::Player;

use super::page::Ui;
use crate::shell::input::binding::{Slot, Trigger};
use crate::shell::input::devices::Device;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::input::scheme::{Purpose, Scheme};
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::settings::Settings;
use crate::shell::look::theme::{BLEED, CREAM, INK, SCREEN};
use crate::shell::look::words::Words;

pub(crate) struct Hint {
    pub(crate) purposes: Vec<Purpose>,
    pub(crate) label: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) enum HintPlace {
    Bottom { left: f32, width: f32 },
    Column { x: f32, y: f32, pitch: f32 },
}

pub(crate) struct HintGroup {
    pub(crate) place: HintPlace,
    pub(crate) player: Player,
    pub(crate) hints: Vec<Hint>,
    pub(crate) changes_sides: bool,
    /// A switch, and how far to the right the group stands while that is on.
    pub(crate) shift: Option<(&'static str, f32)>,
}

impl HintGroup {
    /// The group where it stands when these people play.
    pub(crate) fn among(mut self, people: &[Player]) -> Self {
        if let HintPlace::Bottom { left, width } = &mut self.place
            && self.changes_sides
            && people.len() > 1
        {
            *left = SCREEN.x - *left - *width;
        }
        self
    }
}

/// Whose controls are meant.
#[derive(Clone, Copy)]
pub(crate) struct Whose<'a> {
    pub(crate) scheme: &'a Scheme,
    pub(crate) player: Player,
    /// Everyone at the keyboard, some of whom may have taken this player's keys.
    pub(crate) people: &'a [Player],
    /// The controls that do nothing just now.
    pub(crate) idle: &'a [&'a str],
}

impl<'a> Whose<'a> {
    pub(crate) fn alone(scheme: &'a Scheme) -> Self {
        Self { scheme, player: Player::ONE, people: &[Player::ONE], idle: &[] }
    }

    /// The key or button to show for a control.
    pub(crate) fn trigger(
        self,
        purpose: Purpose,
        settings: &Settings,
        device: Device,
    ) -> Option<Trigger> {
        let controls = self.scheme.controls(settings, self.player);
        let binding = controls.iter().find(|control| control.purpose == purpose)?.binding;
        let is_own = |trigger: &Trigger| match *trigger {
            Trigger::Key(key) => {
                self.scheme.owner_of(settings, self.people, key) == Some(self.player)
            }
            Trigger::Pad(_) => {
                self.scheme.purpose(settings, (self.player, self.idle), *trigger) == Some(purpose)
            }
        };
        let slots: &[Slot] = match device {
            Device::Keyboard => &[Slot::Key, Slot::SecondKey],
            Device::Gamepad => &[Slot::Gamepad],
            Device::Touch => &[],
        };
        slots.iter().filter_map(|&slot| binding.get(slot)).find(is_own)
    }
}

impl Trigger {
    pub(crate) fn label(self, words: &Words) -> String {
        let (name, kind) = (self.name(), if matches!(self, Self::Key(_)) { "key" } else { "pad" });
        let plain = name.trim_start_matches("Key").trim_start_matches("Digit");
        words.get_or(&format!("{kind}-{name}"), plain)
    }
}

/// The picture of a key or button that has one, and its quarter turns clockwise.
pub(crate) fn trigger_icon(trigger: Trigger) -> Option<(&'static str, u8)> {
    Some(match trigger {
        Trigger::Key(KeyCode::ArrowUp) => ("ui-up", 0),
        Trigger::Key(KeyCode::ArrowDown) => ("ui-down", 0),
        Trigger::Key(KeyCode::ArrowLeft) => ("ui-left", 0),
        Trigger::Key(KeyCode::ArrowRight) => ("ui-right", 0),
        Trigger::Pad(GamepadButton::DPadDown) => ("ui-pad-cross", 0),
        Trigger::Pad(GamepadButton::DPadLeft) => ("ui-pad-cross", 1),
        Trigger::Pad(GamepadButton::DPadUp) => ("ui-pad-cross", 2),
        Trigger::Pad(GamepadButton::DPadRight) => ("ui-pad-cross", 3),
        Trigger::Pad(GamepadButton::South) => ("ui-pad-face", 0),
        Trigger::Pad(GamepadButton::West) => ("ui-pad-face", 1),
        Trigger::Pad(GamepadButton::North) => ("ui-pad-face", 2),
        Trigger::Pad(GamepadButton::East) => ("ui-pad-face", 3),
        _ => return None,
    })
}

impl Ui<'_> {
    pub(crate) fn turned_icon(&mut self, (icon, quarters): (&'static str, u8), size: f32) {
        self.picture(Art::new(icon, size).turned(quarters));
    }

    pub(crate) fn key_cap(&mut self, trigger: Trigger) {
        match trigger_icon(trigger) {
            Some(icon) => self.blank_cap(0.0).turned_icon(icon, 22.0),
            None => self.worded_cap(trigger.label(self.words)),
        }
    }

    pub(crate) fn worded_cap(&mut self, text: String) {
        self.blank_cap(6.0).text(text, Type::BUTTON.sized(16.0));
    }

    fn blank_cap(&mut self, padding: f32) -> Ui<'_> {
        let border = UiRect { bottom: px(4), ..UiRect::all(px(2)) };
        let outer = Node { padding: border, flex_shrink: 0.0, ..default() }.tall(31.0).rounded(8.0);
        let face = Node { min_width: px(25), ..row(0.0) }.centred().padded(padding, 0.0);
        let mut cap = self.add((outer, BackgroundColor(INK)));
        let face = cap.add((face.rounded(6.0), BackgroundColor(Color::WHITE))).entity;
        self.at(face)
    }

    /// Adds the caps of some controls, unless none of them is bound on this device.
    pub(crate) fn caps(&mut self, whose: Whose, purposes: &[Purpose]) -> Option<Ui<'_>> {
        let triggers: Vec<_> = purposes
            .iter()
            .filter_map(|&purpose| whose.trigger(purpose, self.settings, self.device))
            .collect();
        triggers.first().filter(|_| !self.form.is_phone())?;
        let mut caps = self.add(row(3.0));
        triggers.into_iter().for_each(|trigger| caps.key_cap(trigger));
        Some(caps)
    }

    pub(crate) fn menu_caps(&mut self, keys: &[MenuKey]) -> Option<Ui<'_>> {
        let purposes: Vec<_> = keys.iter().map(|&key| Purpose::Menu(key)).collect();
        self.caps(Whose::alone(Scheme::menus()), &purposes)
    }

    pub(crate) fn review_cap(&mut self) {
        self.caps(Whose::alone(Scheme::menus()), &[Purpose::Review]);
    }

    /// Adds the line along the bottom of the screen.
    pub(crate) fn hint_line(&mut self) -> Ui<'_> {
        self.on_desk(row(28.0).at(0.0, 660.0).wide(SCREEN.x).tall(60.0).centred())
    }

    /// Adds that line on an ink band.
    pub(crate) fn hint_band(&mut self) -> Ui<'_> {
        let band = Node::default().at(-BLEED, 660.0).wide(2.0 * BLEED + SCREEN.x).tall(BLEED);
        self.on_desk(band).with(BackgroundColor(INK));
        self.hint_line()
    }

    /// Adds the caps of some menu keys, and what they do.
    pub(crate) fn menu_hint(&mut self, keys: &[MenuKey], text: String, color: Color) {
        let mut hint = self.add(row(10.0));
        if hint.menu_caps(keys).is_some() {
            hint.text(text, Type::HINT.colored(color));
        }
    }

    /// Adds a line of hints for the menu keys, each with a message.
    pub fn menu_hints(&mut self, hints: &[(&[MenuKey], &str)]) {
        self.menu_hint_line(hints);
    }

    /// The same, to be added to.
    pub(crate) fn menu_hint_line(&mut self, hints: &[(&[MenuKey], &str)]) -> Ui<'_> {
        let mut line = self.hint_line();
        hints.iter().for_each(|hint| line.menu_hint(hint.0, line.words.get(hint.1), INK));
        line
    }

    pub(crate) fn band_hints(&mut self, hints: &[(&[MenuKey], &str)]) {
        let mut line = self.hint_band();
        hints.iter().for_each(|hint| line.menu_hint(hint.0, line.words.get(hint.1), CREAM));
    }

    pub(crate) fn hint_group(&mut self, group: &HintGroup, whose: Whose) {
        let (mut list, pitch) = match group.place {
            HintPlace::Bottom { left, width } => {
                (self.add(row(width / 46.0).at(left, 666.0).wide(width).tall(48.0).centred()), 31.0)
            }
            HintPlace::Column { x, y, pitch } => {
                let shift = group.shift.filter(|(switch, _)| self.settings.is_on(switch));
                (self.add(column(0.0).at(x + shift.map_or(0.0, |it| it.1), y)), pitch)
            }
        };
        for hint in &group.hints {
            let for_anyone = matches!(hint.purposes[..], [purpose] if purpose.is_for_anyone());
            let player = if for_anyone { Player::ONE } else { group.player };
            let mut line = list.add(row(10.0).tall(pitch));
            if line.caps(Whose { player, ..whose }, &hint.purposes).is_some()
                && !hint.label.is_empty()
            {
                line.say(hint.label, Type::HINT);
            }
        }
    }
}
