//! Opens the book in the system's browser.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use bevy::prelude::*;

use crate::shell::look::words::Words;
use crate::shell::widgets::host::AskHost;
use crate::shell::widgets::notice::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, open_book.run_if(on_message::<AskHost>));
}

/// It is served, since systems drop the query of a `file:` address on the way to the browser.
fn open_book(
    mut asks: MessageReader<AskHost>,
    (words, mut served): (Res<Words>, Local<Option<SocketAddr>>),
    mut notices: MessageWriter<Notice>,
) {
    for ask in asks.read() {
        let AskHost::OpenBook(page) = ask else { continue };
        let Some(site) = site_with_book() else {
            notices.write(Notice::problem(words.get("xray-no-book")));
            continue;
        };
        let mut open = || -> io::Result<()> {
            let address = served.map_or_else(|| pentacade_server::serve_folder(&site), Ok)?;
            *served = Some(address);
            open::that_detached(format!("http://{address}/{}", page.link(words.language())))
        };
        if let Err(error) = open() {
            let cause = [("cause", error.to_string().into())];
            notices.write(Notice::problem(words.with("xray-no-browser", cause)));
        }
    }
}

/// A release has it beside the program, and a build beside the program's folder.
fn site_with_book() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let mut sites = program.ancestors().skip(1).take(3).map(|folder| folder.join("site"));
    sites.find(|site| site.join("book/find.html").is_file())
}
