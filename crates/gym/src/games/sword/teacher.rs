//! Sword's bot, looking over an agent's shoulder. It acts in every tick, so its advice is what it
//! did in the step just played, rounded to an action.

use pentacade_core::{Bot, Control, Player, Seed};
use pentacade_sword::{Rules, Sword, SwordAction, SwordBot, Vector};

use super::{AIM_DEGREES, AIMS, BUTTONS, Button, WALKS};

/// A stick tilted less than this is advised as standing still.
const SLIGHT: f32 = 0.3;

#[derive(Clone)]
pub(super) struct Teacher {
    bot: SwordBot,
    walk: usize,
    aim: usize,
    is_holding: bool,
    pressed: Option<Button>,
}

impl Teacher {
    pub(super) fn new(rules: &Rules, player: Player) -> Self {
        let bot = SwordBot::new(rules, player, Seed::default());
        Self { bot, walk: 0, aim: 0, is_holding: false, pressed: None }
    }

    pub(super) fn begin_step(&mut self) {
        self.pressed = None;
    }

    pub(super) fn watch(&mut self, game: &Sword) {
        let mut controls = Vec::new();
        self.bot.act(game, &mut controls);
        for control in controls {
            match control {
                Control::Stick(stick) => {
                    let way = Vector::new(stick.axes()[0], stick.axes()[1]);
                    let nearest = nearest(way.degrees(), 45.0, WALKS.len());
                    self.walk = if way.length() < SLIGHT { 0 } else { nearest };
                }
                Control::Aim(aim) => self.aim = nearest(aim.units(), AIM_DEGREES, AIMS),
                Control::StopAiming => self.aim = 0,
                Control::Press(SwordAction::Attack) => {
                    self.is_holding = true;
                    self.pressed.get_or_insert(Button::Strike);
                }
                Control::Release(SwordAction::Attack) => self.is_holding = false,
                Control::Press(action) => {
                    let card = SwordAction::CHOICES.iter().position(|&choice| choice == action);
                    self.pressed = Some(card.map_or(Button::Dash, Button::Choose));
                }
                Control::Release(_) | Control::Held { .. } => {}
            }
        }
    }

    pub(super) fn action(&self) -> usize {
        let button =
            self.pressed.unwrap_or(if self.is_holding { Button::Hold } else { Button::LetGo });
        let button = BUTTONS.iter().position(|&other| other == button).unwrap_or(0);
        (self.walk * AIMS + self.aim) * BUTTONS.len() + button
    }
}

/// Among `choices` of which the first is none, and the rest go round by `step` degrees.
fn nearest(degrees: f32, step: f32, choices: usize) -> usize {
    1 + ((degrees / step).round() as i32).rem_euclid(choices as i32 - 1) as usize
}
