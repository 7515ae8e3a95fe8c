//! Puts a slow network in front of a server, to feel how it plays:
//!
//! ```sh
//! cargo run -p pentacade-server --example slow_proxy -- 127.0.0.1:7481 127.0.0.1:7480 150
//! ```

mod proxy;

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use clap::Parser;

use crate::proxy::{Network, Proxy};

/// Passes TCP on to a server, late
#[derive(Parser)]
struct Arguments {
    /// Where to listen
    listen: SocketAddr,
    /// The server
    upstream: SocketAddr,
    /// The round trip to add, in milliseconds
    round_trip: u16,
    /// The percentage of packets to hold up, as if they had been lost and sent again
    #[arg(long, default_value_t = 0)]
    loss: u8,
}

fn main() -> io::Result<()> {
    let Arguments { listen, upstream, round_trip, loss } = Arguments::parse();
    let round_trip = Duration::from_millis(round_trip.into());
    let proxy = Proxy::start(listen, upstream, Network { round_trip, loss_percent: loss })?;
    println!("http://{}", proxy.address());
    eprintln!("Enter cuts the network, and Enter again mends it.");
    for (count, _) in io::stdin().lines().map_while(Result::ok).enumerate() {
        if count % 2 == 0 {
            proxy.cut();
            eprint!("cut");
        } else {
            proxy.mend();
            eprint!("mended");
        }
    }
    loop {
        std::thread::park();
    }
}
