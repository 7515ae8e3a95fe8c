//! Setups are played or refused by name, and never panic.

use pentacade_core::{Game, Player, Rng, Seed, Setup};
use pentacade_fruit::Fruit;
use serde_json::json;

use crate::table::{SECOND, Table, fruit_key};

#[track_caller]
fn assert_refused(mode: &str, toml: &str, key: &str, cause: &str) {
    let error = Setup::<Fruit>::parse(mode, toml).err().expect("it is refused");
    assert_eq!(error.key.as_deref(), Some(key), "{error}");
    assert!(error.cause.contains(cause) && error.line.is_some(), "{error}");
}

#[test]
fn bad_fruit_are_refused_by_name() {
    for (fruit, field, cause) in [
        ("tier = 1, x = 16.0, y = 50.0", "x", "outside the jar"),
        ("tier = 1, x = 432.0, y = 50.0", "x", "outside the jar"),
        ("tier = 1, x = 50.0, y = 16.0", "y", "outside the jar"),
        ("tier = 1, x = 50.0, y = 591.0", "y", "outside the jar"),
        ("tier = 1, x = inf, y = 50.0", "x", "outside the jar"),
        ("tier = 1, x = nan, y = 50.0", "x", "NaN is not a number"),
        ("tier = 1, x = 50.0, y = nan", "y", "NaN is not a number"),
        ("tier = 0, x = 50.0, y = 50.0", "tier", "unknown tier 0"),
        ("tier = 12, x = 50.0, y = 50.0", "tier", "unknown tier 12"),
        ("tier = 300, x = 50.0, y = 50.0", "tier", "300"),
        ("tier = 1, x = 50.0, y = 50.0, z = 0", "z", "unknown field"),
    ] {
        let toml = format!("fruit = [{{tier = 1, x = 100, y = 16.5}}, {{{fruit}}}]");
        assert_refused("orchard", &toml, &format!("fruit[1].{field}"), cause);
    }
    assert_refused("classic", "queue = [1, 7]", "queue[1]", "unknown tier 7");
}

#[test]
fn rules_that_could_not_be_played_are_refused_by_name() {
    for (toml, key, cause) in [
        ("width = 258", "width", "from 259"),
        ("gravity = nan", "gravity", "NaN"),
        ("substeps = 0", "substeps", "from 1 to 16"),
        ("tiers = []", "tiers", "from 1 to 16"),
        ("tiers = [{radius = 30, points = 1}, {radius = 20, points = 1}]", "tiers[1].radius", "30"),
        ("drop_weights = [0, 0]", "drop_weights", "above 0"),
        ("model = \"springs\"", "model", "drop_lift"),
        ("colour = 1", "colour", "unknown key"),
    ] {
        assert_refused("orchard", toml, key, cause);
    }
}

#[test]
fn ten_thousand_fruit_play_even_on_one_spot_and_one_more_is_refused() {
    let heap: Vec<_> = (0..10_001).map(|index| ((index % 6 + 1) as u8, 150.0, 200.0)).collect();
    assert_refused("orchard", &fruit_key(&heap), "fruit", "10000, not 10001");
    for mode in ["orchard", "classic"] {
        let mut table = Table::with(mode, &heap[1..]);
        table.drop_at(100.0);
        table.wait(3);
        table.assert_inside();
        assert!(table.game.merges() > 0);
    }
}

#[test]
fn rules_at_their_limits_keep_fruit_in_the_jar() {
    let limits = [
        ("width", ["259", "2000"]),
        ("height", ["100", "2000"]),
        ("drop_ms", ["50", "500"]),
        ("ramp_ms", ["0", "10000"]),
        ("danger_ms", ["0", "60000"]),
        ("gravity", ["0.05", "5"]),
        ("damping", ["0.5", "1"]),
        ("bounce", ["0", "0.9"]),
        ("friction", ["0", "2"]),
        ("nudge", ["0", "10"]),
        ("substeps", ["1", "16"]),
        ("spring", ["0", "1"]),
        ("drop_weights", ["[1]", "[1, 0, 0, 0, 0, 65535]"]),
        (
            "tiers",
            [8.0, 129.5]
                .map(|radius| {
                    format!("[{}]", format!("{{radius = {radius}, points = 1000000}},").repeat(6))
                })
                .each_ref()
                .map(String::as_str),
        ),
    ]
    .map(|(key, values)| values.map(|value| format!("{key} = {value}\n")));
    let mut rng = Rng::new(Seed(0), "limits", Player::ONE);
    for seed in 0..120 {
        let chosen = limits.iter().filter_map(|lines| lines.get(rng.below(3) as usize));
        let toml: String = chosen.cloned().collect();
        let mut table = Table::seeded(["orchard", "classic"][seed as usize % 2], &toml, seed);
        for _ in 0..10 * SECOND {
            table.tick_at_random();
            table.assert_inside();
        }
        assert!(table.game.draw_text().lines().all(|line| line.len() <= 80), "{toml}");
    }
}

#[test]
fn the_report_gives_the_state() {
    let toml = "fruit = [{tier = 1, x = 100.0, y = 16.5}]\nqueue = [2, 3]";
    let mut table = Table::new("orchard", toml);
    table.settle();
    let cherry = json!({
        "id": 0, "tier": 1, "x": 100.0, "y": 16.5, "radius": 16.5,
        "angle": 0.0, "vx": 0.0, "vy": 0.0,
    });
    let state = json!({
        "fruit": [cherry], "drops": 0, "merges": 0, "biggest": 1, "held": 2, "next": 3,
        "dropper": 224.0, "chain": 0, "danger": 0.0, "settled": true, "ticks_left": null,
        "jar": { "width": 448.0, "height": 590.0, "line": 540.0 },
        "radii": [16.5, 24.0, 30.5, 34.5, 44.5, 57.0, 64.5, 78.0, 88.5, 110.0, 129.5],
    });
    assert_eq!(table.game.report(), state);
}

#[test]
fn the_text_shows_the_jar() {
    let pile = fruit_key(&[(1, 22.0, 16.5), (6, 300.0, 57.0)]);
    let text = Table::new("rush", &format!("queue = [2, 10]\n{pile}")).game.draw_text();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[..2], ["score 0  next A  x1  3:00", "               (2)"], "\n{text}");
    assert_eq!(lines[3], "|------------------------------|", "\n{text}");
    assert_eq!(
        lines[21..],
        ["|111               66666       |", "+------------------------------+"],
        "\n{text}"
    );
}
