//! Every attack and hazard is marked half a second ahead, and lands only where it was marked.

use std::collections::{BTreeMap, BTreeSet};

use pentacade_sword::{Cause, Event, Id, PropKind, Scene, Shape, Shot, Team, Vector};

use super::tour::Tour;

const HALF_A_SECOND: u32 = 30;
/// From a mark's half second to the end of the longest rush.
const LIFETIME: u32 = HALF_A_SECOND + 70;
const SLACK: f32 = 1.0;

#[derive(Default)]
struct Watch {
    /// Counts only the ticks that move.
    tick: u32,
    /// Each mark as it was half a second before its strike, and the tick that it was seen.
    marks: Vec<(Id, Shape, u32)>,
    /// The line that each hostile shot set off along.
    lines: BTreeMap<Id, Shape>,
    warned_spikes: BTreeSet<Id>,
    /// Who or what has struck.
    strikers: BTreeSet<String>,
}

impl Watch {
    fn due(&self) -> impl Iterator<Item = (Id, Shape)> {
        let is_due = |mark: &&(Id, Shape, u32)| self.tick + 1 >= mark.2 + HALF_A_SECOND;
        self.marks.iter().filter(is_due).map(|&(body, shape, _)| (body, shape))
    }

    fn covers(&self, body: Id, centre: Vector, radius: f32) -> bool {
        self.due().any(|(owner, shape)| owner == body && shape.distance(centre) <= SLACK - radius)
    }

    fn see(&mut self, scene: &Scene, events: &[Event]) {
        self.tick += 1;
        self.marks.retain(|mark| self.tick < mark.2 + LIFETIME);
        for mark in scene.telegraphs.iter().filter(|mark| mark.due == HALF_A_SECOND) {
            self.marks.push((mark.body, mark.shape, self.tick));
        }
        self.see_bodies(scene);
        self.see_shots(scene);
        self.see_spikes(scene);
        for event in events {
            if let Event::Slam { at, radius, team: Team::Enemy } = *event {
                let is_it = |shape: Shape| (shape.distance(at) + radius).abs() <= SLACK;
                let (owner, _) = self.due().find(|it| is_it(it.1)).expect("a blast has a mark");
                let enemy = scene.enemies.iter().find(|enemy| enemy.id == owner);
                self.strikers.extend(enemy.map(|enemy| enemy.kind.to_string()));
            }
        }
        self.see_wounds(scene);
    }

    fn see_bodies(&mut self, scene: &Scene) {
        for enemy in &scene.enemies {
            let rush = enemy.ramming.then_some((enemy.position, enemy.radius * enemy.scale));
            let tip = enemy.blade.filter(|blade| blade.live).map(|blade| (blade.tip, 0.0));
            for (centre, radius) in rush.into_iter().chain(tip) {
                assert!(self.covers(enemy.id, centre, radius), "off its mark: {enemy:?}");
                self.strikers.insert(enemy.kind.to_string());
            }
        }
    }

    fn see_shots(&mut self, scene: &Scene) {
        for shot in scene.projectiles.iter().filter(|shot| shot.team == Team::Enemy) {
            let is_on = |line: &Shape| line.distance(shot.position) <= SLACK - shot.radius;
            if let Some(line) = self.lines.get(&shot.id) {
                // An orb's mark shows its launch. After that it is slow, and in plain sight.
                assert!(is_on(line) || shot.look == Shot::Orb, "off {line:?}: {shot:?}");
                continue;
            }
            let starts_here = |line: &Shape| matches!(line, Shape::Line { from, .. } if from.distance(shot.previous) <= SLACK);
            // This near to its start, it is on its neighbours' lines too.
            let gap = |(_, line): &(Id, Shape)| line.distance(shot.position);
            let marked = self.due().filter(|(_, line)| starts_here(line) && is_on(line));
            let marked = marked.min_by(|a, b| gap(a).total_cmp(&gap(b)));
            let (owner, line) = marked.unwrap_or_else(|| panic!("unmarked: {shot:?}"));
            let enemy = scene.enemies.iter().find(|enemy| enemy.id == owner);
            self.strikers.insert(enemy.map_or("trap".to_owned(), |it| it.kind.to_string()));
            self.lines.insert(shot.id, line);
        }
    }

    fn see_spikes(&mut self, scene: &Scene) {
        for prop in &scene.quest.as_ref().unwrap().props {
            match prop.kind {
                PropKind::Spikes { due: Some(HALF_A_SECOND), .. } => {
                    _ = self.warned_spikes.insert(prop.id)
                }
                PropKind::Spikes { is_up: true, .. } => {
                    assert!(self.warned_spikes.contains(&prop.id))
                }
                PropKind::Spikes { due: None, .. } => _ = self.warned_spikes.remove(&prop.id),
                _ => {}
            }
        }
    }

    fn see_wounds(&mut self, scene: &Scene) {
        for hero in scene.heroes.iter().filter(|hero| hero.body.flash == 1.0) {
            let (body, wound) = (&hero.body, hero.wound.as_ref().unwrap());
            let reach = body.radius * body.scale + body.previous.distance(body.position) + SLACK;
            let is_marked = match wound.cause {
                Cause::Arrow | Cause::Pit => true,
                Cause::Spikes => scene.quest.as_ref().unwrap().props.iter().any(|prop| {
                    let offset = prop.position - body.position;
                    matches!(prop.kind, PropKind::Spikes { .. })
                        && offset.x.abs().max(offset.y.abs()) <= prop.radius
                }),
                _ => self.due().any(|(_, shape)| shape.distance(body.position) <= reach),
            };
            assert!(is_marked, "{wound:?} hurt {body:?}");
            self.strikers.insert(format!("{:?}", wound.cause));
        }
    }
}

#[test]
fn every_attack_and_hazard_is_marked_half_a_second_ahead_and_lands_there() {
    let mut watch = Watch::default();
    Tour { seed: 3, heroes: 4, weapon: "sword", truce: 500 }.play(|fight, scene| {
        if !scene.held {
            watch.see(scene, &fight.events);
        }
    });
    let all = "slime charger archer knight bat mage mole blastling toad king golem trap \
        Bomb Barrel Vent Spikes";
    let unseen: Vec<_> = all.split(' ').filter(|&it| !watch.strikers.contains(it)).collect();
    assert!(unseen.is_empty(), "{unseen:?} never struck");
}
