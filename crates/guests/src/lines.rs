//! Pentacade's own protocol: a line of JSON each way for each decision.

use pentacade_catalog::{Briefing, DropRate};
use pentacade_core::{Aim, Control, Player, Standing, Stick, TickRate};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::dialect::{Answer, Dialect, Question};
use crate::fault::Fault;
use crate::link::Link;
use crate::{Terms, Timing};

const VERSION: u32 = 1;
const MOST_INPUTS: usize = 256;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Message<'a> {
    Start {
        protocol: u32,
        game: &'a str,
        mode: &'a str,
        seat: Player,
        seats: usize,
        tick_rate: TickRate,
        actions: &'a [&'a str],
        aim: Option<&'a str>,
        pace: DropRate,
        clock: bool,
    },
    Decide(&'a Question),
    End {
        #[serde(flatten)]
        result: Option<Standing>,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Greeting {
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Reply {
    place: Option<usize>,
    #[serde(default)]
    inputs: Vec<Input>,
    wait: Option<u64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Input {
    Tap(String),
    Press(String),
    Release(String),
    Aim(Option<f32>),
    Stick([f32; 2]),
}

pub(crate) struct Lines {
    briefing: Briefing,
    terms: Terms,
}

impl Lines {
    pub(crate) fn new(briefing: Briefing, terms: Terms) -> Self {
        Self { briefing, terms }
    }

    fn exchange<T: DeserializeOwned>(&self, link: &mut Link, message: Message) -> Result<T, Fault> {
        link.leash.allow(self.terms.timeout);
        link.say(&message);
        // Read straight into a struct, a list would pass for its fields in order.
        let object = Value::Object(link.hear::<Map<_, _>>()?);
        let reply = T::deserialize(object).map_err(|error| Fault::Nonsense(error.to_string()))?;
        if link.has_said_more() { Err(Fault::Flooded) } else { Ok(reply) }
    }

    fn add(&self, input: Input, controls: &mut Vec<Control<u8>>) -> Result<(), String> {
        let game = &self.briefing.game;
        let number = |name: &str| {
            let known = game.action_numbers.iter().find(|it| it.0.eq_ignore_ascii_case(name));
            known.map(|(_, &number)| number).ok_or_else(|| {
                format!(
                    "`{name}` is not one of {}'s actions ({})",
                    game.name,
                    game.actions.join(", ")
                )
            })
        };
        match input {
            Input::Tap(name) => {
                controls.extend([Control::Press(number(&name)?), Control::Release(number(&name)?)]);
            }
            Input::Press(name) => controls.push(Control::Press(number(&name)?)),
            Input::Release(name) => controls.push(Control::Release(number(&name)?)),
            Input::Aim(_) if game.aim.is_none() => {
                return Err(format!("{} takes no aim", game.name));
            }
            Input::Aim(None) => controls.push(Control::StopAiming),
            Input::Aim(Some(units)) => {
                controls.push(Control::Aim(Aim::checked(units).map_err(|it| it.to_string())?));
            }
            Input::Stick([x, y]) => controls.push(Control::Stick(Stick::from_axes(x, y))),
        }
        Ok(())
    }

    fn understand(&self, reply: Reply, placements: Option<Vec<Value>>) -> Result<Answer, String> {
        let Reply { place, inputs, wait } = reply;
        if let Some(index) = place {
            if !inputs.is_empty() || wait.is_some() {
                return Err("`place` goes with no other key".to_owned());
            }
            let count = placements.as_ref().map_or(0, Vec::len);
            let placement = placements.into_iter().flatten().nth(index);
            let unlisted = || format!("there is no placement {index}; {count} were listed");
            return Ok(Answer::Placements(vec![placement.ok_or_else(unlisted)?]));
        }
        if inputs.len() > MOST_INPUTS {
            return Err(format!("it has {} inputs, and the most is {MOST_INPUTS}", inputs.len()));
        }
        let mut controls = Vec::new();
        inputs.into_iter().try_for_each(|input| self.add(input, &mut controls))?;
        Ok(Answer::Controls(controls, wait))
    }
}

impl Dialect for Lines {
    fn greet(&mut self, link: &mut Link) -> Result<String, Fault> {
        let Briefing { game, mode, seat, seats, .. } = &self.briefing;
        let start = Message::Start {
            protocol: VERSION,
            game: game.name,
            mode,
            seat: *seat,
            seats: *seats,
            tick_rate: game.tick_rate,
            actions: &game.actions,
            aim: game.aim,
            pace: self.terms.pace,
            clock: self.terms.timing != Timing::LockStep,
        };
        self.exchange(link, start).map(|Greeting { name }| name)
    }

    fn ask(&mut self, link: &mut Link, question: Question) -> Result<Answer, Fault> {
        let reply = self.exchange(link, Message::Decide(&question))?;
        self.understand(reply, question.placements).map_err(Fault::Nonsense)
    }

    fn part(&mut self, link: &mut Link, result: Option<Standing>) {
        link.say(&Message::End { result });
    }
}
