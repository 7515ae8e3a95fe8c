//! What a server knows this machine's bots by, so that one which is restarted gets its seat back.

use pentacade_net::{Address, Token};
use pentacade_store::Store;

use crate::output;

pub(super) fn load(server: &Address) -> Option<Token> {
    Store::open().ok()?.load_servers().ok()?.token(&key(server)).map(Token)
}

pub(super) fn keep(server: &Address, token: Token) {
    let kept = Store::open()
        .and_then(|store| store.change_servers(|it| it.set_token(key(server), token.0)));
    if let Err(error) = kept {
        output::remark(format_args!("a restart would not get this seat back: {error}"));
    }
}

/// It is not the person's, or a bot could take a seat that is being held for them.
fn key(server: &Address) -> String {
    format!("{server} bots")
}
