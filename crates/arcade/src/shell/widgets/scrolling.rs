//! Bevy's scroll area, which also follows a finger and the focus, and keeps its place.

use bevy::camera::visibility::VisibilitySystems;
use bevy::input_focus::InputFocus;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb};

use super::focus::Focusable;
use super::page::Ui;
use super::panels::Slabs;
use super::screen::Screen;
use crate::shell::input::devices::Device;
use crate::shell::input::fingers::{Fingers, reach};
use crate::shell::look::layout::{Layout, column};
use crate::shell::look::theme::MUTED;
use crate::shell::step::Step;

const BAR_WIDTH: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Places>().add_observer(remember_place).add_observer(restore_place);
    let forget = |mut places: ResMut<Places>| places.0.clear();
    app.add_systems(Update, forget.run_if(state_changed::<Screen>).in_set(Step::Input));
    app.add_systems(Update, follow_focus.in_set(Step::Input));
    app.add_systems(Update, follow_fingers.in_set(Step::Route));
    app.add_systems(
        PostUpdate,
        show_bars.after(UiSystems::Layout).before(VisibilitySystems::VisibilityPropagate),
    );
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
        let mut frame = self.add(Node { flex_basis: px(0), ..column(0.0) }.growing());
        let area = frame.add((node, Scrolls(name))).with(Pickable::default()).entity;
        // In the padding of the panel around it.
        let track = Node { bottom: px(6), ..Node::default().at_right(-BAR_WIDTH - 1.0, 6.0) };
        let bar = Scrollbar::new(area, ControlOrientation::Vertical, 24.0);
        let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() };
        let mut track = frame.add((track.wide(BAR_WIDTH), bar, Visibility::Hidden));
        track.add((thumb, BackgroundColor(MUTED))).with(Pickable::default());
        self.at(area)
    }
}

fn show_bars(mut bars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (bar, mut visibility) in &mut bars {
        let has_more = |area: &ComputedNode| area.content_size().y > area.size().y + 1.0;
        let is_needed = areas.get(bar.target).is_ok_and(has_more);
        visibility.set_if_neq(if is_needed { Visibility::Inherited } else { Visibility::Hidden });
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
