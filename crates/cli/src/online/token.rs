//! What a server knows this machine's bots by, so that one which is restarted gets its seat back.

use pentacade_net::{Address, Token};
use pentacade_store::Store;

use crate::output;

pub(super) fn load(server: &Address) -> Option<Token> {
    let hex = Store::open().ok()?.load_servers().ok()?.tokens.remove(&key(server))?;
    Some(Token(u128::from_str_radix(&hex, 16).ok()?.to_be_bytes()))
}

pub(super) fn keep(server: &Address, token: Token) {
    let hex = format!("{:032x}", u128::from_be_bytes(token.0));
    let kept = Store::open()
        .and_then(|store| store.change_servers(|it| _ = it.tokens.insert(key(server), hex)));
    if let Err(error) = kept {
        output::remark(format_args!("a restart would not get this seat back: {error}"));
    }
}

/// It is not the person's, or a bot could take a seat that is being held for them.
fn key(server: &Address) -> String {
    format!("{server} bots")
}
