//! What a desktop and a browser do differently. Each of the two files has the same items.

#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod system;

pub(crate) use self::system::*;

#[cfg(target_family = "wasm")]
pub(crate) mod sockets;
