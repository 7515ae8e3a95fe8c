//! The fonts for what Baloo lacks: two small ones for the messages, and a large one for names.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy::text::{EditableText, FontCx};
use fontique::{Blob, CharmapIndex, FamilyId, Script};
use pentacade_front::Language;

use super::Prepare;
use crate::platform::everyday_font;
use crate::shell::look::words::Words;

/// Adds the Japanese font and the Chinese one.
pub(super) fn add(app: &mut App, fonts: [Font; 2]) {
    let mut context = app.world_mut().resource_mut::<FontCx>();
    let small = fonts.map(|font| Fallback::register(&mut context, font.data));
    app.insert_resource(Fallbacks { small, everyday: Everyday::Unasked });
    let order = order.run_if(resource_changed::<Words>.or_eager(resource_changed::<Fallbacks>));
    app.add_systems(Update, (ask, receive, order).chain().in_set(Prepare::Density));
}

pub(super) fn is_ideographic(character: char) -> bool {
    character >= '\u{2e80}'
}

#[derive(Resource)]
struct Fallbacks {
    small: [Fallback; 2],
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
    fn register(context: &mut FontCx, data: Blob<u8>) -> Self {
        let (family, faces) = context.collection.register_fonts(data.clone(), None).remove(0);
        Self { family, characters: faces[0].charmap_index(), data }
    }

    fn has(&self, character: char) -> bool {
        self.characters.charmap(self.data.data()).is_some_and(|map| map.map(character).is_some())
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
        && (!fields.is_empty() || texts.iter().flat_map(|text| text.chars()).any(is_lacking))
    {
        fonts.everyday = Everyday::Coming(IoTaskPool::get().spawn(everyday_font()));
    }
}

fn receive(mut fonts: ResMut<Fallbacks>, mut context: ResMut<FontCx>, mut texts: Query<&mut Text>) {
    let Everyday::Coming(task) = &mut fonts.bypass_change_detection().everyday else { return };
    let Some(bytes) = check_ready(task) else { return };
    // A host may answer for a missing file with a page, in which there is no font.
    let families = bytes.map(|bytes| context.collection.register_fonts(bytes.into(), None));
    let family = families.into_iter().flatten().next();
    fonts.everyday = family.map_or(Everyday::Missing, |(family, _)| Everyday::Here(family));
    texts.iter_mut().for_each(|mut text| text.set_changed());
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
