//! Trains the network that the bot uses in the 3×3×6 well, and writes its file.
//!
//! ```sh
//! cargo run --release -p pentacade-cubes --example train -- crates/games/cubes/src/bot/learned/weights.bin
//! ```

use std::error::Error;

use pentacade_cubes::fitting::train_network;

const ROUNDS: u32 = 80_000;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write")?;
    Ok(std::fs::write(path, train_network(ROUNDS))?)
}
