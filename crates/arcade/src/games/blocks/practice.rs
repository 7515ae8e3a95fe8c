//! The tools of practice: the bot's hint, and boards in and out through the clipboard.

use bevy::clipboard::{Clipboard, ClipboardRead};
use bevy::prelude::*;
use pentacade_blocks::{BlocksAction, Happening, Hint};
use pentacade_core::Choice;

use super::BlocksView;
use super::controls::Command;
use super::layout::Layout;
use crate::kit::*;

#[derive(Component, Default)]
#[require(Drawing)]
pub(super) struct Advice {
    is_wanted: bool,
    hint: Option<Hint>,
}

pub(super) fn spawn(layout: Layout, stage: &mut Stage<BlocksView>) {
    stage.add(2.5, (layout, Advice::default()));
    // The run goes on after a top-out, and would seem to have hung.
    let style = Type::BUTTON.sized(32.0).colored(GOLD);
    let caption = Caption::new("", style).wrapped(layout.well.width() - 20.0).outlined();
    stage.readout(layout.well.center(), caption, move |seen: &Seen<BlocksView>| {
        match (layout.state(seen.game).is_topped_out(), seen.button_name(BlocksAction::Undo)) {
            (false, _) => String::new(),
            (true, Some(key)) => seen.words.with("blocks-undo-with", [("key", key.into())]),
            (true, None) => seen.words.get("blocks-undo-to-go-on"),
        }
    });
}

pub(super) fn hint(
    runs: Runs<BlocksView>,
    mut wells: Query<(Entity, &Layout, &mut Advice, &mut Drawing)>,
) {
    use Happening::{Held, Locked, Redone, Undone};
    for (entity, layout, mut advice, mut drawing) in &mut wells {
        let seen = runs.of(entity);
        let is_asked = seen.commands.contains(&Command::Hint);
        let is_new_piece = seen
            .events
            .iter()
            .any(|event| matches!(event.what, Locked { .. } | Held(_) | Undone | Redone));
        if !(is_asked || is_new_piece || seen.has_jumped) {
            continue;
        }
        advice.is_wanted ^= is_asked;
        advice.hint = if advice.is_wanted { layout.state(seen.game).hint() } else { None };
        *drawing = Drawing::of(|drawing| {
            let Some(hint) = &advice.hint else { return };
            for cell in hint.cells {
                drawing.ring(
                    layout.centre(cell),
                    Vec2::splat(layout.cell * 0.28),
                    4.0,
                    Color::WHITE,
                );
            }
            if hint.hold {
                drawing.rounded_outline(
                    layout.left_panel(95.0, 154.0).inflate(9.0),
                    28.0,
                    6.0,
                    Color::WHITE,
                );
            }
        });
    }
}

pub(super) fn copy_and_paste(
    runs: Runs<BlocksView>,
    wells: Query<Entity, With<Advice>>,
    mut clipboard: If<ResMut<Clipboard>>,
    mut pasting: Local<Option<ClipboardRead>>,
    (mut copies, mut starts): (MessageWriter<CopyText>, MessageWriter<StartWith>),
    mut notices: MessageWriter<Notice>,
) {
    for seen in wells.iter().map(|entity| runs.of(entity)) {
        let failed = |cause: &dyn ToString| {
            Notice::problem(
                seen.words.with("notice-no-clipboard", [("cause", cause.to_string().into())]),
            )
        };
        if seen.commands.contains(&Command::Copy) {
            let fumen = seen.game.wells()[0].board().to_fumen();
            copies.write(CopyText::new(fumen, seen.words.get("blocks-copied")));
        }
        if seen.commands.contains(&Command::Paste) {
            *pasting = Some(clipboard.fetch_text());
        }
        // A browser answers some frames later.
        match pasting.as_mut().and_then(ClipboardRead::poll_result) {
            Some(Ok(text)) => _ = starts.write(StartWith(Choice::new("pasted").set("fumen", text))),
            Some(Err(error)) => _ = notices.write(failed(&error)),
            None => {}
        }
    }
}
