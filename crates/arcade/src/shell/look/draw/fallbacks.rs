//! The fonts for what Baloo lacks: two small ones for the messages, and a large one for names.
//! Each is asked for when some text first needs it.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy::text::{EditableText, FontCx};
use fontique::{Blob, CharmapIndex, FamilyId, Script};
use pentacade_front::Language;

use super::Prepare;
use crate::platform::{everyday_font, message_fonts};
use crate::shell::look::words::Words;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Fallbacks { small: Vec::new(), everyday: Everyday::Unasked });
    let order = order.run_if(resource_changed::<Words>.or_eager(resource_changed::<Fallbacks>));
    let take_small = take_small.run_if(|fonts: Res<Fallbacks>| fonts.small.is_empty());
    let lay_out_again = lay_out_again.run_if(resource_changed::<Fallbacks>);
    let steps = (take_small, ask, receive, order, lay_out_again);
    app.add_systems(Update, steps.chain().after(Prepare::Assets));
}

pub(super) fn is_ideographic(character: char) -> bool {
    character >= '\u{2e80}'
}

#[derive(Resource)]
struct Fallbacks {
    /// The Japanese one and the Chinese one, or neither.
    small: Vec<Fallback>,
    everyday: Everyday,
}

enum Everyday {
    Unasked,
    Coming(Task<Option<Vec<u8>>>),
    Here(FamilyId),
    Missing,
}

struct Fallback {
    family: FamilyId,
    characters: CharmapIndex,
    data: Blob<u8>,
}

impl Fallback {
    /// A host may answer for a missing file with a page, in which there is no font.
    fn register(context: &mut FontCx, bytes: Vec<u8>) -> Option<Self> {
        let data = Blob::from(bytes);
        let (family, faces) = context.collection.register_fonts(data.clone(), None).pop()?;
        Some(Self { family, characters: faces.first()?.charmap_index(), data })
    }

    fn has(&self, character: char) -> bool {
        self.characters.charmap(self.data.data()).is_some_and(|map| map.map(character).is_some())
    }
}

fn take_small(
    (texts, captions): (Query<&Text, Changed<Text>>, Query<&Text2d, Changed<Text2d>>),
    fields: Query<(), With<EditableText>>,
    mut is_needed: Local<bool>,
    mut fonts: ResMut<Fallbacks>,
    mut context: ResMut<FontCx>,
) {
    let mut shown = texts.iter().map(|text| &text.0).chain(captions.iter().map(|text| &text.0));
    *is_needed |= !fields.is_empty() || shown.any(|text| text.chars().any(is_ideographic));
    if let Some(both) = is_needed.then(message_fonts).flatten() {
        let register = |bytes| Fallback::register(&mut context, bytes);
        fonts.small = both.into_iter().filter_map(register).collect();
    }
}

fn ask(
    (texts, fields): (Query<&Text, Changed<Text>>, Query<(), With<EditableText>>),
    mut fonts: ResMut<Fallbacks>,
) {
    let is_lacking = |character| {
        is_ideographic(character) && !fonts.small.iter().any(|font| font.has(character))
    };
    if matches!(fonts.everyday, Everyday::Unasked)
        && !fonts.small.is_empty()
        && (!fields.is_empty() || texts.iter().flat_map(|text| text.chars()).any(is_lacking))
    {
        fonts.everyday = Everyday::Coming(IoTaskPool::get().spawn(everyday_font()));
    }
}

fn receive(mut fonts: ResMut<Fallbacks>, mut context: ResMut<FontCx>) {
    let Everyday::Coming(task) = &mut fonts.bypass_change_detection().everyday else { return };
    let Some(bytes) = check_ready(task) else { return };
    let font = bytes.and_then(|bytes| Fallback::register(&mut context, bytes));
    fonts.everyday = font.map_or(Everyday::Missing, |font| Everyday::Here(font.family));
}

fn lay_out_again(mut texts: Query<&mut Text>, mut captions: Query<&mut Text2d>) {
    texts.iter_mut().for_each(|mut text| text.set_changed());
    captions.iter_mut().for_each(|mut text| text.set_changed());
}

/// The two languages draw some of the same characters differently, so the one in use comes first.
fn order(words: Res<Words>, fonts: Res<Fallbacks>, mut context: ResMut<FontCx>) {
    let mut order: Vec<_> = fonts.small.iter().map(|font| font.family).collect();
    if words.language() == Language::Chinese {
        order.reverse();
    }
    if let Everyday::Here(family) = fonts.everyday {
        order.push(family);
    }
    // Punctuation counts as part of the script beside it, or as Latin where it stands alone.
    for script in [b"Hani", b"Hira", b"Kana", b"Latn"] {
        context.collection.set_fallbacks(Script::from_bytes(*script), order.iter().copied());
    }
}
