//! What the rules' entities are called in X-ray's list, and their pictures there.

use pentacade_front::games::sword as wording;
use pentacade_sword::{Id, PropKind, Scene};

use super::{missiles, pictures};
use crate::kit::*;

pub(super) fn all(scene: &Scene, words: &Words) -> Vec<Likeness> {
    let square = |Id(id), picture| Likeness::new(id, Art::new(picture, 1.0));
    let heroes = scene.heroes.iter().map(|hero| {
        square(hero.body.id, pictures::hero(&hero.body)).named(words.get("sword-hero"))
    });
    let enemies = scene.enemies.iter().map(|enemy| {
        square(enemy.id, pictures::portrait(enemy.guise)).named(wording::enemy(&enemy.kind, words))
    });
    let shots = scene.projectiles.iter().map(|shot| {
        let (picture, [width, height, _]) = missiles::picture(shot.look);
        Likeness::new(shot.id.0, Art::sized(picture, width, height))
    });
    let marks = scene.marks.iter().map(|mark| square(mark.id, "ui-target"));
    let props = scene.quest.iter().flat_map(|quest| &quest.props);
    let props = props.map(|prop| square(prop.id, picture_of(&prop.kind)));
    heroes.chain(enemies).chain(shots).chain(marks).chain(props).collect()
}

fn picture_of(prop: &PropKind) -> &'static str {
    match prop {
        PropKind::Door { .. } => "sword-door",
        PropKind::Chest { .. } => "sword-chest",
        PropKind::Fountain { .. } => "sword-fountain",
        PropKind::Spikes { .. } => "sword-spikes",
        PropKind::Vent => "sword-vent",
        PropKind::Trap { .. } => "sword-trap",
        PropKind::Barrel { .. } => "sword-barrel",
        PropKind::Pot => "sword-pot",
        PropKind::Coin => "sword-coin",
        _ => "emblem-stall",
    }
}
