//! Names every widget for a screen reader, and does what one asks.

use accesskit::{Action, Role};
use bevy::a11y::ActionRequest;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, SetSliderValue, SliderValueChange};

use super::focus::Focusable;
use super::pressing::Pressable;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Update, act.in_set(Step::Route));
    app.add_systems(Update, describe.in_set(Step::Draw));
}

/// A widget that was given no label is called by what is written on it.
fn describe(
    mut commands: Commands,
    mut widgets: Query<
        (Entity, &mut bevy::a11y::AccessibilityNode, Has<AccessibleLabel>, Has<Focusable>),
        Added<Pressable>,
    >,
    (children, texts): (Query<&Children>, Query<&Text>),
) {
    for (widget, mut node, has_label, is_focusable) in &mut widgets {
        // A label that came first has made a node with no role, which `Button` leaves as it is.
        if node.role() == Role::Unknown {
            node.set_role(Role::Button);
        }
        node.add_action(Action::Click);
        if is_focusable {
            node.add_action(Action::Focus);
        }
        if !has_label {
            let written = texts.iter_many(children.iter_descendants_depth_first(widget));
            let written: Vec<_> =
                written.map(|text| text.as_str()).filter(|text| !text.is_empty()).collect();
            commands.entity(widget).try_insert(AccessibleLabel(written.join(", ")));
        }
    }
}

fn act(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    widgets: Query<Has<Focusable>, With<Pressable>>,
    mut focus: ResMut<InputFocus>,
) {
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        let slide =
            |steps| SetSliderValue { entity, change: SliderValueChange::RelativeStep(steps) };
        match (request.action, widgets.get(entity)) {
            (Action::Click, Ok(_)) => commands.trigger(Activate { entity }),
            (Action::Focus, Ok(true)) => focus.set(entity, FocusCause::Navigated),
            (Action::Increment, _) => commands.trigger(slide(1.0)),
            (Action::Decrement, _) => commands.trigger(slide(-1.0)),
            _ => {}
        }
    }
}
