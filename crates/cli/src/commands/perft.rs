//! `perft`: a count that compares Blocks' move generator with others.

use clap::Args;
use pentacade_blocks::Board;
use serde::Serialize;

use crate::failure::{Exit, Failure};
use crate::output::{self, Format};

/// Count the sequences of Blocks placements for a queue of pieces
#[derive(Args)]
pub(crate) struct Perft {
    /// Up to nine pieces in order, such as IOLJS
    queue: String,
    /// The board to start from [default: an empty one]
    #[arg(long, value_name = "FUMEN")]
    fumen: Option<String>,
}

#[derive(Serialize)]
struct Count {
    nodes: u64,
}

impl Perft {
    pub(crate) fn run(self, format: Format) -> Result<Exit, Failure> {
        let nodes = pentacade_blocks::perft(&self.queue, self.fumen.as_deref())?;
        self.fumen.as_deref().and_then(Board::remark_on_fumen).into_iter().for_each(output::remark);
        format.print(&Count { nodes }, |count| count.nodes.to_string())?;
        Ok(Exit::Done)
    }
}
