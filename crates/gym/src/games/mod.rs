//! What an agent sees and does in each game. `docs/python.md` lists their fields and actions.

mod blocks;
mod cubes;
mod fruit;
mod snake;
mod sword;

use pentacade_catalog::Catalog;
use pentacade_core::{InputError, Player};

use crate::{Batch, Options, batch};

/// A batch of the game with this name. Its episodes have yet to be given seeds.
pub fn make(game: &str, options: Options) -> Result<Box<dyn Batch>, InputError> {
    match Catalog::built_in().find(game)?.name() {
        "blocks" => batch::make::<blocks::Stacker>(options),
        "cubes" => batch::make::<cubes::Builder>(options),
        "snake" => batch::make::<snake::Charmer>(options),
        "fruit" => batch::make::<fruit::Dropper>(options),
        _ => batch::make::<sword::Fighter>(options),
    }
}

/// A player, and then the others of so many.
fn own_first(player: Player, seats: usize) -> impl Iterator<Item = Player> {
    [player].into_iter().chain(Player::all().take(seats).filter(move |&other| other != player))
}
