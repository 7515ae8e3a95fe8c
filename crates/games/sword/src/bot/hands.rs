//! When the bot presses attack, holds it and lets it go.

use pentacade_core::Control;

use super::danger::{Dangers, HORIZON};
use super::feet::Step;
use super::style::Style;
use super::target::Target;
use super::{Controls, tap};
use crate::SwordAction::Attack;
use crate::{Activity, Hero, Vector};

/// It charges while its target is no further than this beyond the held attack's reach.
const APPROACH: f32 = 170.0;
/// It begins to only if its target is this far beyond the reach of a plain blow.
const LEISURE: f32 = 70.0;
/// A charge that has come this far is worth more than a plain blow now.
const NEARLY_READY: f32 = 0.45;

pub(super) struct Situation<'a> {
    pub(super) hero: &'a Hero,
    pub(super) style: Style,
    pub(super) dangers: &'a Dangers,
    pub(super) step: Step,
    pub(super) is_fight: bool,
}

#[derive(Clone, Default)]
pub(super) struct Hands {
    thumb_rest: u8,
    is_holding: bool,
    /// Whether a blow is wanted or under way, and so must be aimed.
    is_striking: bool,
}

impl Hands {
    pub(super) fn rest(&mut self) {
        self.thumb_rest = self.thumb_rest.saturating_sub(1);
    }

    pub(super) fn is_striking(&self) -> bool {
        self.is_striking
    }

    pub(super) fn let_go(&mut self, controls: &mut Controls) {
        if std::mem::take(&mut self.is_holding) {
            controls.push(Control::Release(Attack));
        }
    }

    /// `press` is the least time between two presses.
    pub(super) fn work(
        &mut self,
        &Situation { hero, style, dangers, step, is_fight }: &Situation,
        target: Option<&Target>,
        press: u8,
        controls: &mut Controls,
    ) {
        let is_ready = hero.charge == 1.0;
        self.is_striking = false;
        let Some(target) = target else {
            // A full charge is kept for whoever comes next.
            if !is_ready || !is_fight {
                self.let_go(controls);
            }
            return;
        };
        let is_safe_for = |ticks| dangers.first_touch(hero.body.position, Vector::ZERO) > ticks;
        let can_reach = |reach| target.is_open && target.gap < reach;
        let is_worth_charging = style.held.is_some_and(|held| target.gap < held.reach + APPROACH);
        let is_biding = style.is_patient && self.is_holding && !step.is_flight;
        let can_press = self.thumb_rest == 0 && hero.charge < NEARLY_READY && !is_biding;

        self.is_striking = can_reach(style.reach) || hero.charge > NEARLY_READY;
        if let Some(held) = style.held.filter(|_| is_ready) {
            if can_reach(held.reach) && is_safe_for(held.commitment) || !is_worth_charging {
                self.let_go(controls);
            }
        } else if can_press && can_reach(style.reach) && is_safe_for(style.commitment) {
            self.thumb_rest = press;
            self.press(style, controls);
        } else if step.is_flight || !is_worth_charging {
            // Charging slows it.
            self.let_go(controls);
        } else if can_press
            && !self.is_holding
            && hero.body.activity == Activity::Idle
            && target.gap > style.reach + LEISURE
            && is_safe_for(HORIZON)
        {
            (self.thumb_rest, self.is_striking) = (press, true);
            self.press(style, controls);
        }
    }

    /// With a weapon it keeps the button down, so that any lull is a charge.
    fn press(&mut self, style: Style, controls: &mut Controls) {
        if style.held.is_none() {
            return tap(controls, Attack);
        }
        self.let_go(controls);
        controls.push(Control::Press(Attack));
        self.is_holding = true;
    }
}
