//! The ways to the screens that only Blocks has: its editor and its courses.

use pentacade_blocks::workbench::{Edit, Workbench};
use pentacade_blocks::{Blocks, Well};
use pentacade_core::Game;
use pentacade_front::{Card, Front, Phase, Slot};

use super::BlocksView;
use super::editor::Editor;
use crate::annex::{Door, Opened};
use crate::screens::course;

pub(super) const PRACTICE: Card = Card { game: Blocks::NAME, slot: Slot::Mode("practice") };

pub(crate) const DOORS: &[Door] = &[
    course::door::<BlocksView>(),
    Door {
        key: 'b',
        label: "blocks-control-edit",
        is_there: |front| is_at(PRACTICE, front) || is_studying(front),
        open: |front| edit(well(front).map(Workbench::of_well).unwrap_or_default()),
    },
    Door { key: 'f', label: "blocks-control-solve", is_there: is_studying, open: solve },
    Door {
        key: 'g',
        label: "terminal-blocks-run-pages",
        is_there: |front| {
            is_studying(front) || (is_alone(front) && front.phase() == Some(Phase::Results))
        },
        open: |front| {
            let recording = front.main_sight().and_then(|it| it.run.typed_recording().cloned());
            edit(recording.map(Workbench::of_run).transpose()?.unwrap_or_default())
        },
    },
];

/// Whether the player stands at a card in the menu.
fn is_at(card: Card, front: &Front) -> bool {
    front.selection() == Some(card) && front.main_sight().is_none()
}

/// Whether a run is on show that is no match, with no replay in front of it.
fn is_alone(front: &Front) -> bool {
    front.play().is_some() && front.bout().is_none() && front.viewer().is_none()
}

/// Whether practice is on show, or the replay of a run that is not waiting to go on.
fn is_studying(front: &Front) -> bool {
    let is_practice = well(front).is_some_and(Well::has_undo);
    let is_replay = front.viewer().is_some() && front.review().is_none();
    (is_replay && (is_practice || front.phase() != Some(Phase::Paused)))
        || (is_alone(front) && is_practice)
}

fn well(front: &Front) -> Option<&Well> {
    front.main_sight()?.run.game::<Blocks>()?.wells().first()
}

fn edit(bench: Workbench) -> Opened {
    Ok(Box::new(Editor::new(bench)))
}

fn solve(front: &Front) -> Opened {
    let mut bench = well(front).map(Workbench::of_well).unwrap_or_default();
    bench.apply(Edit::Find)?;
    edit(bench)
}
