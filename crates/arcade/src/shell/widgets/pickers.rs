//! Rows that pick one value of several.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::{Activate, RadioButton, RadioGroup};

use super::focus::Focusable;
use super::page::Ui;
use super::panels::Resting;
use super::pressing::{Pressable, Repeats, writer};
use crate::shell::look::draw::font::{Type, letters_wide};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, INK, OUTLINE, PAPER, SAND};

const SEGMENT: Type = Type::BUTTON.sized(18.0);
/// About how wide a letter is, as a share of its size.
const LETTER_WIDTH: f32 = 0.555;

const PHONE_WIDTH: f32 = 216.0;
const MOST_SEGMENTS: usize = 5;

/// The widgets that the left and right keys press while this one has the focus.
#[derive(Component)]
pub(crate) struct Picker {
    pub(super) previous: Option<Entity>,
    pub(super) next: Option<Entity>,
}

/// Marks a picker on which the confirm key triggers [`Confirmed`], where it would pick the next value.
#[derive(Component)]
pub(super) struct Confirms;

#[derive(EntityEvent)]
pub(super) struct Confirmed {
    pub(super) entity: Entity,
}

/// A labelled row that holds a picker.
pub struct PickerRow<'a> {
    row: Ui<'a>,
    label: String,
    width: f32,
    most_segments: usize,
}

impl Ui<'_> {
    /// Makes the confirm key write a message while this picker has the focus.
    pub(crate) fn confirms<M: Message + Clone>(mut self, message: M) -> Self {
        self.commands.entity(self.entity).observe(writer::<Confirmed, M>(message));
        self.with(Confirms)
    }

    /// Adds a bar of radio buttons, each laid out by `node`. Returns them.
    pub(crate) fn segments<M: Message + Clone>(
        &mut self,
        (bar, node): (Node, Node),
        labels: &[String],
        chosen: usize,
        pick: impl Fn(usize) -> M,
    ) -> Vec<Entity> {
        let bar = Node { border: UiRect::all(px(OUTLINE)), ..bar }.padded(3.0, 0.0).rounded(16.0);
        let mut bar = self.add((bar, RadioGroup, BackgroundColor(PAPER), BorderColor::all(INK)));
        let segment = |(index, label): (usize, &String)| {
            let (fill, ink) = if index == chosen { (INK, CREAM) } else { (Color::NONE, INK) };
            let look = (node.clone().centred().rounded(10.0), BackgroundColor(fill));
            let mut segment = bar.add((look, RadioButton, Pressable)).with(Pickable::default());
            segment.text(label, SEGMENT.colored(ink));
            let mut segment = segment.commands.entity(segment.entity);
            segment
                .insert_if(Checked, || index == chosen)
                .observe(writer::<Activate, M>(pick(index)))
                .id()
        };
        labels.iter().enumerate().map(segment).collect()
    }

    /// Adds a labelled row, whose picker will be `width` wide.
    pub fn picker(&mut self, name: Focusable, label: String, width: f32) -> PickerRow<'_> {
        let form = self.form;
        let node = row(8.0).spread().tall(form.desk_or_phone(56.0, 62.0)).rounded(16.0);
        let node = Node { padding: UiRect::new(px(10), px(4), px(0), px(0)), ..node };
        let mut row = self.add((node, name, Resting(Color::NONE))).pressable();
        row.label(&label, Type::BUTTON.sized(form.desk_or_phone(24.0, 18.0)));
        PickerRow {
            row,
            label,
            width: form.desk_or_phone(width, width.min(PHONE_WIDTH)),
            most_segments: MOST_SEGMENTS,
        }
    }

    /// The same with a label only for a screen reader, and room for any number of segments.
    pub(crate) fn bare_picker(
        &mut self,
        name: Focusable,
        label: String,
        width: f32,
    ) -> PickerRow<'_> {
        let node = Node { flex_shrink: 0.0, ..row(0.0) }.centred().padded(4.0, 0.0).rounded(19.0);
        let height = self.form.desk_or_phone(56.0, 62.0);
        let row = self.add((node.tall(height), name, Resting(Color::NONE))).pressable();
        PickerRow { row, label, width, most_segments: usize::MAX }
    }

    /// The same with a small label over it, for a narrow panel.
    pub(crate) fn picker_under_label(
        &mut self,
        name: Focusable,
        label: String,
        width: f32,
    ) -> PickerRow<'_> {
        let node = column(3.0).padded(9.0, 3.0).tall(82.0).rounded(16.0);
        let mut row = self.add((node, name, Resting(Color::NONE))).pressable();
        row.text(&label, Type::LABEL);
        PickerRow { row, label, width, most_segments: MOST_SEGMENTS }
    }
}

