//! The desktop's answers to what widgets ask of it: the system's file dialogs.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy::window::PrimaryWindow;
use pentacade_front::{Command, Pictures};
use pentacade_store::RunId;
use rfd::{AsyncFileDialog, FileHandle};

use crate::shell::look::words::Words;
use crate::shell::stage::mid_end::{Ask, MidEnd};
use crate::shell::step::Step;
use crate::shell::widgets::host::{AskHost, Host};
use crate::shell::widgets::notice::Notice;

/// A system with no dialog answers as if it had been cancelled, but sooner than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Host { chooses_files: true, places_exports: true, ..default() });
    app.add_systems(Update, (open, finish).chain().in_set(Step::Respond));
}

#[derive(Component)]
struct Dialog {
    /// The run to export. Without one, a file is being opened.
    export: Option<RunId>,
    answer: Task<Answer>,
}

enum Answer {
    Chosen(Vec<PathBuf>),
    Cancelled,
    NoDialog,
}

/// On the main thread, which macOS asks of whoever opens a dialog.
fn open(
    mut commands: Commands,
    mut asks: MessageReader<AskHost>,
    words: Res<Words>,
    (mid_end, dialogs, _): (Res<MidEnd>, Query<(), With<Dialog>>, NonSendMarker),
) {
    let (export, answer) = match asks.read().last().filter(|_| dialogs.is_empty()) {
        Some(AskHost::ChooseFile) => (None, answer(AsyncFileDialog::new().pick_file())),
        Some(AskHost::ChoosePictures) => {
            // Some systems' filters mind case, and cameras write `.JPG`.
            let cases = |ending: &&str| [ending.to_string(), ending.to_uppercase()];
            let endings: Vec<_> = Pictures::EXTENSIONS.iter().flat_map(cases).collect();
            let dialog = AsyncFileDialog::new().add_filter(words.get("pictures"), &endings);
            (None, answer_with(dialog.pick_files()))
        }
        Some(AskHost::Export(id)) if let Some(run) = mid_end.library().get(id) => {
            let dialog =
                AsyncFileDialog::new().set_file_name(format!("{}.replay", run.export_name()));
            (Some(id.clone()), answer(dialog.save_file()))
        }
        _ => return,
    };
    commands.spawn(Dialog { export, answer });
}

fn answer(dialog: impl Future<Output = Option<FileHandle>> + Send + 'static) -> Task<Answer> {
    answer_with(async { dialog.await.map(|file| vec![file]) })
}

fn answer_with(
    dialog: impl Future<Output = Option<Vec<FileHandle>>> + Send + 'static,
) -> Task<Answer> {
    let opened = Instant::now();
    IoTaskPool::get().spawn(async move {
        match dialog.await {
            Some(files) => Answer::Chosen(files.iter().map(|it| it.path().to_owned()).collect()),
            None if opened.elapsed() < QUICKEST_CANCEL => Answer::NoDialog,
            None => Answer::Cancelled,
        }
    })
}

fn finish(
    mut commands: Commands,
    dialog: Single<(Entity, &mut Dialog)>,
    (window, words): (Single<Entity, With<PrimaryWindow>>, Res<Words>),
) {
    let (entity, mut dialog) = dialog.into_inner();
    let Some(answer) = check_ready(&mut dialog.answer) else { return };
    commands.entity(entity).despawn();
    match (answer, dialog.export.take()) {
        (Answer::Chosen(paths), export) => {
            for path_buf in paths {
                match export.clone() {
                    Some(id) => commands.write_message(Ask(Command::ExportTo(id, path_buf))),
                    None => commands
                        .write_message(FileDragAndDrop::DroppedFile { window: *window, path_buf }),
                };
            }
        }
        (Answer::NoDialog, Some(id)) => _ = commands.write_message(Ask(Command::Export(id))),
        (Answer::NoDialog, None) => {
            commands.write_message(Notice::problem(words.get("notice-no-dialog")));
        }
        (Answer::Cancelled, _) => {}
    }
}
