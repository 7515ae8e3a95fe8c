//! What a player's inputs leave behind.

use crate::{Aim, Control, Stick};

/// The buttons that are down, and the latest aim and stick.
#[derive(Clone)]
pub(crate) struct Posture<A> {
    /// In the order that they went down.
    held: Vec<A>,
    aim: Option<Aim>,
    stick: Option<Stick>,
}

impl<A: Copy + Eq> Posture<A> {
    pub(super) const AT_REST: Self = Self { held: Vec::new(), aim: None, stick: None };

    pub(super) fn track(&mut self, control: Control<A>) {
        // Anything else may move what was aimed, so that the same aim is a change again.
        self.aim = None;
        match control {
            Control::Aim(aim) => self.aim = Some(aim),
            Control::Stick(stick) => self.stick = Some(stick),
            Control::Release(action) => self.held.retain(|&held| held != action),
            Control::Press(action) | Control::Held { action, .. } => {
                if !self.held.contains(&action) {
                    self.held.push(action);
                }
            }
            Control::StopAiming => {}
        }
    }

    /// Whether `control` is motion that changes nothing.
    pub(super) fn is_repeated_by(&self, control: Control<A>) -> bool {
        match control {
            Control::Aim(aim) => self.aim == Some(aim),
            Control::Stick(stick) => self.stick == Some(stick),
            _ => false,
        }
    }

    /// What lets go of the buttons and the stick.
    pub(super) fn releases(&self) -> Vec<Control<A>> {
        let centred = self.stick.map(|_| Control::Stick(Stick::default()));
        self.held.iter().copied().map(Control::Release).chain(centred).collect()
    }
}