impl<'a> PickerRow<'a> {
    /// Shows every choice side by side, or one at a time if they do not fit.
    pub fn choices<M: Message + Clone>(
        mut self,
        labels: &[String],
        chosen: usize,
        pick: impl Fn(usize) -> M,
    ) -> Ui<'a> {
        let (least, height) = self.row.form.desk_or_phone((0.0, 36.0), (52.0, 46.0));
        let letter = SEGMENT.legible("", self.row.settings).size * LETTER_WIDTH;
        let needed = |label: &String| (letters_wide(label) * letter + 14.0).max(least);
        let next = Some(chosen + 1).filter(|&next| next < labels.len());
        if labels.len() > self.most_segments || labels.iter().map(needed).sum::<f32>() > self.width
        {
            return self.stepper(
                &labels[chosen],
                chosen.checked_sub(1).map(&pick),
                next.map(&pick),
            );
        }
        let nodes =
            (row(0.0).wide(self.width).tall(height + 12.0), row(0.0).tall(height).growing());
        let segments = self.row.segments(nodes, labels, chosen, pick);
        let [previous, next] = [chosen.checked_sub(1), next].map(|place| Some(segments[place?]));
        self.finish(labels.get(chosen).map_or("", String::as_str), Picker { previous, next })
    }

    /// Shows a value between a minus and a plus, which send these messages.
    // Bevy has no such widget: its slider is for numbers, and these values may be names.
    pub fn stepper<M: Message + Clone>(
        mut self,
        value: &str,
        less: Option<M>,
        more: Option<M>,
    ) -> Ui<'a> {
        let node = row(0.0).wide(self.width).tall(48.0).rounded(16.0);
        let mut bar = self.row.add((node, BackgroundColor(PAPER)));
        let step = |bar: &mut Ui, icon, label, message: Option<M>| {
            let color = if message.is_some() { Color::WHITE } else { SAND };
            let height = bar.form.desk_or_phone(50.0, 56.0);
            let button = bar.button(Node::default().wide(48.0).tall(height), color, icon, "");
            message.map(|message| button.sends(message).labelled(label).with(Repeats).entity)
        };
        let previous = step(&mut bar, "ui-minus", "less", less);
        let size = (1.9 * (self.width - 104.0) / letters_wide(value)).clamp(16.0, 24.0).floor();
        let middle = Node { overflow: Overflow::clip(), ..row(0.0).centred().growing() };
        bar.add(Node { flex_basis: px(0), ..middle }).text(value, Type::BUTTON.sized(size));
        let next = step(&mut bar, "ui-plus", "more", more);
        self.finish(value, Picker { previous, next })
    }

    /// Shows off and on.
    pub fn toggle<M: Message + Clone>(mut self, is_on: bool, set: impl Fn(bool) -> M) -> Ui<'a> {
        self.width = self.row.form.desk_or_phone(self.width, 128.0);
        let labels = ["off", "on"].map(|message| self.row.words.get(message));
        self.choices(&labels, usize::from(is_on), |index| set(index == 1))
    }

    fn finish(self, value: &str, picker: Picker) -> Ui<'a> {
        let label = AccessibleLabel(format!("{} {value}", self.label).trim().to_owned());
        self.row.with((picker, AccessibilityNode(accesskit::Node::new(Role::Group)))).with(label)
    }
}
