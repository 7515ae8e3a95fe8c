//! Asks for a line of text, in Bevy's text field, which brings selection, the clipboard and input
//! methods with it.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::{AutoFocus, FocusedInput, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle};
use bevy::ui_widgets::SelectAllOnFocus;

use super::focus::{Focusable, Refocus};
use super::page::Page;
use crate::shell::input::devices::{Button, Change};
use crate::shell::input::menu::TakesKeys;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{GOLD, INK, OUTLINE};
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AskForText>().add_message::<TextEntered>().add_message::<Close>();
    app.add_systems(Update, (cancel_by_gamepad, close).chain().in_set(Step::Respond));
    app.add_systems(Update, open.in_set(Step::Build));
}

/// Opens the dialog. If the player confirms, a [`TextEntered`] follows.
#[derive(Message, Clone)]
pub(crate) struct AskForText {
    /// The name of a message.
    pub(crate) question: &'static str,
    pub(crate) text: String,
    pub(crate) most_characters: usize,
}

#[derive(Message)]
pub(crate) struct TextEntered {
    pub(crate) question: &'static str,
    pub(crate) text: String,
}

#[derive(Message, Clone, Copy, PartialEq)]
enum Close {
    Confirm,
    Cancel,
}

#[derive(Component)]
#[require(TakesKeys)]
struct Dialog {
    question: &'static str,
}

fn open(
    mut asks: MessageReader<AskForText>,
    mut page: Page,
    (focus, names, mut refocus): (Res<InputFocus>, Query<&Focusable>, ResMut<Refocus>),
    mut keys: ResMut<Messages<KeyboardInput>>,
) {
    let Some(ask) = asks.read().last() else { return };
    let mut ui = page.open().with(GlobalZIndex(5));
    let question = ui.words.get(ask.question);
    if let Some(ask_the_system) = crate::platform::ASK_FOR_TEXT {
        ask_the_system(&question, &ask.text)
            .map(|text| ui.commands.write_message(TextEntered { question: ask.question, text }));
        return;
    }
    // The key that opened the dialog must not be typed into it.
    keys.clear();
    refocus.0 = focus.get().and_then(|focused| names.get(focused).ok()).copied();

    let mut dialog =
        ui.add((Node::default().covering().centred(), Dialog { question: ask.question }));
    dialog.veil().sends(Close::Cancel).labelled("cancel");
    let width = (dialog.form.size.x - 16.0).min(560.0);
    let mut panel =
        dialog.panel(Node::default().wide(width), column(14.0).padded(20.0, 16.0)).pressable();
    panel.text(&question, Type::BUTTON);
    let node = Node { border: UiRect::all(px(OUTLINE)), ..default() }.padded(12.0, 8.0);
    let field =
        EditableText { max_characters: Some(ask.most_characters), ..EditableText::new(&ask.text) };
    let cursor = TextCursorStyle { color: INK, selection_color: GOLD, ..default() };
    let look = (node.rounded(12.0), BackgroundColor(Color::WHITE), BorderColor::all(INK), cursor);
    let field = panel
        .add((field, look, Type::BUTTON.components(), TextLayout::no_wrap(), SelectAllOnFocus))
        .with((EditableTextFilter::new(|character| !character.is_control()), Pickable::default()))
        .with(AccessibilityNode(accesskit::Node::new(Role::TextInput)))
        .with((AccessibleLabel(question), AutoFocus))
        .entity;
    panel.commands.entity(field).observe(close_by_key);
    let (mut buttons, half) = (panel.add(row(12.0)), || Node { flex_basis: px(0), ..default() });
    buttons.button(half().growing().tall(56.0), Color::WHITE, "", "cancel").sends(Close::Cancel);
    buttons.button(half().growing().tall(56.0), GOLD, "", "ok").sends(Close::Confirm);
}

/// While an input method is composing, these two keys are its own.
fn close_by_key(
    key: On<FocusedInput<KeyboardInput>>,
    fields: Query<&EditableText>,
    mut closes: MessageWriter<Close>,
) {
    let is_composing = fields.get(key.focused_entity).is_ok_and(EditableText::is_composing);
    if key.input.state.is_pressed() && !key.input.repeat && !is_composing {
        closes.write_batch(match key.input.logical_key {
            Key::Enter => Some(Close::Confirm),
            Key::Escape => Some(Close::Cancel),
            _ => None,
        });
    }
}

/// A gamepad cannot type, but it must be able to leave.
fn cancel_by_gamepad(mut changes: MessageReader<Change>, mut closes: MessageWriter<Close>) {
    let is_pad = |change: &&Change| matches!(change.button, Button::Pad(..));
    if changes.read().filter(is_pad).any(|change| change.state.is_pressed()) {
        closes.write(Close::Cancel);
    }
}

fn close(
    mut commands: Commands,
    (mut closes, mut closing): (MessageReader<Close>, Local<Option<Close>>),
    (dialogs, fields): (Query<(Entity, &Dialog)>, Query<&EditableText>),
    parents: Query<&ChildOf>,
) {
    *closing = closes.read().last().copied().or(*closing).filter(|_| !dialogs.is_empty());
    let (Ok((dialog, &Dialog { question })), Ok(field)) = (dialogs.single(), fields.single())
    else {
        return;
    };
    // What was typed in this frame is not in the text until the next.
    let Some(how) = closing.take_if(|_| field.pending_edits.is_empty()) else { return };
    if how == Close::Confirm {
        commands.write_message(TextEntered { question, text: field.value().to_string() });
    }
    commands.entity(parents.root_ancestor(dialog)).despawn();
}
