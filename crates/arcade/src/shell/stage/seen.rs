//! How a view's systems read the run that an entity belongs to.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use pentacade_core::{Action, Entrant, EntrantId, Game, MatchKind, Player, Seat};

use super::cabinet::Cabinets;
use super::marks::Marks;
use super::mid_end::MidEnd;
use super::stages::{Audible, Staged};
use super::view::{GameView, Switch};
use crate::shell::input::devices::Device;
use crate::shell::input::scheme::{Purpose, Scheme};
use crate::shell::look::settings::Settings;
use crate::shell::look::words::Words;
use crate::shell::widgets::hints::Whose;

/// The key or button of an action, or of one of a view's commands, was pressed.
#[derive(Message)]
pub(super) struct ViewPress {
    pub(super) stage: Entity,
    pub(super) purpose: Purpose,
}

/// Those of this frame, on their stage.
#[derive(Component)]
pub(super) struct ViewPresses<V: GameView> {
    commands: Vec<V::Command>,
    actions: Vec<<V::Game as Game>::Action>,
}

impl<V: GameView> Default for ViewPresses<V> {
    fn default() -> Self {
        Self { commands: Vec::new(), actions: Vec::new() }
    }
}

pub(super) fn collect_presses<V: GameView>(
    mut messages: MessageReader<ViewPress>,
    mut stages: Query<&mut ViewPresses<V>>,
) {
    stages.iter_mut().for_each(|mut presses| *presses = default());
    for &ViewPress { stage, purpose } in messages.read() {
        let Ok(mut presses) = stages.get_mut(stage) else { continue };
        match purpose {
            Purpose::Command(number) => presses.commands.extend(V::Command::from_number(number)),
            Purpose::Action(number) => {
                presses.actions.extend(<V::Game as Game>::Action::from_number(number));
            }
            _ => {}
        }
    }
}

/// Every run that `V` shows.
#[derive(SystemParam)]
pub struct Runs<'w, 's, V: GameView> {
    stages: Query<'w, 's, (&'static Staged, &'static ViewPresses<V>, Has<Audible>)>,
    marks: Query<'w, 's, &'static Marks>,
    parents: Query<'w, 's, &'static ChildOf>,
    mid_end: Res<'w, MidEnd>,
    words: Res<'w, Words>,
    settings: Res<'w, Settings>,
    cabinets: Res<'w, Cabinets>,
    device: Res<'w, Device>,
}

impl<V: GameView> Runs<'_, '_, V> {
    /// The run on whose stage `part` was spawned.
    pub fn of(&self, part: Entity) -> Seen<'_, V> {
        let stage = self.parents.root_ancestor(part);
        let (staged, presses, is_main) =
            self.stages.get(stage).expect("a view's part is on its own stage");
        let sight = staged.run(&self.mid_end);
        let run = sight.run;
        let is_shared = |kind| is_main && kind == MatchKind::Shared;
        let company = match self.mid_end.viewer() {
            None if self.mid_end.xray().is_some() => None,
            Some(viewer) => viewer
                .contest()
                .filter(|contest| is_shared(contest.kind))
                .map(|contest| (&contest.entrants[..], std::slice::from_ref(&contest.own))),
            None => self
                .mid_end
                .bout()
                .filter(|bout| is_shared(bout.table().kind()))
                .map(|bout| (bout.table().entrants(), bout.own())),
        };
        Seen {
            stage,
            game: run.game().expect("a view is given runs of its own game"),
            events: run.events::<V::Game>(),
            commands: &presses.commands,
            presses: &presses.actions,
            seats: run.seats(),
            blend: sight.blend,
            elapsed: run.elapsed(),
            has_jumped: sight.has_jumped,
            is_main,
            is_reviewed: self.mid_end.review().is_some(),
            marks: self.marks.get(stage).ok(),
            words: &self.words,
            settings: &self.settings,
            scheme: &self.cabinets.of(sight).scheme,
            device: *self.device,
            company,
        }
    }
}

/// A run as it stands in this frame.
#[non_exhaustive]
pub struct Seen<'a, V: GameView> {
    /// Its stage.
    pub stage: Entity,
    /// Its state.
    pub game: &'a V::Game,
    /// What happened in this frame's ticks, in order.
    pub events: &'a [<V::Game as Game>::Event],
    /// The view's own buttons that were pressed in this frame.
    pub commands: &'a [V::Command],
    /// The actions whose keys or gamepad buttons were pressed in this frame.
    pub presses: &'a [<V::Game as Game>::Action],
    /// Who plays.
    pub seats: &'a [Seat],
    /// How far the display is from the latest tick to the next, from 0 to 1.
    pub blend: f32,
    /// The time played.
    pub elapsed: Duration,
    /// Whether it was moved to another moment in this frame, so that nothing should glide there.
    pub has_jumped: bool,
    /// Whether it is the run being played or watched, and not a preview.
    pub is_main: bool,
    /// Whether it is shown in a review, as its board alone.
    pub is_reviewed: bool,
    /// What a review marks on it. A view then leaves out whatever would be taken for a mark, such
    /// as the piece in play and its ghost.
    pub marks: Option<&'a Marks>,
    /// The messages.
    pub words: &'a Words,
    settings: &'a Settings,
    scheme: &'a Scheme,
    device: Device,
    /// In a world that a match shares: who has each seat, and which are played here.
    company: Option<(&'a [Entrant], &'a [EntrantId])>,
}

impl<V: GameView> Seen<'_, V> {
    /// The name of the first player's key or button for an action, on the device in use.
    pub fn button_name(&self, action: <V::Game as Game>::Action) -> Option<String> {
        let trigger = Whose::alone(self.scheme).trigger(
            Purpose::Action(action.number()),
            self.settings,
            self.device,
        );
        trigger.map(|trigger| trigger.label(self.words))
    }

    /// Whether someone at this machine has a seat.
    pub fn is_own(&self, player: Player) -> bool {
        match self.company {
            Some((_, own)) => own.contains(&EntrantId(player.0)),
            None => self.seats.get(player.index()) == Some(&Seat::Person),
        }
    }

    /// The name of whoever has a seat in a world that a match shares.
    pub fn name_in_match(&self, player: Player) -> Option<String> {
        Some(self.words.name(&self.company?.0.get(player.index())?.name))
    }

    /// Whether the player has turned a switch on.
    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.is_on(switch.0)
    }

    /// Whether the player wants anything more than fades and warnings.
    pub fn allows_motion(&self) -> bool {
        !self.settings.display.reduced_motion
    }
}
