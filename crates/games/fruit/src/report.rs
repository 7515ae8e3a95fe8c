//! The state as JSON.

use pentacade_core::Player;
use serde_json::{Value, json};

use crate::puzzles::Attempt;
use crate::{Body, Fruit, Incoming, Jar, Stone};

pub(crate) fn json(game: &Fruit, player: Player) -> Value {
    let own = &game.jars[player.index()];
    let mut state = jar(own);
    let [width, height] = game.jar_size().map(rounded);
    state["jar"] = json!({"width": width, "height": height, "line": rounded(game.danger_line())});
    state["radii"] = game.tiers().map(|tier| rounded(game.radius(tier))).collect();
    let rival = game.jars.iter().find(|jar| jar.player() != player);
    if let (Some(rival), Some(rounds)) = (rival, game.rounds()) {
        let won = [own, rival].map(|jar| rounds.won(jar.player()));
        state["rival"] = jar(rival);
        state["rounds"] = json!({"number": rounds.number(), "to_win": rounds.to_win(), "won": won});
    }
    if let Some(attempt) = game.puzzle() {
        state["puzzle"] = puzzle(attempt);
    }
    state
}

fn jar(jar: &Jar) -> Value {
    let mut state = json!({
        "fruit": jar.fruit().iter().map(body).collect::<Vec<_>>(),
        "drops": jar.drops(),
        "merges": jar.merges(),
        "biggest": jar.biggest(),
        "held": jar.is_holding().then(|| jar.held()),
        "next": Attempt::of(jar).map_or(Some(jar.next()), |it| it.queue().get(1).copied()),
        "dropper": rounded(jar.dropper_x()),
        "chain": jar.chain(),
        "danger": rounded(jar.danger()),
        "settled": jar.is_settled(),
        "ticks_left": jar.ticks_left(),
    });
    if jar.rules.has_stones() {
        state["stones"] = jar.stones().iter().map(body).collect();
    }
    if jar.progress.siege.is_some() {
        state["incoming"] = jar.incoming().map(incoming).collect();
        state["sent"] = jar.sent().into();
    }
    state
}

fn body(body: &Body) -> Value {
    let mut state = json!({
        "id": body.id.serial(),
        "x": rounded(body.position.x),
        "y": rounded(body.position.y),
        "radius": rounded(body.radius),
        "angle": rounded(body.angle),
        "vx": rounded(body.velocity.x),
        "vy": rounded(body.velocity.y),
    });
    match body.stone() {
        Some(stone) => state["cracked"] = (stone == Stone::Cracked).into(),
        None => state["tier"] = body.tier.number().into(),
    }
    state
}

fn incoming(Incoming { stones, drops_left, ticks_left }: Incoming) -> Value {
    json!({"stones": stones, "drops_left": drops_left, "ticks_left": ticks_left})
}

fn puzzle(attempt: Attempt) -> Value {
    json!({
        "number": attempt.puzzle().number(),
        "name": attempt.puzzle().name(),
        "goal": attempt.puzzle().goal(),
        "progress": attempt.progress()[0],
        "queue": attempt.queue(),
        "stars": attempt.stars(),
    })
}

/// Four decimals, which is about all that an `f32` has at the size of a jar.
fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1e4).round() / 1e4 + 0.0
}
