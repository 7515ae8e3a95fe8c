//! What a command line asks for.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use pentacade_catalog::DropRate;
use pentacade_core::{InputError, Seed};
use pentacade_front::{Command, Launch, OnlineCommand, has_extension, is_picture};
use pentacade_guests::{Program, Terms, Timing};
use pentacade_net::Invitation;
use pentacade_store::StoreError;

use crate::shell::stage::mid_end::MidEnd;
use crate::shell::stage::{load_once, show_mid_end};

/// An arcade in which every run is a replay.
#[derive(clap::Parser)]
#[command(name = "pentacade", version)]
pub(crate) struct Args {
    /// A game to go straight into, a .replay file to watch, a link to a room, or a picture for Fruit
    #[arg(value_name = "GAME|FILE|LINK")]
    target: Option<PathBuf>,
    /// More pictures
    #[arg(value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
    /// The game's mode [default: its first]
    #[arg(long, requires = "target")]
    mode: Option<String>,
    /// The seed [default: a random one]
    #[arg(long, value_name = "N", requires = "target")]
    seed: Option<u64>,
    /// A TOML file of keys that override the mode's
    #[arg(long, value_name = "FILE", requires = "target")]
    setup: Option<PathBuf>,
    /// An outside bot to play against: program:COMMAND, or for Blocks tbp:COMMAND
    #[arg(long, value_name = "ENTRY", requires = "target")]
    rival: Option<Program>,
    /// The most pieces a second that it may place
    #[arg(long, value_name = "N", default_value_t, requires = "rival")]
    pace: DropRate,
}

/// Why the arcade does not open.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("no display: {0}. `pentacade-cli play` needs none.")]
    NoDisplay(String),
    #[error("no display is possible without a graphics driver, and no usable GPU was found")]
    NoGraphics,
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Refusal {
    pub(crate) fn exit_status(&self) -> u8 {
        if matches!(self, Self::Store(StoreError::Replay { .. })) { 1 } else { 2 }
    }
}

impl Args {
    /// Puts what is asked for on the stage.
    pub(crate) fn begin(self, world: &mut World) -> Result<(), Refusal> {
        load_once(world);
        let mut mid_end = world.resource_mut::<MidEnd>();
        let Some(target) = self.target else {
            mid_end.rejoin();
            show_mid_end(world);
            return Ok(());
        };
        let has_options = self.mode.is_some() || self.seed.is_some() || self.setup.is_some();
        let is_link = target.to_str().is_some_and(|target| target.contains("://"));
        if self.rival.is_some()
            && (is_link || is_picture(&target) || has_extension(&target, "replay"))
        {
            return Err(InputError::new("--rival goes with the name of a game").into());
        }
        if is_picture(&target) {
            if has_options {
                return Err(InputError::new("a picture has no mode, seed or setup").into());
            }
            for picture in [target].iter().chain(&self.pictures) {
                mid_end.open_file(picture);
            }
        } else if !self.pictures.is_empty() {
            return Err(InputError::new("only pictures can be opened several at once").into());
        } else if let Some(link) = target.to_str().filter(|_| is_link) {
            Invitation::parse(link)?;
            mid_end.apply(Command::Online(OnlineCommand::Go(link.to_owned())));
        } else if !has_extension(&target, "replay") {
            let mut launch = Launch::default();
            launch.game = target.to_string_lossy().into_owned();
            (launch.mode, launch.seed, launch.setup) = (self.mode, self.seed.map(Seed), self.setup);
            let terms = Terms { pace: self.pace, ..Terms::new(Timing::Live) };
            match self.rival {
                Some(rival) => mid_end.launch_against(launch, Arc::new(rival.on(terms)))?,
                None => mid_end.launch(launch)?,
            }
        } else if has_options {
            return Err(InputError::new("a replay has its own mode, seed and setup").into());
        } else {
            mid_end.watch_file(&target)?;
        }
        show_mid_end(world);
        Ok(())
    }
}
