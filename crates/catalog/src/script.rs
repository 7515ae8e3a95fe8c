//! Scripts: input written as text, one step a line. `docs/cli.md` describes them.

use std::collections::{BTreeMap, VecDeque};
use std::num::IntErrorKind;

use pentacade_core::replay::MAX_HOURS;
use pentacade_core::{
    Action, Aim, Control, Game, InputError, Player, Session, Source, TextFile, Tick, plain_char,
};

use crate::runner::longest_replay;

/// What a script has one player do, in order of tick.
pub(crate) struct Part<G: Game>(VecDeque<(Tick, Control<G::Action>)>);

impl<G: Game> Source<G> for Part<G> {
    fn act(&mut self, tick: Tick, _: &G, controls: &mut Vec<Control<G::Action>>) {
        while let Some((_, control)) = self.0.pop_front_if(|(due, _)| *due <= tick) {
            controls.push(control);
        }
    }
}

/// A script in which every line has been checked.
pub(crate) struct Script<G: Game> {
    /// One for each player that it names.
    parts: BTreeMap<Player, Part<G>>,
    ticks: u64,
}

impl<G: Game> Script<G> {
    pub(crate) fn parse(file: &TextFile, seats: usize) -> Result<Self, InputError> {
        let mut script = Self { parts: BTreeMap::new(), ticks: 0 };
        for (number, line) in file.lines() {
            let step = line.chars().map(plain_char).take_while(|&character| character != '#');
            let step = step.collect::<String>().to_lowercase();
            let words: Vec<_> = step.split_whitespace().collect();
            script
                .add_line(&words, seats)
                .map_err(|cause| InputError::new(cause).on_line(number).in_file(file.name()))?;
        }
        Ok(script)
    }

    pub(crate) fn names(&self, player: Player) -> bool {
        self.parts.contains_key(&player)
    }

    /// What it has the first player do.
    pub(crate) fn into_only_part(mut self) -> Part<G> {
        self.parts.remove(&Player::ONE).unwrap_or(Part(VecDeque::new()))
    }

    /// Plays to the end of the script or of the game.
    pub(crate) fn play(self, session: &mut Session<G>) {
        for (player, part) in self.parts {
            session.fill_seat(player, part);
        }
        session.play_to(Tick(self.ticks));
    }

    fn add_line(&mut self, words: &[&str], seats: usize) -> Result<(), String> {
        let Some((&first, rest)) = words.split_first() else { return Ok(()) };
        let (player, verb, arguments) = match (player(first, seats)?, rest) {
            (None, _) => (Player::ONE, first, rest),
            (Some(_), []) => return Err(format!("`{first}` needs a step after it")),
            (Some(player), [verb, arguments @ ..]) => (player, *verb, arguments),
        };
        let part = self.parts.entry(player).or_insert_with(|| Part(VecDeque::new()));
        let argument = arguments.join(" ");
        let mut queue = |control| part.0.push_back((Tick(self.ticks), control));
        match verb {
            "press" => queue(Control::Press(action::<G>(&argument)?)),
            "release" => queue(Control::Release(action::<G>(&argument)?)),
            "aim" => queue(Control::Aim(aim::<G>(&argument)?)),
            "tap" => {
                let action = action::<G>(&argument)?;
                queue(Control::Press(action));
                queue(Control::Release(action));
                self.run(1)?;
            }
            "wait" => self.run(ticks::<G>(&argument)?)?,
            _ => {
                let known = "press, release, tap, aim and wait";
                return Err(format!("there is no step `{verb}`; the steps are {known}"));
            }
        }
        Ok(())
    }

    fn run(&mut self, ticks: u64) -> Result<(), String> {
        self.ticks = self.ticks.saturating_add(ticks);
        let limit = longest_replay::<G>().0;
        if self.ticks > limit {
            return Err(format!(
                "runs past the limit of {MAX_HOURS} hours of play ({limit} ticks)"
            ));
        }
        Ok(())
    }
}

/// The player that a word such as `p2` names, or `None` for any other kind of word.
fn player(word: &str, seats: usize) -> Result<Option<Player>, String> {
    let Some(number) = word.strip_prefix('p').and_then(whole_number) else { return Ok(None) };
    if (1..=seats as u64).contains(&number) {
        return Ok(Some(Player(number as u8 - 1)));
    }
    let players = if seats == 1 { "only p1".to_owned() } else { format!("p1 to p{seats}") };
    Err(format!("there is no player `{word}`; this setup has {players}"))
}

fn action<G: Game>(name: &str) -> Result<G::Action, String> {
    G::Action::from_name(name).ok_or_else(|| {
        let known: Vec<_> = G::Action::ALL.iter().map(|action| action.name()).collect();
        expected(&format!("one of {}'s actions ({})", G::NAME, known.join(", ")), name)
    })
}

fn aim<G: Game>(text: &str) -> Result<Aim, String> {
    let meaning = G::AIM.ok_or_else(|| format!("{} takes no aim", G::NAME))?;
    let units = text.parse().map_err(|_| expected(&format!("a number ({meaning})"), text))?;
    Aim::checked(units).map_err(|error| error.to_string())
}

fn ticks<G: Game>(text: &str) -> Result<u64, String> {
    let count = |text: &str| whole_number(text.strip_suffix(".0").unwrap_or(text));
    let in_ticks =
        |millis: u64| G::TICK_RATE.ticks_in_millis(millis.try_into().unwrap_or(u32::MAX));
    let ticks = match (text.strip_suffix("ms"), text.strip_suffix('s')) {
        (Some(millis), _) => count(millis.trim_end()).map(in_ticks),
        (None, Some(seconds)) => millis_in(seconds.trim_end()).map(in_ticks),
        (None, None) => count(text),
    };
    ticks.ok_or_else(|| expected("ticks, ms or s, as in 10, 500ms or 1.5s", text))
}

/// By digits, since a float could round a wait up by a tick.
fn millis_in(seconds: &str) -> Option<u64> {
    let (whole, decimals) = seconds.split_once('.').unwrap_or((seconds, ""));
    let is_exact = !whole.is_empty() && decimals.len() <= 3;
    whole_number(&format!("{whole}{decimals:0<3}")).filter(|_| is_exact)
}

/// A number too long to hold reads as the largest, so that it is refused for its size.
fn whole_number(text: &str) -> Option<u64> {
    match text.parse::<u64>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(u64::MAX),
        parsed => parsed.ok(),
    }
}

fn expected(wanted: &str, found: &str) -> String {
    match found {
        "" => format!("expected {wanted}, found nothing"),
        _ => format!("expected {wanted}, found `{found}`"),
    }
}
