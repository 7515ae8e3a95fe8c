//! A scene as the `state` of a report.

use pentacade_core::Player;
use serde_json::{Value, json};

use crate::{Block, Body, Hero, Projectile, Prop, PropKind, Quest, Scene, Shape, Team};
use crate::{Telegraph, Upgrade, Vector};

pub(crate) fn json(scene: &Scene, player: Player) -> Value {
    let own = &scene.heroes[player.index()];
    let block = |block: &Block| json!({ "min": block.min, "max": block.max });
    json!({
        "hero": body(&own.body),
        "heroes": each(&scene.heroes, hero),
        "enemies": each(&scene.enemies, body),
        "arrows": each(&scene.projectiles, arrow),
        "warnings": each(&scene.telegraphs, warning),
        "marks": each(&scene.marks, |mark| at(mark.position, json!({ "radius": mark.radius }))),
        "floor": {
            "width": scene.floor.width,
            "height": scene.floor.height,
            "pillars": scene.floor.pillars,
            "walls": each(scene.walls(), block),
            "pits": each(scene.pits(), block),
            "mud": scene.mud().collect::<Vec<_>>(),
        },
        "quest": scene.quest.as_ref().map(quest),
        "wave": scene.wave,
        "phase": scene.phase,
        "combo": scene.combo,
        "kills": scene.kills,
        "offered": each(&own.offered, id),
        "upgrades": each(&own.owned, id),
    })
}

fn each<T>(list: &[T], show: impl Fn(&T) -> Value) -> Value {
    list.iter().map(show).collect()
}

fn id(upgrade: &Upgrade) -> Value {
    json!(upgrade.id)
}

/// The keys of two objects in one.
fn joined(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

fn at(place: Vector, rest: Value) -> Value {
    joined(json!(place), rest)
}

fn body(body: &Body) -> Value {
    let keys = json!({
        "id": body.id.0,
        "kind": body.kind,
        "health": body.health,
        "max_health": body.max_health,
        "facing": body.facing.degrees(),
        "radius": body.radius,
        "invulnerable": body.invulnerable,
        "shielded": body.shield.is_some_and(|shield| shield.raised),
    });
    at(body.position, keys)
}

fn hero(hero: &Hero) -> Value {
    let keys = json!({
        "weapon": hero.weapon,
        "charge": hero.charge,
        "dash_in": hero.dash_in,
        "raising": hero.raising,
        "offered": each(&hero.offered, id),
        "upgrades": each(&hero.owned, id),
        "wound": hero.wound.as_ref().map(|it| json!({ "cause": it.cause, "enemy": it.enemy })),
    });
    joined(body(&hero.body), keys)
}

fn arrow(arrow: &Projectile) -> Value {
    let is_hostile = arrow.team == Team::Enemy;
    at(
        arrow.position,
        json!({ "velocity": arrow.velocity, "radius": arrow.radius, "hostile": is_hostile }),
    )
}

fn warning(telegraph: &Telegraph) -> Value {
    let shape = match telegraph.shape {
        Shape::Lane { from, to, radius } => {
            json!({ "shape": "lane", "from": from, "to": to, "radius": radius })
        }
        Shape::Line { from, to } => json!({ "shape": "line", "from": from, "to": to }),
        Shape::Circle { centre, radius } => {
            json!({ "shape": "circle", "centre": centre, "radius": radius })
        }
        Shape::Arc { centre, radius, middle, width } => {
            json!({ "shape": "arc", "centre": centre, "radius": radius, "middle": middle, "width": width })
        }
    };
    joined(shape, json!({ "source": telegraph.body.0, "due": telegraph.due }))
}

fn quest(quest: &Quest) -> Value {
    json!({
        "region": quest.region,
        "room": quest.room,
        "rooms": quest.rooms,
        "reward": quest.reward,
        "route": each(&quest.route, |fork| json!({ "doors": fork.doors, "taken": fork.taken })),
        "coins": quest.coins,
        "props": each(&quest.props, prop),
    })
}

fn prop(prop: &Prop) -> Value {
    let keys = match &prop.kind {
        PropKind::Door { reward, is_open } => {
            json!({ "kind": "door", "reward": reward, "open": is_open })
        }
        PropKind::Chest { is_spent } => json!({ "kind": "chest", "spent": is_spent }),
        PropKind::Fountain { is_spent } => json!({ "kind": "fountain", "spent": is_spent }),
        PropKind::Ware { upgrade, price } => {
            json!({ "kind": "ware", "upgrade": upgrade.as_ref().map(id), "price": price })
        }
        PropKind::Spikes { is_up, due } => json!({ "kind": "spikes", "up": is_up, "due": due }),
        PropKind::Vent => json!({ "kind": "vent" }),
        PropKind::Trap { .. } => json!({ "kind": "trap" }),
        PropKind::Barrel { is_lit } => json!({ "kind": "barrel", "lit": is_lit }),
        PropKind::Pot => json!({ "kind": "pot" }),
        PropKind::Coin => json!({ "kind": "coin" }),
    };
    at(prop.position, keys)
}
