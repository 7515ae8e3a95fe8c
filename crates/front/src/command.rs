//! Everything that a player can ask for.

use std::path::PathBuf;

use pentacade_core::{Choice, Seat};
use pentacade_store::{Label, RunId};

use crate::{
    Card, MatchCommand, NotebookCommand, OnlineCommand, PictureCommand, ReviewCommand, Setting,
    Transport, XrayCommand,
};

/// Something that a player asks for. One that makes no sense just now does nothing, and one that
/// fails leaves a [`Notice`](crate::Notice).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Changes a setting, and saves it.
    Set(Setting),
    /// Steps up to a mode, or to a game's daily run.
    Select(Card),
    /// Notes that a game has shown its controls.
    MarkTaught(&'static str),
    /// Changes the player's own pictures for a game.
    Pictures(&'static str, PictureCommand),

    /// Starts what is selected, with this kind of player in the people's seats.
    Start(Seat),
    /// Starts the selected mode with these setup keys besides its options.
    StartWith(Choice),
    /// Plays on from the end of a stored run, as the same run.
    Continue(RunId),
    /// Winds a stored run to its end, for a picture of where it stands.
    Preview(Option<RunId>),
    /// Starts a run on a stored run's rules and seed, with that one beside it.
    Race(RunId),

    /// Stops the run, and saves it.
    Pause,
    /// Goes on, after a moment to see the board.
    Resume,
    /// Starts the run's rules again: on a fresh seed if it had one, else on the same. After a
    /// match, it asks for a rematch.
    Retry,
    /// Takes the run over from a few seconds before its end.
    Rewind,
    /// Takes the run over from just before the first player's last press.
    UndoLastPress,
    /// Starts the level after the one that has been won.
    NextLevel,
    /// Saves the run and puts it away, and the viewer too. A room is not left by this.
    Leave,

    /// Asks something of a server, or of its room.
    Online(OnlineCommand),
    /// Starts a match at this machine, or asks something of the one on show.
    Match(MatchCommand),

    /// Opens a stored run in the viewer.
    Watch(RunId),
    /// Opens the run in play, or the match on show, in the viewer.
    WatchPlay,
    /// Works the viewer's controls.
    Transport(Transport),
    /// Plays on from the moment in the viewer, as a new and assisted run.
    TakeOver,
    /// Races the replay in the viewer.
    RaceWatched,
    /// Adds the replay in the viewer to the library.
    KeepWatched,
    /// Goes back from the viewer to whatever was there before.
    CloseViewer,

    /// Opens the review of a run, or asks something of it.
    Review(ReviewCommand),
    /// Opens the player's slips and puzzles in the selected game, or asks something of them.
    Notebook(NotebookCommand),

    /// Opens X-ray on the run on show, or asks something of it.
    Xray(XrayCommand),

    /// Names or stars a stored run.
    Label(RunId, Label),
    /// Copies a stored run to where the player can find it.
    Export(RunId),
    /// Copies a stored run to a file that the player has chosen.
    ExportTo(RunId, PathBuf),
    /// Moves a stored run, damaged or not, to the deleted ones.
    Delete(RunId),
    /// Brings a deleted run back.
    Restore(RunId),
}
