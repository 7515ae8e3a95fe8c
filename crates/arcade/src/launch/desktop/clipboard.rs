//! Copies text to the desktop's clipboard.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::shell::look::words::Words;
use crate::shell::widgets::host::CopyText;
use crate::shell::widgets::notice::Notice;

pub(in crate::launch) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, copy.run_if(on_message::<CopyText>));
}

fn copy(
    mut copies: MessageReader<CopyText>,
    (words, mut clipboard): (Res<Words>, ResMut<Clipboard>),
    mut notices: MessageWriter<Notice>,
) {
    for CopyText { text, notice } in copies.read() {
        notices.write(match clipboard.set_text(text.clone()) {
            Ok(()) => Notice::news(notice),
            Err(error) => Notice::problem(
                words.with("notice-no-clipboard", [("cause", error.to_string().into())]),
            ),
        });
    }
}
