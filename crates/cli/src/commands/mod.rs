//! The commands, one to a file.

mod bot;
mod fumen;
mod host;
mod join;
mod list;
mod pc;
mod perft;
mod pieces;
mod play;
mod ranked;
mod review;
mod sim;
mod tbp;
mod tournament;
mod verify;

use clap::Subcommand;
use pentacade_catalog::Catalog;
use pentacade_terminal::Arcade;

use crate::failure::{Exit, Failure};
use crate::output::Format;

#[derive(Subcommand)]
pub(crate) enum Command {
    List(list::List),
    Play(play::Play),
    Host(host::Host),
    Join(join::Join),
    Ranked(ranked::Ranked),
    Sim(sim::Sim),
    Bot(bot::Bot),
    Tournament(tournament::Tournament),
    Tbp(tbp::Tbp),
    Verify(verify::Verify),
    Fumen(fumen::Fumen),
    Pc(pc::Pc),
    Review(review::Review),
    Perft(perft::Perft),
    Pieces(pieces::Pieces),
}

impl Command {
    pub(crate) fn run(
        self,
        catalog: &Catalog,
        arcade: Arcade,
        format: Format,
    ) -> Result<Exit, Failure> {
        match self {
            Self::List(list) => list.run(catalog, format),
            Self::Play(play) => play.run(catalog, arcade, format),
            Self::Host(host) => host.run(catalog, arcade, format),
            Self::Join(join) => join.run(catalog, arcade, format),
            Self::Ranked(ranked) => ranked.run(catalog, arcade, format),
            Self::Sim(sim) => sim.run(catalog, format),
            Self::Bot(bot) => bot.run(catalog, format),
            Self::Tournament(tournament) => tournament.run(catalog, format),
            Self::Tbp(tbp) => tbp.run(),
            Self::Verify(verify) => verify.run(catalog, format),
            Self::Fumen(fumen) => fumen.run(format),
            Self::Pc(pc) => pc.run(format),
            Self::Review(review) => review.run(catalog, &arcade, format),
            Self::Perft(perft) => perft.run(format),
            Self::Pieces(pieces) => pieces.run(format),
        }
    }
}
