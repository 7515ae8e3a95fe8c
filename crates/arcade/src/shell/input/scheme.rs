//! All the controls of one game, or of the menus: their defaults, and the player's changes.

use std::sync::LazyLock;

use bevy::prelude::*;
use pentacade_core::{Action, InputError, Player};
use pentacade_front::{Setting, Settings};

use super::binding::{Binding, Slot, Trigger};
use super::loss::Loss;
use super::menu_key::MenuKey;

/// What a control is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// An action of the rules, by number.
    Action(u8),
    /// A command of the view, by number.
    Command(u8),
    Pause,
    Retry,
    /// In a battle, the next way of choosing a target.
    Target,
    Menu(MenuKey),
    /// A key of the menus too. A new `MenuKey` would break a released program that matches them all.
    Review,
    /// Another, which works during play too.
    Xray,
}

impl Purpose {
    /// Whether it is the first player's control, but works for any.
    pub(crate) fn is_for_anyone(self) -> bool {
        matches!(self, Self::Pause | Self::Retry | Self::Target)
    }
}

/// One control.
#[derive(Clone, Copy)]
pub(crate) struct Bound {
    pub(crate) purpose: Purpose,
    pub(crate) name: &'static str,
    pub(crate) binding: Binding,
}

impl Bound {
    pub(crate) const fn new(purpose: Purpose, name: &'static str, binding: Binding) -> Self {
        Self { purpose, name, binding }
    }
}

pub(crate) struct Scheme {
    /// A game's name, or `menus`.
    pub(crate) owner: &'static str,
    defaults: Vec<Vec<Bound>>,
}

impl Scheme {
    pub(crate) fn of_game(owner: &'static str, mut defaults: Vec<Vec<Bound>>) -> Self {
        let pause = Binding::key(KeyCode::Escape).or(KeyCode::KeyP).pad(GamepadButton::Start);
        let retry = Binding::key(KeyCode::KeyR).pad(GamepadButton::Select);
        if let Some(first) = defaults.first_mut() {
            first.push(Bound::new(Purpose::Pause, "pause", pause));
            first.push(Bound::new(Purpose::Retry, "retry", retry));
        }
        Self { owner, defaults }
    }

    /// The same, for a game that has battles.
    pub(crate) fn with_target(mut self, target: Binding) -> Self {
        self.defaults
            .iter_mut()
            .take(1)
            .for_each(|first| first.push(Bound::new(Purpose::Target, "target", target)));
        self
    }

