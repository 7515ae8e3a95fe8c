//! What a test's heroes can do in a quest.

use std::collections::VecDeque;

use pentacade_core::{Control, Input, Player, Stick};
use pentacade_sword::SwordAction::{Attack, Choose1};
use pentacade_sword::{Event, Phase, Prop, PropKind, Quest, Reward, Scene, SwordAction, Vector};

use crate::fight::Fight;

const TILE: f32 = 50.0;

impl Fight {
    pub(super) fn quest(&self) -> Quest {
        self.scene().quest.unwrap()
    }

    pub(super) fn props(&self, is_wanted: impl Fn(&PropKind) -> bool) -> Vec<Prop> {
        self.quest().props.into_iter().filter(|prop| is_wanted(&prop.kind)).collect()
    }

    pub(super) fn send_as(&mut self, seat: u8, control: Control<SwordAction>) -> &mut Self {
        self.session.queue(Input { player: Player(seat), control });
        self
    }

    pub(super) fn tap_as(&mut self, seat: u8, action: SwordAction) -> &mut Self {
        self.send_as(seat, Control::Press(action)).send_as(seat, Control::Release(action))
    }

    pub(super) fn steer(&mut self, seat: u8, way: Vector) -> &mut Self {
        let way = way * (16.0 / way.length().max(8.0));
        self.send_as(seat, Control::Stick(Stick { x: way.x as i8, y: way.y as i8 }))
    }

    /// Walks the first hero across open floor, until it is there or in another room.
    #[track_caller]
    pub(super) fn walk_to(&mut self, place: Vector) -> &mut Self {
        let room = self.scene().wave;
        for _ in 0..500 {
            let scene = self.scene();
            if scene.hero.position.distance(place) < 8.0 || scene.wave != room {
                return self.steer(0, Vector::ZERO);
            }
            self.steer(0, place - scene.hero.position).wait(1);
        }
        panic!("it never got to {place:?}");
    }

    /// Waits for the fight to end, and takes the first of any cards.
    pub(super) fn finish(&mut self) -> &mut Self {
        self.until(|fight| fight.scene().phase == Phase::Cleared);
        let seats = self.wait(12).scene().heroes.len() as u8;
        (0..seats).for_each(|seat| _ = self.tap_as(seat, Choose1));
        self.wait(1)
    }

    /// Finishes the room, and leaves by the door to `reward`, or else by the first.
    pub(super) fn go_on(&mut self, reward: Reward) -> &mut Self {
        let room = self.finish().scene().wave;
        let doors = self.props(|kind| matches!(kind, PropKind::Door { .. }));
        let leads_there = |door: &&Prop| door.kind == PropKind::Door { reward, is_open: true };
        self.walk_to(doors.iter().find(leads_there).unwrap_or(&doors[0]).position);
        self.until(|fight| fight.scene().wave > room);
        self
    }

    /// One blow, which is over and no part of a combo by the end.
    pub(super) fn blow(&mut self) -> &mut Self {
        self.tap(Attack).wait(59)
    }

    /// Presses attack until `count` blows have begun, and lets the last one end.
    pub(super) fn blows(&mut self, count: usize) -> &mut Self {
        let is_blow = |event: &Event| matches!(event, Event::Swing { .. } | Event::Slam { .. });
        let before = self.count(is_blow);
        for _ in 0..600 {
            if self.count(is_blow) < before + count {
                self.tap(Attack);
            }
        }
        self.wait(45)
    }

    /// Holds attack until it is charged, forgets what has happened, and lets go.
    pub(super) fn unleash(&mut self) -> &mut Self {
        self.press(Attack).until(|fight| fight.scene().heroes[0].charge == 1.0);
        self.events.clear();
        self.release(Attack)
    }
}

/// The way from `from` towards `goal`, round all that stands in the room.
pub(super) fn way_round(scene: &Scene, from: Vector, goal: Vector) -> Vector {
    let cell = |at: Vector| [(at.x / TILE) as i32, (at.y / TILE) as i32];
    let centre = |[x, y]: [i32; 2]| Vector::new(x as f32 + 0.5, y as f32 + 0.5) * TILE;
    let props = &scene.quest.as_ref().unwrap().props;
    let clutter =
        props.iter().filter(|it| matches!(it.kind, PropKind::Pot | PropKind::Barrel { .. }));
    let pillars = scene.floor.pillars.iter().map(|pillar| pillar.centre());
    let mut closed: Vec<_> = clutter.map(|it| it.position).chain(pillars).map(cell).collect();
    let is_open = |at: Vector| {
        (0.0..scene.floor.width).contains(&at.x)
            && (0.0..scene.floor.height).contains(&at.y)
            && scene.walls().iter().chain(scene.pits()).all(|block| block.distance(at) > 0.0)
    };
    let mut queue = VecDeque::from([cell(goal)]);
    while let Some([x, y]) = queue.pop_front().filter(|_| cell(from) != cell(goal)) {
        for next in [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]] {
            if next == cell(from) {
                return centre([x, y]) - from;
            }
            if !closed.contains(&next) && is_open(centre(next)) {
                closed.push(next);
                queue.push_back(next);
            }
        }
    }
    goal - from
}
