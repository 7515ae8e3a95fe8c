//! The `state` of a report.

use pentacade_core::Game;
use pentacade_sword::SwordAction::Choose1;
use serde_json::json;

use super::stage::Stage;
use crate::fight::Fight;

#[test]
fn it_has_the_warnings_and_arrows_of_an_arena() {
    let mut fight = Fight::against(&[("archer", 900, 250)], "");
    fight.until(|fight| !fight.scene().telegraphs.is_empty());
    let state = fight.session.game().report();
    let line = json!({
        "shape": "line", "from": { "x": 900.0, "y": 250.0 }, "to": { "x": 0.0, "y": 250.0 },
        "source": state["enemies"][0]["id"], "due": fight.scene().telegraphs[0].due,
    });
    assert_eq!((&state["warnings"], &state["quest"]), (&json!([line]), &json!(null)));
    fight.until(|fight| !fight.scene().projectiles.is_empty());
    let arrow = &fight.session.game().report()["arrows"][0];
    assert_eq!((&arrow["hostile"], &arrow["velocity"]["x"]), (&json!(true), &json!(-7.5)));
}

#[test]
fn it_has_every_hero_and_all_that_is_in_a_room() {
    let stage =
        Stage::against(&[("brute", 735, 275)]).tiles('#', 2..4, 1..2).tiles('b', 6..7, 1..2);
    let mut fight =
        stage.tiles('_', 20..21, 1..2).tiles('~', 22..23, 1..2).keys("heroes = 2").start();
    let state = fight.tap_as(1, Choose1).wait(5).session.game().report();
    for (key, expected) in [
        ("/heroes/0/wound", json!(null)),
        ("/heroes/1/wound", json!({ "cause": "blast", "enemy": "brute" })),
        ("/heroes/1/weapon", json!("daggers")),
        ("/heroes/1/health", json!(4)),
        ("/hero/health", json!(5)),
        (
            "/floor/walls",
            json!([{ "min": { "x": 100.0, "y": 50.0 }, "max": { "x": 200.0, "y": 100.0 } }]),
        ),
        ("/floor/pits/0/min/x", json!(1000.0)),
        ("/floor/mud", json!([{ "x": 1125.0, "y": 75.0 }])),
        ("/quest/region", json!("staged")),
        ("/quest/route/0", json!({ "doors": ["upgrade"], "taken": 0 })),
        ("/quest/props/0", json!({ "kind": "barrel", "lit": false, "x": 325.0, "y": 75.0 })),
        (
            "/quest/props/1",
            json!({ "kind": "door", "open": false, "reward": "fountain", "x": 475.0, "y": 475.0 }),
        ),
    ] {
        assert_eq!(state.pointer(key), Some(&expected), "{key}");
    }
}
