//! The server, through real sockets on loopback.

mod addresses;
mod admin;
mod browsing;
#[cfg(target_os = "linux")]
mod failures;
mod fixture;
mod http;
mod manual;
mod misbehaving;
#[cfg(target_os = "linux")]
mod nodes;
mod party;
mod playing;
#[cfg(target_os = "linux")]
mod postgres;
mod process;
mod program;
#[path = "../../examples/slow_proxy/proxy.rs"]
mod proxy;
mod quick;
mod ranked;
mod runner;
mod wire;
