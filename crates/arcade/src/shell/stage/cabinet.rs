//! How each of the mid-end's games looks in the window.

use std::any::TypeId;
use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use pentacade_catalog::Entry;
use pentacade_core::Game;
use pentacade_front::messages::Messages;
use pentacade_front::{Card, Sight};

use super::any_view::{AnyView, erased};
use super::mid_end::MidEnd;
use super::seen::collect_presses;
use super::view::stage::update_readouts;
use super::view::{GameView, Switch, Tuning};
use crate::shell::input::scheme::Scheme;
use crate::shell::look::draw::art::Pictures;
use crate::shell::look::words::Words;
use crate::shell::step::Step;

/// Adds games to an arcade.
pub trait AddGame {
    /// Adds a cabinet for the game that `V` shows, after those already there and in place of any
    /// other of the same name.
    fn add_game<V: GameView>(&mut self) -> &mut Self;
}

impl AddGame for App {
    fn add_game<V: GameView>(&mut self) -> &mut Self {
        let world = self.world_mut();
        world.resource_mut::<MidEnd>().add_game::<V::Game>();
        world.resource_mut::<MidEnd>().offer_pictures(V::Game::NAME, V::OWN_PICTURES);
        let messages = Messages { english: V::MESSAGES, translations: V::TRANSLATIONS };
        world.resource_mut::<Words>().add(messages);
        for (name, svg) in V::PICTURES {
            world.resource_mut::<Pictures>().add(name, svg);
        }
        let mut cabinet = Cabinet::of::<V>();
        if world.resource::<MidEnd>().catalog().find(V::Game::NAME).is_ok_and(Entry::has_battles) {
            cabinet.scheme = cabinet.scheme.with_target(V::target_binding());
        }
        let mut cabinets = world.resource_mut::<Cabinets>();
        cabinets.by_name.insert(V::Game::NAME, cabinet);
        if !cabinets.plugged_in.contains(&TypeId::of::<V>()) {
            cabinets.plugged_in.push(TypeId::of::<V>());
            let collect = collect_presses::<V>.after(Step::Route).before(Step::Respond);
            self.add_plugins(V::plugin);
            self.add_systems(Update, (collect, update_readouts::<V>.in_set(Step::Draw)));
        }
        self
    }
}

/// One for each game in the mid-end's catalog, which has their order.
#[derive(Resource, Default, Deref)]
pub(crate) struct Cabinets {
    #[deref]
    by_name: BTreeMap<&'static str, Cabinet>,
    /// The views whose systems have been added.
    plugged_in: Vec<TypeId>,
}

impl Cabinets {
    pub(crate) fn of(&self, run: Sight) -> &Cabinet {
        &self[run.game_name()]
    }
}

/// One game's view.
pub(crate) struct Cabinet {
    pub(crate) name: &'static str,
    /// The module of its view, with `::` after it. X-ray knows its systems by this.
    pub(crate) module: String,
    pub(crate) accent: Color,
    pub(crate) shade: Color,
    pub(crate) seat_colors: &'static [Color],
    pub(crate) mode_icon: fn(&str) -> &'static str,
    pub(crate) lesson_place: Vec2,
    pub(crate) scheme: Scheme,
    pub(crate) tuning: &'static [Tuning],
    pub(crate) tuning_mode: Option<&'static str>,
    pub(crate) switches: &'static [Switch],
    pub(crate) workshop: Option<&'static str>,
    pub(crate) workshop_icon: &'static str,
    pub(crate) is_in_workshop: fn(&str, &str) -> bool,
    pub(crate) mode_workshop: fn(&str) -> Option<(&'static str, &'static str)>,
    /// The message on the button that copies a run as text.
    pub(crate) transcript: Option<&'static str>,
    pub(crate) demo: Option<&'static [u8]>,
    pub(crate) view: Box<dyn AnyView>,
}

impl Cabinet {
    fn of<V: GameView>() -> Self {
        let controls = V::controls().into_iter().map(|controls| controls.0).collect();
        Self {
            name: V::Game::NAME,
            module: module_of(std::any::type_name::<V>()),
            accent: V::ACCENT,
            shade: V::SHADE,
            seat_colors: V::SEAT_COLORS,
            mode_icon: V::mode_icon,
            lesson_place: V::LESSON_PLACE,
            scheme: Scheme::of_game(V::Game::NAME, controls),
            tuning: V::TUNING,
            tuning_mode: V::TUNING_MODE,
            switches: V::SWITCHES,
            workshop: V::WORKSHOP,
            workshop_icon: V::WORKSHOP_ICON,
            is_in_workshop: V::is_in_workshop,
            mode_workshop: V::mode_workshop,
            transcript: V::TRANSCRIPT.map(|transcript| transcript.message),
            demo: V::DEMO,
            view: erased::<V>(),
        }
    }
}

fn module_of(type_name: &str) -> String {
    let plain = type_name.split('<').next().unwrap_or_default();
    plain.trim_end_matches(|character| character != ':').to_owned()
}

/// What a screen reads: the mid-end, with each game's cabinet.
#[derive(SystemParam)]
pub(crate) struct Arcade<'w> {
    mid_end: Res<'w, MidEnd>,
    cabinets: Res<'w, Cabinets>,
}

impl std::ops::Deref for Arcade<'_> {
    type Target = MidEnd;

    fn deref(&self) -> &MidEnd {
        &self.mid_end
    }
}

impl Arcade<'_> {
    /// From left to right.
    pub(crate) fn cabinets(&self) -> Vec<&Cabinet> {
        self.catalog().entries().iter().map(|game| &self.cabinets[game.name()]).collect()
    }

    pub(crate) fn cabinet(&self, game: &str) -> Option<&Cabinet> {
        self.cabinets.get(game)
    }

    /// The card that the player stands at.
    pub(crate) fn selected(&self) -> Option<(Card, &Cabinet)> {
        self.selection().map(|card| (card, &self.cabinets[card.game]))
    }

    /// The run that fills the window.
    pub(crate) fn on_stage(&self) -> Option<(&dyn pentacade_catalog::Run, &Cabinet)> {
        self.main_sight().map(|sight| (sight.run, self.cabinets.of(sight)))
    }
}
