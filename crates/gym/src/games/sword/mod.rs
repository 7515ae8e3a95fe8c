//! Sword, for an agent.

mod sight;
mod teacher;

use pentacade_core::{Aim, Control, InputError, Player, Stick};
use pentacade_sword::{Rules, Sword, SwordAction};

use self::teacher::Teacher;
use crate::agent::{Agent, Keys, Then, no_placements};
use crate::layout::Frame;
use crate::{Actions, Layout};

/// Standing still, and then each eighth of a turn anticlockwise from +x.
const WALKS: [[f32; 2]; 9] = [
    [0.0, 0.0],
    [1.0, 0.0],
    [0.7, 0.7],
    [0.0, 1.0],
    [-0.7, 0.7],
    [-1.0, 0.0],
    [-0.7, -0.7],
    [0.0, -1.0],
    [0.7, -0.7],
];
/// Facing the way that it walks, and then each sixteenth of a turn.
const AIMS: usize = 17;
const AIM_DEGREES: f32 = 22.5;

#[derive(Clone, Copy, PartialEq)]
enum Button {
    LetGo,
    Strike,
    /// Attack stays down, which charges the weapon.
    Hold,
    Dash,
    Choose(usize),
}

const BUTTONS: [Button; 7] = {
    use Button::{Choose, Dash, Hold, LetGo, Strike};
    [LetGo, Strike, Hold, Dash, Choose(0), Choose(1), Choose(2)]
};

#[derive(Clone)]
pub(super) struct Fighter {
    player: Player,
    walk: usize,
    aim: usize,
    is_holding: bool,
    /// There is one from the first time that advice is asked for.
    teacher: Option<Box<Teacher>>,
}

impl Agent for Fighter {
    type Game = Sword;

    fn new(_: &Sword, player: Player, actions: Actions) -> Result<Self, InputError> {
        let fighter = Self { player, walk: 0, aim: 0, is_holding: false, teacher: None };
        if actions == Actions::Keys { Ok(fighter) } else { Err(no_placements("sword")) }
    }

    fn layout(&self, game: &Sword) -> Layout {
        sight::add_fields(Layout::choosing(&[WALKS.len(), AIMS, BUTTONS.len()]), &game.scene())
    }

    fn usual_ticks(&self) -> u32 {
        4
    }

    fn is_ready(&self, _: &Sword) -> bool {
        true
    }

    fn observe(&mut self, game: &Sword, frame: &mut Frame) {
        sight::show(&game.scene(), self.player, frame);
    }

    fn act(&mut self, _: &Sword, action: usize, keys: &mut Keys<Sword>) -> Then {
        let (rest, button) = (action / BUTTONS.len(), BUTTONS[action % BUTTONS.len()]);
        let (walk, aim) = (rest / AIMS, rest % AIMS);
        if std::mem::replace(&mut self.walk, walk) != walk {
            keys.send(Control::Stick(Stick::from_axes(WALKS[walk][0], WALKS[walk][1])));
        }
        if std::mem::replace(&mut self.aim, aim) != aim {
            let turned = |steps| Control::Aim(Aim::from_units(steps as f32 * AIM_DEGREES));
            keys.send(aim.checked_sub(1).map_or(Control::StopAiming, turned));
        }
        if matches!(button, Button::LetGo | Button::Strike) && std::mem::take(&mut self.is_holding)
        {
            keys.send(Control::Release(SwordAction::Attack));
        }
        match button {
            Button::Strike | Button::Hold if !std::mem::replace(&mut self.is_holding, true) => {
                keys.send(Control::Press(SwordAction::Attack));
            }
            Button::Dash => keys.tap(SwordAction::Dash),
            Button::Choose(card) => keys.tap(SwordAction::CHOICES[card]),
            _ => {}
        }
        self.teacher.iter_mut().for_each(|teacher| teacher.begin_step());
        Then::Nothing
    }

    fn watch(&mut self, game: &Sword) -> bool {
        self.teacher.as_mut().map(|teacher| teacher.watch(game)).is_some()
    }

    fn advise(&mut self, _: &Sword, rules: &Rules) -> usize {
        self.teacher.get_or_insert_with(|| Box::new(Teacher::new(rules, self.player))).action()
    }
}
