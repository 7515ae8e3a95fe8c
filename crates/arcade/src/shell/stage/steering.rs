//! Sends the players' keys and buttons to the run that they steer.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use pentacade_core::{Action, Control, MatchKind, Player, Stick};
use pentacade_front::{Command, MatchCommand, Sight, Steer};

use super::cabinet::Cabinets;
use super::mid_end::{Ask, MidEnd};
use super::seen::ViewPress;
use super::stages::{MainStage, Staged, Steered};
use crate::shell::input::devices::{Button, Change, Held, Pads};
use crate::shell::input::menu::MenuInput;
use crate::shell::input::scheme::{Purpose, Scheme};
use crate::shell::look::settings::Settings;
use crate::shell::step::Step;

/// A stick at rest is never quite still.
const DEAD_ZONE: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RunKey>().add_message::<ViewPress>().add_message::<Tap>();
    app.register_required_components::<Steered, Hands>();
    app.add_systems(Update, (steer, tilt, tap).chain().in_set(Step::Route).after(MenuInput));
}

/// What the players are doing to a steered stage.
#[derive(Component, Default)]
pub(super) struct Hands {
    down: Vec<Down>,
    pub(super) is_pointing: bool,
}

/// A button, and the action that it pressed, which is the one that it releases.
struct Down {
    button: Button,
    player: Player,
    action: u8,
}

impl Hands {
    /// Two buttons may share an action, which is then down until both are up.
    pub(super) fn press(
        &mut self,
        run: &mut dyn Steer,
        button: Button,
        player: Player,
        press: Control<u8>,
    ) {
        let (Control::Press(action) | Control::Held { action, .. }) = press else { return };
        if self.holds(player, action) {
            run.send(player, Control::Release(action));
        }
        self.down.push(Down { button, player, action });
        run.send(player, press);
    }

    pub(super) fn release(&mut self, run: &mut dyn Steer, button: Button) {
        let Some(index) = self.down.iter().position(|down| down.button == button) else { return };
        let Down { player, action, .. } = self.down.remove(index);
        if !self.holds(player, action) {
            run.send(player, Control::Release(action));
        }
    }

    fn holds(&self, player: Player, action: u8) -> bool {
        self.down.iter().any(|down| (down.player, down.action) == (player, action))
    }
}

/// Put on a stage, this swaps each action for another before it is recorded.
#[derive(Component, PartialEq)]
pub struct ActionMap(Vec<(u8, u8)>);

impl ActionMap {
    /// The map that `swap` makes.
    pub fn of<A: Action>(swap: impl Fn(A) -> A) -> Self {
        Self(A::ALL.iter().map(|&action| (action.number(), swap(action).number())).collect())
    }

    pub(super) fn swap(&self, action: u8) -> u8 {
        self.0.iter().find(|(from, _)| *from == action).map_or(action, |(_, to)| *to)
    }
}

/// Presses and releases an action, as a view's own controls may need to.
#[derive(Message, Clone, Copy, Debug)]
pub struct Tap(u8, Player);

impl Tap {
    /// The first player's tap of `action`, which must be one of the steered run's.
    pub fn of(action: impl Action) -> Self {
        Self(action.number(), Player::ONE)
    }

    /// The same by another of the people at this machine's controls, counted from the first.
    pub fn by(self, player: Player) -> Self {
        Self(self.0, player)
    }
}

/// A game's pause or retry key was pressed, or the key for X-ray.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunKey {
    Pause,
    Retry,
    Xray,
}

/// Finds whose a button is, and what it does.
#[derive(SystemParam)]
struct Router<'w> {
    cabinets: Res<'w, Cabinets>,
    settings: Res<'w, Settings>,
    pads: Res<'w, Pads>,
}

impl Router<'_> {
    fn is_xray(&self, button: Button) -> bool {
        let purpose = |it| Scheme::menus().purpose(&self.settings, (Player::ONE, &[]), it);
        button.trigger().and_then(purpose) == Some(Purpose::Xray)
    }

    fn route(
        &self,
        run: Sight,
        map: Option<&ActionMap>,
        button: Button,
    ) -> Option<(Player, Purpose)> {
        let (cabinet, people) = (self.cabinets.of(run), at_controls(run.people()));
        let player = match button {
            Button::Key(key) => cabinet.scheme.owner_of(&self.settings, &people, key)?,
            Button::Stick(..) if cabinet.view.takes_stick() => return None,
            Button::Pad(pad, _) | Button::Stick(pad, _) => self.pads.player(pad, &people),
            Button::Mouse(_) | Button::Finger(_) => return None,
        };
        let idle = cabinet.view.idle_controls(run.run);
        let purpose =
            |player| cabinet.scheme.purpose(&self.settings, (player, idle), button.trigger()?);
        let for_anyone = purpose(Player::ONE).filter(|purpose| purpose.is_for_anyone());
        Some(match purpose(player).or(for_anyone)? {
            Purpose::Action(action) => {
                (player, Purpose::Action(map.map_or(action, |map| map.swap(action))))
            }
            other => (player, other),
        })
    }
}

/// The seat in the run on stage of one of the players at the controls.
pub(crate) fn seat_of(player: Player, mid_end: &MidEnd) -> Player {
    let bout = mid_end.bout().filter(|_| mid_end.xray().is_none());
    let shared = bout.filter(|bout| bout.table().kind() == MatchKind::Shared);
    shared
        .and_then(|bout| bout.own().get(player.index()).copied())
        .map_or(player, |id| Player(id.0))
}

