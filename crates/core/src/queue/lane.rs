//! One player's waiting inputs.

use std::collections::VecDeque;
use std::mem::{discriminant, replace};

use super::Posture;
use crate::{Control, Tick};

/// `frontier`, where a method takes it, is the tick that live inputs are waiting for.
#[derive(Clone)]
pub(super) struct Lane<A> {
    /// For stated ticks, in order. They are never thinned, since another machine may have played
    /// them already.
    booked: VecDeque<(Tick, Control<A>)>,
    /// For as soon as possible, with pointer and stick motion thinned out.
    live: VecDeque<Control<A>>,
    pub(super) played: Posture<A>,
    /// The posture once all of `live` has been played; `None` if bookings have put it in doubt.
    expected: Option<Posture<A>>,
}

impl<A: Copy + Eq> Lane<A> {
    pub(super) fn new(played: Posture<A>) -> Self {
        Self { booked: VecDeque::new(), live: VecDeque::new(), played, expected: None }
    }

    pub(super) fn push(&mut self, control: Control<A>, frontier: Tick) {
        let expected = self.expected(frontier);
        if expected.is_repeated_by(control) {
            return;
        }
        expected.track(control);
        // Motion replaces earlier motion, but never across a button that may have acted on it.
        let mut since_last_button = self.live.iter_mut().rev().take_while(|live| is_motion(live));
        match since_last_button.find(|earlier| discriminant(*earlier) == discriminant(&control)) {
            Some(earlier) => *earlier = control,
            None => self.live.push_back(control),
        }
    }

    pub(super) fn release_all(&mut self, frontier: Tick) {
        for release in self.expected(frontier).releases() {
            self.push(release, frontier);
        }
    }

    pub(super) fn book(&mut self, tick: Tick, control: Control<A>, frontier: Tick) {
        let place = self.booked.partition_point(|&(booked, _)| booked <= tick);
        self.booked.insert(place, (tick, control));
        if tick <= frontier {
            self.expected = None;
        }
    }

    pub(super) fn withdraw(&mut self, tick: Tick) {
        let first = self.booked.partition_point(|&(booked, _)| booked < tick);
        let end = self.booked.partition_point(|&(booked, _)| booked <= tick);
        if first < end {
            self.booked.drain(first..end);
            self.expected = None;
        }
    }

    /// Books the latest input played again. What is expected stays, since it is still to come.
    pub(super) fn put_back(&mut self, tick: Tick, control: Control<A>) {
        self.booked.push_front((tick, control));
    }

    pub(super) fn note_played(&mut self, control: Control<A>) {
        self.played.track(control);
        self.expected = None;
    }

    pub(super) fn take_booked(&mut self, tick: Tick, mut give: impl FnMut(Control<A>)) {
        while let Some((_, control)) = self.booked.pop_front_if(|(booked, _)| *booked == tick) {
            self.played.track(control);
            give(control);
        }
    }

    /// A second aim or stick waits for the next tick, with all that follows it.
    pub(super) fn take_live(&mut self, frontier: Tick, mut give: impl FnMut(Control<A>)) {
        let (mut has_aim, mut has_stick) = (false, false);
        let mut fits = |control: &mut Control<A>| match control {
            Control::Aim(_) => !replace(&mut has_aim, true),
            Control::Stick(_) => !replace(&mut has_stick, true),
            _ => true,
        };
        while let Some(control) = self.live.pop_front_if(&mut fits) {
            self.played.track(control);
            give(control);
        }
        if self.booked.front().is_some_and(|(booked, _)| booked.0 == frontier.0 + 1) {
            self.expected = None;
        }
    }

    fn expected(&mut self, frontier: Tick) -> &mut Posture<A> {
        self.expected.get_or_insert_with(|| {
            let mut posture = self.played.clone();
            let booked = self.booked.iter().take_while(|&&(booked, _)| booked <= frontier);
            let coming = booked.map(|(_, control)| control).chain(&self.live);
            coming.for_each(|&control| posture.track(control));
            posture
        })
    }
}

fn is_motion<A>(control: &Control<A>) -> bool {
    matches!(control, Control::Aim(_) | Control::Stick(_))
}