    pub(crate) fn menus() -> &'static Self {
        static MENUS: LazyLock<Scheme> = LazyLock::new(|| {
            let bound =
                |&key: &MenuKey| Bound::new(Purpose::Menu(key), key.name(), key.default_binding());
            let review = Binding::key(KeyCode::KeyC).pad(GamepadButton::RightThumb);
            let keys = MenuKey::ALL.iter().map(bound);
            let xray = Binding::key(KeyCode::F2).pad(GamepadButton::LeftThumb);
            let review = Bound::new(Purpose::Review, "review", review);
            let keys = keys.chain([review, Bound::new(Purpose::Xray, "xray", xray)]);
            Scheme { owner: "menus", defaults: vec![keys.collect()] }
        });
        &MENUS
    }

    /// The name of the message that words one of its controls.
    pub(crate) fn message_of(&self, control: &Bound) -> String {
        match control.purpose {
            purpose if purpose.is_for_anyone() => format!("control-{}", control.name),
            _ => format!("{}-control-{}", self.owner, control.name),
        }
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = Player> + use<> {
        (0..self.defaults.len() as u8).map(Player)
    }

    /// A player's controls as they are bound now.
    pub(crate) fn controls(&self, settings: &Settings, player: Player) -> Vec<Bound> {
        let changed =
            settings.controls(self.owner).and_then(|players| players.get(&section(player)));
        let now = |default: &Bound| {
            let saved =
                changed.and_then(|changed| Binding::from_saved(changed.get(default.name)?).ok());
            Bound { binding: saved.unwrap_or(default.binding), ..*default }
        };
        self.defaults.get(player.index()).into_iter().flatten().map(now).collect()
    }

    /// What a key or button does. Of two controls that share it, the first that is not `idle` has it.
    pub(crate) fn purpose(
        &self,
        settings: &Settings,
        (player, idle): (Player, &[&str]),
        of: Trigger,
    ) -> Option<Purpose> {
        let controls = self.controls(settings, player);
        let bound = controls.iter().filter(|control| control.binding.slot_of(of).is_some());
        bound.min_by_key(|control| idle.contains(&control.name)).map(|control| control.purpose)
    }

    /// Who a key belongs to among `people`. The first player has the most keys, and gives way.
    pub(crate) fn owner_of(
        &self,
        settings: &Settings,
        people: &[Player],
        key: KeyCode,
    ) -> Option<Player> {
        let has_key =
            |&player: &Player| self.purpose(settings, (player, &[]), Trigger::Key(key)).is_some();
        people.iter().copied().rfind(has_key)
    }

    /// Whether a trigger is one of a control's defaults, and not bound to it now.
    pub(crate) fn has_lost(
        &self,
        settings: &Settings,
        (player, row): (Player, usize),
        trigger: Trigger,
    ) -> bool {
        let has = |controls: &[Bound]| controls[row].binding.slot_of(trigger).is_some();
        has(&self.defaults[player.index()]) && !has(&self.controls(settings, player))
    }

    /// The change that fills a slot, and any other control that it leaves without a key or a
    /// button. If the trigger is in use, the two slots swap.
    pub(crate) fn rebind(
        &self,
        settings: &Settings,
        (player, row, slot): (Player, usize, Slot),
        trigger: Option<Trigger>,
    ) -> (Setting, Option<Loss>) {
        let before: Vec<_> = self.players().map(|player| self.controls(settings, player)).collect();
        let mut after = before.clone();
        let controls = &mut after[player.index()];
        let displaced = controls[row].binding.get(slot);
        for control in controls.iter_mut() {
            if let Some(slot) = trigger.and_then(|trigger| control.binding.slot_of(trigger)) {
                control.binding.set(slot, displaced);
            }
        }
        controls[row].binding.set(slot, trigger);
        let changed = controls.iter().zip(&self.defaults[player.index()]);
        let changed = changed.filter(|(now, default)| now.binding != default.binding);
        let changed = changed.map(|(now, _)| (now.name.to_owned(), now.binding.to_saved()));
        let mut players = settings.controls(self.owner).cloned().unwrap_or_default();
        players.insert(section(player), changed.collect());
        (Setting::Controls(self.owner, players), Loss::between(&before, &after))
    }

    /// Checks that the settings name only players, controls and keys that exist.
    pub(crate) fn check(&self, settings: &Settings) -> Result<(), InputError> {
        for (name, changed) in settings.controls(self.owner).into_iter().flatten() {
            let key = format!("controls.{}.{name}", self.owner);
            let Some(player) = self.players().find(|&player| section(player) == *name) else {
                let known: Vec<_> = self.players().map(section).collect();
                return Err(InputError::at_key(key, format!("expected {}", known.join(" or "))));
            };
            let known: Vec<_> =
                self.defaults[player.index()].iter().map(|control| control.name).collect();
            for (control, binding) in changed {
                let key = format!("{key}.{control}");
                if !known.contains(&control.as_str()) {
                    let cause = format!("unknown control; the controls are {}", known.join(", "));
                    return Err(InputError::at_key(key, cause));
                }
                Binding::from_saved(binding)
                    .map_err(|error| InputError::at_key(key, error.message()))?;
            }
        }
        Ok(())
    }
}

fn section(player: Player) -> String {
    format!("player-{}", player.0 + 1)
}