/// The players at the controls. Whoever watches bots has the first player's keys.
pub(crate) fn at_controls(people: Vec<Player>) -> Vec<Player> {
    let others = people.into_iter().filter(|&player| player != Player::ONE);
    [Player::ONE].into_iter().chain(others).collect()
}

type Listening =
    (Entity, &'static mut Staged, Option<&'static mut Hands>, Option<&'static ActionMap>);

fn steer(
    mut commands: Commands,
    mut changes: MessageReader<Change>,
    mut stages: Query<Listening, Or<(With<Steered>, With<MainStage>)>>,
    mut mid_end: ResMut<MidEnd>,
    (router, held, time): (Router, Res<Held>, Res<Time<Real>>),
) {
    let listening = stages.iter_mut().max_by_key(|(_, _, hands, _)| hands.is_some());
    let Some((stage, mut staged, mut hands, map)) = listening else { return changes.clear() };
    if let Some(hands) = hands.as_mut().filter(|hands| hands.is_added())
        && let Some(run) = staged.steered(&mut mid_end)
    {
        let frame_start = time.elapsed() - time.delta();
        for &(button, since) in held.iter().filter(|(_, since)| *since < frame_start) {
            if let Some((player, Purpose::Action(action))) = router.route(run.sight(), map, button)
            {
                let ticks = ticks_in(frame_start - since, run.sight());
                hands.press(run, button, player, Control::Held { action, ticks });
            }
        }
    }
    for &Change { button, state } in changes.read() {
        let routed = router.route(staged.run(&mid_end), map, button).filter(|_| state.is_pressed());
        // While a game is being played, its own use for a button comes first.
        if state.is_pressed() && router.is_xray(button) && (routed.is_none() || hands.is_none()) {
            commands.write_message(RunKey::Xray);
            continue;
        }
        // X-ray at rest is worked by the menus' keys, which a view may have uses for too.
        let routed = routed.filter(|_| hands.is_some() || mid_end.xray().is_none());
        match (routed, hands.as_mut().zip(staged.steered(&mut mid_end))) {
            (Some((_, Purpose::Pause)), _) => _ = commands.write_message(RunKey::Pause),
            (Some((_, Purpose::Retry)), _) => _ = commands.write_message(RunKey::Retry),
            (Some((player, Purpose::Target)), _) => {
                commands.write_message(Ask(Command::Match(MatchCommand::NextTargeting(player))));
            }
            (Some((_, purpose @ Purpose::Command(_))), _) => {
                commands.write_message(ViewPress { stage, purpose });
            }
            (Some((player, Purpose::Action(action))), Some((hands, run))) => {
                let ends_aim = router.cabinets.of(run.sight()).view.ends_aim(action);
                if ends_aim && std::mem::take(&mut hands.is_pointing) {
                    run.send(player, Control::StopAiming);
                }
                hands.press(run, button, player, Control::Press(action));
                commands.write_message(ViewPress { stage, purpose: Purpose::Action(action) });
            }
            (_, Some((hands, run))) if !state.is_pressed() => hands.release(run, button),
            _ => {}
        }
    }
}

fn ticks_in(time: Duration, run: Sight) -> u16 {
    (time.as_secs_f64() * f64::from(run.tick_rate().hertz())).round() as u16
}

fn tilt(
    stage: Single<(&mut Staged, &mut Hands)>,
    (mut mid_end, cabinets): (ResMut<MidEnd>, Res<Cabinets>),
    (gamepads, pads): (Query<(Entity, &Gamepad)>, Res<Pads>),
    mut was_aiming: Local<bool>,
) {
    let (mut staged, mut hands) = stage.into_inner();
    let Some(run) = staged.steered(&mut mid_end) else { return };
    let view = &cabinets.of(run.sight()).view;
    if !view.takes_stick() || gamepads.is_empty() {
        return;
    }
    let people = at_controls(run.sight().people());
    let furthest = |player, stick: fn(&Gamepad) -> Vec2| {
        let own = gamepads.iter().filter(|&(pad, _)| pads.player(pad, &people) == player);
        let tilts = own.map(|(_, pad)| stick(pad)).filter(|tilt| tilt.length() > DEAD_ZONE);
        tilts.max_by(|a, b| a.length().total_cmp(&b.length()))
    };
    let [left, right] =
        [Gamepad::left_stick, Gamepad::right_stick].map(|it| furthest(Player::ONE, it));
    let aim = right.and_then(|right| view.aim_along(right));
    let drops_pointer = left.or(right).is_some() && std::mem::take(&mut hands.is_pointing);
    if (std::mem::replace(&mut *was_aiming, aim.is_some()) && aim.is_none()) || drops_pointer {
        run.send(Player::ONE, Control::StopAiming);
    }
    aim.into_iter().for_each(|aim| run.send(Player::ONE, Control::Aim(aim)));
    for &player in &people {
        let [x, y] = furthest(player, Gamepad::left_stick).unwrap_or_default().to_array();
        run.send(player, Control::Stick(Stick::from_axes(x, y)));
    }
}

fn tap(
    mut taps: MessageReader<Tap>,
    mut stages: Query<&mut Staged, With<Steered>>,
    mut mid_end: ResMut<MidEnd>,
) {
    for &Tap(action, player) in taps.read() {
        let Ok(mut staged) = stages.single_mut() else { continue };
        if let Some(run) = staged.steered(&mut mid_end) {
            run.send(player, Control::Press(action));
            run.send(player, Control::Release(action));
        }
    }
}
