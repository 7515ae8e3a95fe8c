//! The tools of practice: the bot's hint, the way to a perfect clear, the editor and the clipboard.

use bevy::prelude::*;
use pentacade_blocks::perfect::Finder;
use pentacade_blocks::workbench::Workbench;
use pentacade_blocks::{Blocks, BlocksAction, Happening, Point};
use pentacade_front::games::blocks::no_clear;

use super::BlocksView;
use super::controls::Command;
use super::editor::{OpenEditor, Paste, SLICES_A_FRAME};
use super::layout::Layout;
use crate::kit::*;
use crate::shell::stage::transcript::CopyRun;

/// Where to put the piece in play.
#[derive(Component, Default)]
#[require(Drawing)]
pub(super) enum Advice {
    #[default]
    Off,
    Hint,
    /// Towards a perfect clear. The finder is there while it searches.
    Solve(Option<Box<Finder>>),
}

impl std::fmt::Debug for Advice {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::Off => "Off",
            Self::Hint => "Hint",
            Self::Solve(_) => "Solve",
        })
    }
}

pub(super) fn spawn(game: &Blocks, layout: Layout, stage: &mut Stage<BlocksView>) {
    stage.add(2.5, (layout, Advice::default()));
    if !layout.state(game).has_undo() {
        return;
    }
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
    mut notices: MessageWriter<Notice>,
) {
    use Happening::{Held, Locked, Redone, Undone};
    for (entity, &layout, mut advice, mut drawing) in &mut wells {
        let seen = runs.of(entity);
        let well = layout.state(seen.game);
        let is_new = |what: &Happening| matches!(what, Locked { .. } | Held(_) | Undone | Redone);
        let mut is_outdated =
            seen.has_jumped || seen.events.iter().any(|event| is_new(&event.what));
        for command in seen.commands {
            *advice = match (command, &*advice) {
                (Command::Hint, Advice::Hint) | (Command::Solve, Advice::Solve(_)) => Advice::Off,
                (Command::Hint, _) => Advice::Hint,
                (Command::Solve, _) if well.has_undo() => Advice::Solve(None),
                _ => continue,
            };
            is_outdated = true;
        }
        if is_outdated {
            let hint = matches!(*advice, Advice::Hint).then(|| well.hint()).flatten();
            *drawing = hint
                .map(|hint| point_out(layout, hint.cells, hint.hold, Color::WHITE))
                .unwrap_or_default();
        }
        let is_cleared =
            |what: &Happening| matches!(what, Happening::Cleared(clear) if clear.perfect);
        let Advice::Solve(search) = &mut *advice else { continue };
        if seen.events.iter().any(|event| is_cleared(&event.what)) {
            *advice = Advice::Off;
            continue;
        }
        if is_outdated {
            *search = Some(Box::new(Finder::of_well(well)));
        }
        let answer = search
            .as_mut()
            .and_then(|finder| (0..SLICES_A_FRAME).find_map(|_| finder.work().cloned()));
        match answer {
            Some(Ok(solution)) => {
                let first = solution.steps.first();
                *drawing = first
                    .map(|step| point_out(layout, step.piece.cells(), step.hold, GOLD))
                    .unwrap_or_default();
                *search = None;
            }
            Some(Err(cause)) => {
                notices.write(Notice::news(no_clear(cause, seen.words)));
                *advice = Advice::Off;
            }
            None => {}
        }
    }
}

fn point_out(layout: Layout, cells: [Point; 4], is_held_first: bool, color: Color) -> Drawing {
    Drawing::of(|drawing| {
        for cell in cells {
            drawing.ring(layout.centre(cell), Vec2::splat(layout.cell * 0.28), 4.0, color);
        }
        if is_held_first {
            let panel = match layout.has_left_side() {
                true => layout.left_panel(95.0, 154.0),
                false => layout.right_panel(387.0, 110.0),
            };
            drawing.rounded_outline(panel.inflate(9.0), 28.0, 6.0, color);
        }
    })
}

pub(super) fn use_tools(
    mut commands: Commands,
    runs: Runs<BlocksView>,
    wells: Query<Entity, With<Advice>>,
) {
    for seen in wells.iter().map(|entity| runs.of(entity)) {
        let well = &seen.game.wells()[0];
        for command in seen.commands.iter().filter(|_| well.has_undo()) {
            match command {
                Command::Copy => {
                    let copied = seen.words.get("blocks-copied");
                    commands.write_message(CopyText::new(well.board().to_fumen(), copied));
                }
                Command::CopyRun => _ = commands.write_message(CopyRun),
                Command::Paste => _ = commands.write_message(Paste),
                Command::Edit => commands.queue(OpenEditor(Workbench::of_well(well))),
                Command::Hint | Command::Solve => {}
            }
        }
    }
}
