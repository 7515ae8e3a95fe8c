//! The claw: where it is, and when it lets go.

use pentacade_core::{Control, Hasher, Stick};

use crate::Rules;
use crate::body::hash_floats;
use crate::rules::ticks;

pentacade_core::actions! {
    /// Fruit's buttons.
    pub enum FruitAction {
        Left = 0 => "left",
        Right = 1 => "right",
        Drop = 2 => "drop",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Left = 0,
    Right = 1,
}

impl Side {
    fn of(action: FruitAction) -> Option<Self> {
        match action {
            FruitAction::Left => Some(Self::Left),
            FruitAction::Right => Some(Self::Right),
            FruitAction::Drop => None,
        }
    }

    fn opposite(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

/// The key that is moving the dropper: the later one, when both are down.
#[derive(Clone, Copy, Debug)]
struct Steering {
    side: Side,
    ticks_held: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dropper {
    /// Where the player wants it. A small fruit gets nearer to this by a wall than a big one.
    aim: f32,
    pub(crate) previous_x: f32,
    /// Which buttons are down, by number.
    is_down: [bool; 3],
    steering: Option<Steering>,
    /// A press moves it at once, and that is the key's step for the tick.
    has_stepped: bool,
    stick: Stick,
    /// Ticks until it can drop.
    pub(crate) cooldown: u32,
    drop_is_waiting: bool,
}

impl Dropper {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            aim: rules.width / 2.0,
            previous_x: rules.width / 2.0,
            is_down: [false; 3],
            steering: None,
            has_stepped: false,
            stick: Stick::default(),
            cooldown: 0,
            drop_is_waiting: false,
        }
    }

    /// Where it is while it holds a fruit of `radius`.
    pub(crate) fn x(&self, rules: &Rules, radius: f32) -> f32 {
        rules.between_walls(self.aim, radius)
    }

    pub(crate) fn control(&mut self, control: Control<FruitAction>, rules: &Rules, radius: f32) {
        match control {
            Control::Press(action) if !self.is_down[action as usize] => {
                self.hold(action, 0);
                if action == FruitAction::Drop {
                    self.drop_is_waiting |= self.takes_press(rules);
                } else {
                    let speed = self.key_speed(rules);
                    self.slide(speed, rules, radius);
                    self.has_stepped = true;
                }
            }
            Control::Held { action, ticks } => self.hold(action, ticks.into()),
            Control::Release(action) => self.release(action),
            Control::Aim(aim) => self.aim = aim.units().clamp(0.0, rules.width),
            Control::Stick(stick) => self.stick = stick,
            Control::Press(_) | Control::StopAiming => {}
        }
    }

    /// Whether it is ready, or so nearly that a press would be kept.
    pub(crate) fn takes_press(&self, rules: &Rules) -> bool {
        self.cooldown <= ticks(rules.drop_buffer_ms)
    }

    pub(crate) fn forget_press(&mut self) {
        self.drop_is_waiting = false;
    }

    /// Whether a drop is due, in which case the cooldown starts.
    pub(crate) fn take_drop(&mut self, rules: &Rules) -> bool {
        let is_due = self.drop_is_waiting && self.cooldown == 0;
        if is_due {
            (self.drop_is_waiting, self.cooldown) = (false, ticks(rules.drop_ms));
        }
        is_due
    }

    /// Moves by whatever is still held, and counts the cooldown down.
    pub(crate) fn finish_tick(&mut self, rules: &Rules, radius: f32) {
        if !std::mem::take(&mut self.has_stepped) {
            let speed = match self.steering {
                Some(_) => self.key_speed(rules),
                None => self.stick.axes()[0] * rules.top_speed,
            };
            self.slide(speed, rules, radius);
        }
        if let Some(steering) = &mut self.steering {
            steering.ticks_held = steering.ticks_held.saturating_add(1);
        }
        self.cooldown = self.cooldown.saturating_sub(1);
    }

    fn hold(&mut self, action: FruitAction, ticks_held: u32) {
        self.is_down[action as usize] = true;
        if let Some(side) = Side::of(action) {
            self.steering = Some(Steering { side, ticks_held });
        }
    }

    fn release(&mut self, action: FruitAction) {
        self.is_down[action as usize] = false;
        if let Some(steering) =
            self.steering.filter(|steering| Some(steering.side) == Side::of(action))
        {
            let side = steering.side.opposite();
            self.steering = self.is_down[side as usize].then_some(Steering { side, ticks_held: 0 });
        }
    }

    /// Rises with the square of the time held, so that a tap of a few ticks is still a fine step.
    fn key_speed(&self, rules: &Rules) -> f32 {
        let Some(Steering { side, ticks_held }) = self.steering else { return 0.0 };
        let ramp = (ticks_held as f32 / ticks(rules.ramp_ms).max(1) as f32).min(1.0);
        let speed = rules.tap_speed + (rules.top_speed - rules.tap_speed) * ramp * ramp;
        if side == Side::Left { -speed } else { speed }
    }

    fn slide(&mut self, distance: f32, rules: &Rules, radius: f32) {
        if distance != 0.0 {
            self.aim = rules.between_walls(self.x(rules, radius) + distance, radius);
        }
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hash_floats(hasher, [self.aim]);
        hasher.u32(self.cooldown).bool(self.drop_is_waiting).i8(self.stick.x);
        hasher.bytes(&self.is_down.map(u8::from));
        if let Some(steering) = self.steering {
            hasher.u8(steering.side as u8).u32(steering.ticks_held);
        }
    }
}
