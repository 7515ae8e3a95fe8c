//! A run that tests steer step by step.

use pentacade_core::{
    Files, Input, InputError, Mode, NoHandling, Player, Seat, Seed, Session, Setup, TextFile,
};
use pentacade_snake::{Cell, Direction, Event, Obstacle, Serpent, Snake};

pub(crate) struct Run(pub(crate) Session<Snake>);

impl Run {
    /// `keys` are a setup file, with `;` for each line break. No seat has a bot.
    pub(crate) fn new(mode: &str, keys: &str) -> Self {
        Self::of(&setup(mode, keys), 0, Seat::Script)
    }

    pub(crate) fn of(setup: &Setup<Snake>, seed: u64, seat: Seat) -> Self {
        Self(Session::with_seats(setup, Seed(seed), |_, _| seat).unwrap())
    }

    pub(crate) fn game(&self) -> &Snake {
        self.0.game()
    }

    pub(crate) fn serpent(&self) -> &Serpent {
        &self.game().serpents()[0]
    }

    pub(crate) fn body(&self) -> Vec<[i16; 2]> {
        self.serpent().segments().map(|segment| segment.cell.into()).collect()
    }

    pub(crate) fn head(&self) -> [i16; 2] {
        self.serpent().head().into()
    }

    /// What each snake hit.
    pub(crate) fn obstacles(&self) -> Vec<Option<Obstacle>> {
        self.game()
            .serpents()
            .iter()
            .map(|serpent| serpent.crash().map(|crash| crash.obstacle))
            .collect()
    }

    pub(crate) fn tap(&mut self, ways: &[Direction]) -> &mut Self {
        self.tap_as(Player::ONE, ways)
    }

    pub(crate) fn tap_as(&mut self, player: Player, ways: &[Direction]) -> &mut Self {
        for &way in ways {
            self.0.queue(Input::press(player, way));
            self.0.queue(Input::release(player, way));
        }
        self
    }

    pub(crate) fn ticks(&mut self, count: u32) -> Vec<Event> {
        (0..count).flat_map(|_| self.0.step().to_vec()).collect()
    }

    /// Plays until `count` more steps are taken or the run is over.
    pub(crate) fn steps(&mut self, count: u64) -> Vec<Event> {
        let (mut events, end) = (Vec::new(), self.game().steps() + count);
        while self.game().steps() < end && !self.0.is_over() {
            events.extend(self.0.step());
        }
        events
    }
}

pub(crate) fn setup(mode: &str, keys: &str) -> Setup<Snake> {
    Setup::parse(mode, &keys.replace(';', "\n")).unwrap()
}

pub(crate) fn cells(game: &Snake) -> impl Iterator<Item = Cell> {
    game.serpents().iter().flat_map(Serpent::segments).map(|segment| segment.cell)
}

/// The maze on a player's own level, `mine.txt`.
pub(crate) fn level(text: &str) -> Result<Setup<Snake>, InputError> {
    struct OneFile<'a>(&'a str);
    impl Files for OneFile<'_> {
        fn read(&self, path: &str) -> Result<TextFile, InputError> {
            TextFile::new(path, self.0)
        }
    }
    let file = TextFile::new("setup.toml", "level = 'mine.txt'")?;
    Setup::with_file(&Mode::find(Some("maze"))?, NoHandling {}, &file, &OneFile(text))
}

/// The bot's run in every seat, cut off after `most_ticks`.
pub(crate) fn bot_run(setup: &Setup<Snake>, seed: u64, most_ticks: u64) -> Snake {
    Run::of(setup, seed, Seat::Bot).0.finish_unrecorded(|tick| tick.0 < most_ticks).0
}
