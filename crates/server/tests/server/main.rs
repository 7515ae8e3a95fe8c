//! The server, through real sockets on loopback.

mod addresses;
mod browsing;
mod fixture;
mod http;
mod manual;
mod misbehaving;
mod party;
mod playing;
mod program;
#[path = "../../examples/slow_proxy/proxy.rs"]
mod proxy;
mod wire;
