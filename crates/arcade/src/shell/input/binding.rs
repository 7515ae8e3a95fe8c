//! The keys and gamepad button of one control.

use bevy::prelude::*;
use bevy::reflect::Typed;
use bevy::reflect::enums::{DynamicEnum, Enum, VariantInfo};
use pentacade_front::settings::SavedBinding;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Two physical keys and a gamepad button, any of which may be missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Binding {
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<Named<KeyCode>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    second_key: Option<Named<KeyCode>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gamepad: Option<Named<GamepadButton>>,
}

/// A place in a [`Binding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Key,
    SecondKey,
    Gamepad,
}

impl Slot {
    pub(crate) const ALL: [Self; 3] = [Self::Key, Self::SecondKey, Self::Gamepad];
}

/// What can fill a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    Key(KeyCode),
    Pad(GamepadButton),
}

impl Binding {
    /// A key alone.
    pub const fn key(key: KeyCode) -> Self {
        Self { key: Some(Named(key)), second_key: None, gamepad: None }
    }

    /// With a second key.
    pub const fn or(self, key: KeyCode) -> Self {
        Self { second_key: Some(Named(key)), ..self }
    }

    /// With a gamepad button.
    pub const fn pad(self, button: GamepadButton) -> Self {
        Self { gamepad: Some(Named(button)), ..self }
    }

    /// The two have the same keys, so each is read from the other's table.
    pub(crate) fn from_saved(saved: &SavedBinding) -> Result<Self, toml::de::Error> {
        toml::Value::try_from(saved).expect("names are text").try_into()
    }

    pub(crate) fn to_saved(self) -> SavedBinding {
        let table = toml::Value::try_from(self).expect("names are text");
        table.try_into().expect("a saved binding takes any names")
    }

    pub(crate) fn get(self, slot: Slot) -> Option<Trigger> {
        match slot {
            Slot::Key => self.key.map(|key| Trigger::Key(key.0)),
            Slot::SecondKey => self.second_key.map(|key| Trigger::Key(key.0)),
            Slot::Gamepad => self.gamepad.map(|button| Trigger::Pad(button.0)),
        }
    }

    /// A trigger of the wrong kind for the slot empties it.
    pub(crate) fn set(&mut self, slot: Slot, trigger: Option<Trigger>) {
        let (key, button) = match trigger {
            Some(Trigger::Key(key)) => (Some(Named(key)), None),
            Some(Trigger::Pad(button)) => (None, Some(Named(button))),
            None => (None, None),
        };
        match slot {
            Slot::Key => self.key = key,
            Slot::SecondKey => self.second_key = key,
            Slot::Gamepad => self.gamepad = button,
        }
    }

    pub(crate) fn slot_of(self, trigger: Trigger) -> Option<Slot> {
        Slot::ALL.into_iter().find(|&slot| self.get(slot) == Some(trigger))
    }
}

impl Trigger {
    /// Its name in the settings and in messages, such as `KeyW` or `DPadUp`.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Key(key) => key.variant_name(),
            Self::Pad(button) => button.variant_name(),
        }
    }

    /// Whether that name says which one it is.
    pub(crate) fn has_name(self) -> bool {
        !matches!(self, Self::Key(KeyCode::Unidentified(_)) | Self::Pad(GamepadButton::Other(_)))
    }
}

/// A variant of one of Bevy's enums, stored by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Named<T>(T);

impl<T: Enum> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.variant_name())
    }
}

impl<'de, T: FromReflect + Typed> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let mut variants = T::type_info().as_enum().into_iter().flat_map(|info| info.iter());
        variants
            .find(|variant| {
                matches!(variant, VariantInfo::Unit(_))
                    && variant.name().eq_ignore_ascii_case(&name)
            })
            .and_then(|variant| T::from_reflect(&DynamicEnum::new(variant.name(), ())))
            .map(Self)
            .ok_or_else(|| {
                let examples = "`KeyW`, `ArrowUp` and `Space`, or `South` and `DPadUp`";
                D::Error::custom(format!(
                    "no key or button is called `{name}`; some are {examples}"
                ))
            })
    }
}
