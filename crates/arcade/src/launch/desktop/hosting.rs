//! Hosts rooms for the local network, from inside the window's own process.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use pentacade_front::{Command, OnlineCommand};
use pentacade_server::{DEFAULT_PORT, Hosted, Options};

use crate::shell::look::words::Words;
use crate::shell::stage::mid_end::MidEnd;
use crate::shell::step::Step;
use crate::shell::widgets::host::{AskHost, Host, Serving};
use crate::shell::widgets::notice::Notice;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Host>().serving = Serving::Able { is_on: false };
    app.add_systems(Update, serve.after(Step::Respond).before(Step::Tick));
}

fn serve(
    mut asks: MessageReader<AskHost>,
    (mut hosted, mut host): (Local<Option<Hosted>>, ResMut<Host>),
    (mut mid_end, words): (ResMut<MidEnd>, Res<Words>),
    mut notices: MessageWriter<Notice>,
) {
    for ask in asks.read() {
        let &AskHost::Serve(is_wanted) = ask else { continue };
        *hosted = None;
        if is_wanted {
            let listen = (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into();
            let options = Options { listen, site: site(), ..default() };
            match Hosted::start(Arc::new(mid_end.catalog().clone()), options) {
                Ok(server) => {
                    let address = [("address", server.public_url().into())];
                    notices.write(Notice::news(words.with("online-hosting", address)));
                    mid_end.apply(Command::Online(OnlineCommand::Go(server.url())));
                    *hosted = Some(server);
                }
                Err(error) => _ = notices.write(Notice::problem(words.error(&error))),
            }
        }
        host.serving = Serving::Able { is_on: hosted.is_some() };
    }
}

/// The page is served too, if it is in a folder beside the program. That folder may hold only the book.
fn site() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name("site"))
        .filter(|site| site.join("index.html").is_file())
}
