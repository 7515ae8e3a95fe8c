//! Keeps Bevy's [`InputFocus`] on the right widget while pages are laid out again.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{Activate, Button};

use super::pressing::Pressable;
use super::screen::Screen;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Refocus>();
    app.add_observer(follow_pointer).add_observer(follow_press).add_observer(remember);
    app.add_systems(Update, forget.run_if(state_changed::<Screen>).in_set(Step::Input));
    app.add_systems(Update, refocus.after(Step::Build).before(Step::Draw));
}

/// Makes a widget one that can have the focus. It keeps this name when its screen is laid out again.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Pressable, Button)]
pub struct Focusable(pub &'static str, pub usize);

/// Marks the widget that has the focus when no other does.
// Bevy's `AutoFocus` would take the focus back each time that the page is laid out again.
#[derive(Component)]
pub struct FirstFocus;

/// A row of a list. Moving the focus to it presses it, and hovering does not.
// Bevy's `ListBox` keeps the focus itself, and moves among its rows by keys that cannot be bound.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum ListRow {
    Chosen,
    Other,
}

/// The name of the widget that the focus goes back to.
#[derive(Resource, Default)]
pub(super) struct Refocus(pub(super) Option<Focusable>);

pub(super) fn forget(mut refocus: ResMut<Refocus>) {
    refocus.0 = None;
}

fn remember(
    removed: On<Remove, Focusable>,
    (widgets, focus): (Query<&Focusable>, Res<InputFocus>),
    mut refocus: ResMut<Refocus>,
) {
    if focus.get() == Some(removed.entity) {
        refocus.0 = widgets.get(removed.entity).ok().copied();
    }
}

fn refocus(
    widgets: Query<(Entity, &Focusable, Has<FirstFocus>, Option<&ListRow>)>,
    holders: Query<(), Or<(With<Focusable>, With<EditableText>)>>,
    refocus: Res<Refocus>,
    mut focus: ResMut<InputFocus>,
) {
    if focus.get().is_some_and(|focused| holders.contains(focused)) {
        return;
    }
    // In a list the focus is always on the chosen row, which has the first focus.
    let mut open = widgets.iter().filter(|(.., row)| *row != Some(&ListRow::Other));
    let same = open.find(|(_, name, ..)| refocus.0 == Some(**name));
    match same.or_else(|| widgets.iter().find(|(_, _, is_first, _)| *is_first)) {
        Some((widget, ..)) => focus.set(widget, FocusCause::Navigated),
        None if focus.get().is_some() => focus.clear(),
        None => {}
    }
}

/// On a move and not on entry, or a resting pointer would take the focus of each new screen.
fn follow_pointer(
    moved: On<Pointer<Move>>,
    widgets: Query<(), (With<Focusable>, Without<ListRow>)>,
    mut focus: ResMut<InputFocus>,
) {
    if widgets.contains(moved.entity) && focus.get() != Some(moved.entity) {
        focus.set(moved.entity, FocusCause::Pressed);
    }
}

fn follow_press(
    pressed: On<Activate>,
    widgets: Query<(), With<Focusable>>,
    mut focus: ResMut<InputFocus>,
) {
    if widgets.contains(pressed.entity) {
        focus.set(pressed.entity, FocusCause::Pressed);
    }
}
