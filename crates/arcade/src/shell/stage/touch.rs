//! Sends fingers to the run that is steered: each works the button or gesture that it began on.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use pentacade_core::{Control, Player, Stick};

use super::cabinet::Cabinets;
use super::mid_end::MidEnd;
use super::seen::ViewPress;
use super::stages::{MainStage, Staged};
use super::steering::{ActionMap, Hands, seat_of};
use super::view::controls::ClickKind;
use super::view::touch::Gesture;
use crate::shell::input::devices::Button;
use crate::shell::input::fingers::{End, Finger, Fingers, reach};
use crate::shell::input::scheme::Purpose;
use crate::shell::look::form::Form;
use crate::shell::step::Step;
use crate::shell::widgets::pressing::Pressable;

const SWIPE_LENGTH: f32 = 20.0;
/// A stick is at full tilt this far from its base, which then follows the finger.
pub(crate) const STICK_REACH: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grips>().init_resource::<FreeDrag>();
    app.add_systems(Update, (grip, play).chain().in_set(Step::Route));
}

/// Marks an on-screen button.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct PadButton(pub(crate) Purpose);

/// How far, in design pixels with y down, fingers that work nothing else have moved in this frame.
#[derive(Resource, Default)]
pub struct FreeDrag(pub Vec2);

/// What each finger works, by its id.
#[derive(Resource, Default, Deref)]
pub(crate) struct Grips(HashMap<u64, Grip>);

#[derive(Clone, Copy)]
pub(crate) enum Grip {
    /// `is_sent` once the run has heard of it, which is late if the finger came in the countdown.
    Button { button: PadButton, is_sent: bool },
    /// `base` is where the present swipe began, or the middle of a stick.
    Gesture { base: Vec2, last_swipe: Option<u8> },
}

type Bounds = (&'static ComputedNode, &'static UiGlobalTransform);

fn grip(
    fingers: Res<Fingers>,
    buttons: Query<(&PadButton, Bounds)>,
    widgets: Query<Bounds, With<Pressable>>,
    mut grips: ResMut<Grips>,
) {
    grips.0.retain(|id, _| fingers.iter().any(|finger| finger.id == *id && !finger.is_new));
    for finger in fingers.iter().filter(|finger| finger.is_new) {
        // A thumb cannot see the gaps between buttons.
        let is_under = |bounds| reach(bounds).inflate(4.0).contains(finger.start);
        if let Some((&button, _)) = buttons.iter().find(|button| is_under(button.1)) {
            grips.0.insert(finger.id, Grip::Button { button, is_sent: false });
        } else if !widgets.iter().any(is_under) {
            grips.0.insert(finger.id, Grip::Gesture { base: finger.start, last_swipe: None });
        }
    }
}

fn play(
    mut commands: MessageWriter<ViewPress>,
    stage: Single<
        (Entity, &mut Staged, Option<&mut Hands>, Option<&ActionMap>, &Transform),
        With<MainStage>,
    >,
    (mut mid_end, cabinets): (ResMut<MidEnd>, Res<Cabinets>),
    (fingers, form): (Res<Fingers>, Res<Form>),
    (mut grips, mut free): (ResMut<Grips>, ResMut<FreeDrag>),
) {
    let (stage, mut staged, mut hands, map, place) = stage.into_inner();
    let view = &cabinets.of(staged.run(&mid_end)).view;
    let on_stage = |point| {
        let point = form.on_stage(Rect::from_corners(point, point)).min;
        (point - place.translation.truncate()) / place.scale.x
    };
    let mapped = |action| map.map_or(action, |map| map.swap(action));
    let seat = seat_of(Player::ONE, &mid_end);
    free.0 = Vec2::ZERO;
    for finger in fingers.iter() {
        let Some(grip) = grips.0.get_mut(&finger.id) else { continue };
        let (button, gesture) =
            (Button::Finger(finger.id), view.pad(staged.run(&mid_end).run).gesture);
        match (grip, hands.as_deref_mut().zip(staged.steered(&mut mid_end))) {
            (Grip::Button { button: PadButton(purpose), is_sent }, Some((hands, run))) => {
                match (std::mem::replace(is_sent, true), *purpose) {
                    (false, Purpose::Action(action)) => {
                        hands.press(run, button, Player::ONE, Control::Press(mapped(action)));
                    }
                    (false, purpose @ Purpose::Command(_)) => {
                        _ = commands.write(ViewPress { stage, purpose })
                    }
                    _ => {}
                }
                if finger.end.is_some() {
                    hands.release(run, button);
                }
            }
            (Grip::Gesture { .. }, _) if matches!(gesture, Gesture::Free) => {
                free.0 += finger.motion()
            }
            (Grip::Gesture { base, last_swipe }, Some((hands, run))) => {
                let point = on_stage(finger.position());
                let mut taps = Vec::from_iter(
                    view.click(run.sight().run, seat, ClickKind::Tap, point)
                        .filter(|_| finger.is_tap()),
                );
                match gesture {
                    Gesture::Swipe(actions) => {
                        taps.extend(swipes(finger, base, last_swipe, actions))
                    }
                    Gesture::AimAndRelease(action) => {
                        view.aim_at(run.sight().run, seat, point)
                            .into_iter()
                            .for_each(|aim| run.send(Player::ONE, Control::Aim(aim)));
                        taps.extend((finger.end == Some(End::Lifted)).then_some(action));
                    }
                    Gesture::Stick => run.send(Player::ONE, Control::Stick(tilt(finger, base))),
                    Gesture::Free => {}
                }
                for action in taps {
                    hands.press(run, button, Player::ONE, Control::Press(mapped(action)));
                    hands.release(run, button);
                }
            }
            (_, None) => {}
        }
    }
}

/// The new directions that a finger has taken in this frame.
fn swipes(
    finger: &Finger,
    base: &mut Vec2,
    last: &mut Option<u8>,
    [left, up, down, right]: [u8; 4],
) -> Vec<u8> {
    let turn = |&point: &Vec2| {
        let stroke = Some(point - *base).filter(|stroke| stroke.length() >= SWIPE_LENGTH)?;
        *base = point;
        let ways = [(left, -stroke.x), (up, -stroke.y), (down, stroke.y), (right, stroke.x)];
        let (action, _) = ways.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        (last.replace(action) != Some(action)).then_some(action)
    };
    finger.path.iter().filter_map(turn).collect()
}

fn tilt(finger: &Finger, base: &mut Vec2) -> Stick {
    let offset = (finger.position() - *base).clamp_length_max(STICK_REACH);
    *base = finger.position() - offset;
    let tilt =
        if finger.end.is_none() && finger.has_strayed { offset / STICK_REACH } else { Vec2::ZERO };
    Stick::from_axes(tilt.x, -tilt.y)
}
