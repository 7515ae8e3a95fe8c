//! Bevy's scroll area, which also follows a finger and the focus, and keeps its place.

use bevy::input_focus::InputFocus;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui_widgets::{ScrollArea, ScrollIntoView};

use super::focus::Focusable;
use super::page::Ui;
use super::panels::Slabs;
use super::screen::Screen;
use crate::shell::input::devices::Device;
use crate::shell::input::fingers::{Fingers, reach};
use crate::shell::look::layout::Layout;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Places>().add_observer(remember_place).add_observer(restore_place);
    let forget = |mut places: ResMut<Places>| places.0.clear();
    app.add_systems(Update, forget.run_if(state_changed::<Screen>).in_set(Step::Input));
    app.add_systems(Update, follow_focus.in_set(Step::Input));
    app.add_systems(Update, follow_fingers.in_set(Step::Route));
}

/// The name by which a scroll area keeps its place when it is laid out again.
#[derive(Component)]
#[require(ScrollArea)]
struct Scrolls(&'static str);

#[derive(Resource, Default)]
struct Places(HashMap<&'static str, ScrollPosition>);

impl Ui<'_> {
    /// Adds a node that takes the room that is left, and scrolls if that is too little.
    pub fn scrolling(&mut self, name: &'static str, node: Node) -> Ui<'_> {
        let node = Node { overflow: Overflow::scroll_y(), flex_basis: px(0), ..node }.growing();
        self.add((node, Scrolls(name))).with(Pickable::default())
    }
}

fn remember_place(
    removed: On<Remove, Scrolls>,
    lists: Query<(&Scrolls, &ScrollPosition)>,
    mut places: ResMut<Places>,
) {
    if let Ok((Scrolls(name), place)) = lists.get(removed.entity) {
        places.0.insert(name, place.clone());
    }
}

fn restore_place(
    added: On<Add, Scrolls>,
    mut lists: Query<(&Scrolls, &mut ScrollPosition)>,
    places: Res<Places>,
) {
    if let Ok((Scrolls(name), mut place)) = lists.get_mut(added.entity) {
        *place = places.0.get(name).cloned().unwrap_or_default();
    }
}

/// A frame after the focus has moved, when its page has been laid out.
fn follow_focus(
    mut commands: Commands,
    (focus, device): (Res<InputFocus>, Res<Device>),
    (names, slabs): (Query<&Focusable>, Slabs),
    mut followed: Local<Option<Focusable>>,
) {
    let name = focus.get().and_then(|focused| names.get(focused).ok()).copied();
    let is_new = std::mem::replace(&mut *followed, name) != name;
    if let Some(focused) = focus.get().filter(|_| is_new && *device != Device::Touch) {
        commands.trigger(ScrollIntoView { entity: slabs.around(focused).unwrap_or(focused) });
    }
}

fn follow_fingers(
    mut lists: Query<(&mut ScrollPosition, &ComputedNode, &UiGlobalTransform), With<Scrolls>>,
    fingers: Res<Fingers>,
) {
    for finger in fingers.iter().filter(|finger| finger.has_strayed) {
        for (mut place, node, transform) in &mut lists {
            if reach((node, transform)).contains(finger.start) {
                let spare = (node.content_size().y - node.size().y).max(0.0);
                place.y =
                    (place.y - finger.motion().y).clamp(0.0, spare * node.inverse_scale_factor());
            }
        }
    }
}
