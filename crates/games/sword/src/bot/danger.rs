//! Where and when the bot expects to be hurt.

use crate::{Activity, Hero, PropKind, Scene, Shape, Shot, Team, Telegraph, Vector};

/// How far ahead it looks, and in what steps, in ticks.
pub(crate) const HORIZON: u32 = 36;
const STEP: usize = 3;
/// The room that it likes to leave.
const MARGIN: f32 = 10.0;
/// How many of the nearest dangers it can keep in mind.
const ATTENTION: usize = 16;
/// How fast it supposes that whatever is marked along a lane or line will come.
const USUAL_SPEED: f32 = 10.0;
/// A lane no wider than this on each side is a thrust, which is there at once.
const THRUST: f32 = 10.0;
/// How much later each circle of a row may burst than the one before.
const RIPPLE: f32 = 5.0;
/// How far it supposes that an orb will turn towards it, in degrees, and how wrong that may be.
const ORB_TURN: f32 = 25.0;
const ORB_DOUBT: f32 = 8.0;
/// How long it supposes that spikes stay up.
const SPIKES_UP: f32 = 45.0;
/// The furthest that it could get within the horizon, dash and all.
const RANGE: f32 = 260.0;

/// A shape that hurts between two ticks from now, and may be moving.
struct Danger {
    shape: Shape,
    velocity: Vector,
    from: f32,
    until: f32,
}

impl Danger {
    fn marked(&Telegraph { shape, due, part, .. }: &Telegraph, age: f32, hero: Vector) -> Self {
        let (travel, lasting) = match shape {
            Shape::Lane { radius, .. } if radius <= THRUST => (0.0, 14.0),
            Shape::Lane { from, .. } | Shape::Line { from, .. } => {
                (from.distance(hero) / USUAL_SPEED, 8.0)
            }
            Shape::Circle { .. } | Shape::Arc { .. } => (0.0, 8.0 + RIPPLE * f32::from(part)),
        };
        let due = due as f32 - age;
        let (from, until) = (due + travel / 2.0 - 4.0, due + travel * 2.0 + lasting);
        Self { shape, velocity: Vector::ZERO, from, until }
    }

    fn could_matter(&self, distance: f32) -> bool {
        let horizon = HORIZON as f32;
        self.from <= horizon
            && self.until > 0.0
            && distance < RANGE + self.velocity.length() * horizon
    }
}

pub(crate) struct Dangers {
    list: Vec<Danger>,
    hero_radius: f32,
}

impl Dangers {
    /// The dangers now, judged from a scene that is `age` ticks old.
    pub(crate) fn seen(scene: &Scene, age: u32, Hero { body: hero, owned, .. }: &Hero) -> Self {
        let age = age as f32;
        let moving = |at: Vector, velocity: Vector, radius, until| {
            let shape = Shape::Circle { centre: at + velocity * age, radius };
            Danger { shape, velocity, from: 0.0, until }
        };
        let marked = scene.telegraphs.iter().map(|it| Danger::marked(it, age, hero.position));
        let arrows = scene.projectiles.iter().filter(|arrow| arrow.team == Team::Enemy);
        let arrows = arrows.map(|arrow| {
            let (mut velocity, mut radius) = (arrow.velocity, arrow.radius);
            if arrow.look == Shot::Orb {
                let aside = velocity.degrees_to(hero.position - arrow.position);
                velocity = velocity.turned(aside.clamp(-ORB_TURN, ORB_TURN));
                radius += ORB_DOUBT;
            }
            moving(arrow.position, velocity, radius, f32::MAX)
        });
        let rammers = scene.enemies.iter().filter(|enemy| enemy.ramming).map(|enemy| {
            // One that hurts just by walking about can only be met with the sword.
            let until = if enemy.activity == Activity::Attack { 24.0 } else { -1.0 };
            moving(enemy.position, enemy.position - enemy.previous, enemy.radius, until)
        });

        let spikes = scene.quest.iter().flat_map(|quest| &quest.props).filter_map(|prop| {
            let PropKind::Spikes { is_up, due } = prop.kind else { return None };
            let due = due.or(is_up.then_some(0))? as f32 - age;
            // They hurt only a hero whose centre is on their square.
            let shape =
                Shape::Circle { centre: prop.position, radius: prop.radius * 1.35 - hero.radius };
            let is_spared = owned.iter().any(|it| it.icon.as_str() == "sure-foot");
            (!is_spared).then_some(Danger {
                shape,
                velocity: Vector::ZERO,
                from: due - 4.0,
                until: due + SPIKES_UP,
            })
        });

        let all = marked.chain(arrows).chain(rammers).chain(spikes);
        let mut near: Vec<_> = all
            .map(|danger| (danger.shape.distance(hero.position), danger))
            .filter(|(distance, danger)| danger.could_matter(*distance))
            .collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        let list = near.into_iter().take(ATTENTION).map(|entry| entry.1).collect();
        Self { list, hero_radius: hero.radius }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// How bad it would be to follow `path`, which gives a place for each tick from now.
    pub(crate) fn cost(&self, path: impl Fn(f32) -> Vector) -> f32 {
        let cost_at = |tick: f32| {
            let depths = self.gaps(path(tick), tick).map(|gap| (MARGIN - gap).clamp(0.0, 60.0));
            depths.sum::<f32>() * 4.0 / (tick + 8.0)
        };
        moments().map(|tick| cost_at(tick as f32)).sum()
    }

    /// In how many ticks a hero with this velocity would first be hit.
    pub(crate) fn first_touch(&self, position: Vector, velocity: Vector) -> u32 {
        let is_hit = |&tick: &u32| {
            self.gaps(position + velocity * tick as f32, tick as f32).any(|gap| gap < 2.0)
        };
        moments().find(is_hit).unwrap_or(u32::MAX)
    }

    fn gaps(&self, at: Vector, tick: f32) -> impl Iterator<Item = f32> {
        let live =
            self.list.iter().filter(move |danger| (danger.from..=danger.until).contains(&tick));
        live.map(move |danger| {
            danger.shape.distance(at - danger.velocity * tick) - self.hero_radius
        })
    }
}

fn moments() -> impl Iterator<Item = u32> {
    (1..=HORIZON).step_by(STEP)
}
