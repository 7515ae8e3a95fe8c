//! What doors and wares say of themselves.

use bevy::prelude::*;
use pentacade_front::games::sword as wording;
use pentacade_sword::{Prop, PropKind, Quest, Upgrade};

use super::arena::Arena;
use super::panel::{Panel, Panels};
use super::{Sight, SwordView, pictures, props};
use crate::kit::*;

/// A ware is explained to a hero this near.
const BROWSING: f32 = 95.0;

#[derive(Component, Clone, Copy)]
pub(super) enum Signs {
    /// Behind those who walk about.
    OnTheFloor,
    /// In front of them.
    InFront,
}

pub(super) fn spawn(stage: &mut Stage<SwordView>) {
    Panel::spawn(stage, 6.0, Signs::OnTheFloor);
    Panel::spawn(&mut stage.kept(), 86.0, Signs::InFront);
}

pub(super) fn post(
    runs: Runs<SwordView>,
    stages: Query<(&Sight, &InView)>,
    signs: Query<(Entity, &Signs)>,
    mut panels: Panels,
) {
    for (entity, kind) in &signs {
        let seen = runs.of(entity);
        let Ok((scene, &InView(view))) = stages.get(seen.stage) else { continue };
        let (Some(quest), mut panel) = (&scene.quest, Panel::default()) else { continue };
        match kind {
            Signs::OnTheFloor => {
                quest.props.iter().for_each(|prop| label(&mut panel, prop, quest, scene, &seen))
            }
            Signs::InFront => {
                name_doors(&mut panel, quest, scene, seen.words);
                explain(&mut panel, quest, scene, view, seen.words);
            }
        }
        panels.show(entity, panel);
    }
}

fn label(panel: &mut Panel, prop: &Prop, quest: &Quest, scene: &Sight, seen: &Seen<SwordView>) {
    let (arena, hero) = (Arena::of(scene), scene.followed());
    let dial = |panel: &mut Panel, centre: Vec2, radius: f32| {
        if prop.fill > 0.0 {
            panel.shapes.dial(centre, Vec2::splat(radius), prop.fill, 11.0, INK);
            panel.shapes.dial(centre, Vec2::splat(radius), prop.fill, 6.0, GOLD);
        }
    };
    match &prop.kind {
        &PropKind::Door { reward, is_open } => {
            let (arch, size) =
                (props::arch(prop, arena), arena.scale * if is_open { 1.0 } else { 0.68 });
            let centre = arch - Vec2::Y * 9.0 * arena.scale;
            pictures::badge(&mut panel.shapes, centre, 29.0 * size, CREAM);
            panel.picture(pictures::reward(reward, hero.body.arms, quest), 42.0 * size, centre);
            dial(panel, centre, 46.0 * arena.scale);
        }
        PropKind::Ware { upgrade, price } => {
            let (centre, rim) = (
                arena.place(prop.position),
                upgrade.as_ref().map_or(pictures::HEALTH, |it| pictures::rarity(it.rarity)),
            );
            pictures::badge(&mut panel.shapes, centre, 32.0 * arena.scale, rim);
            panel.picture(
                upgrade.as_ref().map_or("sword-heart", pictures::upgrade),
                38.0 * arena.scale,
                centre,
            );
            dial(panel, centre, 42.0 * arena.scale);
            // Words would only be specks in a preview.
            if seen.is_main && !seen.is_reviewed {
                let (below, color) = (
                    centre - Vec2::Y * 50.0 * arena.scale,
                    if *price <= quest.coins { GOLD } else { rgb(0xFF9D94) },
                );
                tag(panel, below, price.to_string(), color);
                panel.picture("sword-coin", 26.0, below - Vec2::X * 28.0);
            }
        }
        _ => {}
    }
}

fn name_doors(panel: &mut Panel, quest: &Quest, scene: &Sight, words: &Words) {
    let (arena, weapon) = (Arena::of(scene), scene.followed().weapon.as_ref());
    for door in &quest.props {
        if let PropKind::Door { reward, is_open: true } = door.kind {
            // In a party it is each hero's own.
            let name = wording::door(reward, weapon.filter(|_| scene.heroes.len() == 1), words);
            tag(panel, props::arch(door, arena) - Vec2::Y * 70.0 * arena.scale, name, CREAM);
        }
    }
}

fn tag(panel: &mut Panel, centre: Vec2, text: String, color: Color) {
    let size = Vec2::new(letters_wide(&text) * 11.0 + 34.0, 28.0);
    panel.shapes.rounded(Rect::from_center_size(centre, size), 14.0, INK);
    panel.words.push((centre, Caption::new(text, Type::BUTTON.sized(18.0).colored(color))));
}

/// The ware that one of the people here is nearest to.
fn explain(panel: &mut Panel, quest: &Quest, scene: &Sight, view: Rect, words: &Words) {
    let distance = |prop: &Prop| {
        let heroes = scene.own.iter().map(|seat| &scene.heroes[seat.index()].body);
        heroes.map(|hero| hero.position.distance(prop.position)).fold(f32::MAX, f32::min)
    };
    let wares = quest.props.iter().filter(|prop| matches!(prop.kind, PropKind::Ware { .. }));
    let nearest = wares
        .filter(|ware| distance(ware) < BROWSING)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let Some(Prop { kind: PropKind::Ware { upgrade, price }, .. }) = nearest else { return };
    let card = |upgrade: &Upgrade| wording::card(upgrade, words);
    let [name, help] = upgrade.as_ref().map_or_else(|| wording::heart(words), card);
    let advice =
        words.get(if *price <= quest.coins { "sword-view-buy" } else { "sword-view-too-dear" });
    let bounds = Rect::from_center_size(
        Vec2::new(view.center().x, view.max.y - 226.0),
        Vec2::new(560.0, 132.0),
    );
    let line = |down: f32| Vec2::new(bounds.center().x, bounds.max.y - down);
    panel.shapes.panel(bounds);
    panel.words.extend([
        (line(26.0), Caption::new(name, Type::BUTTON)),
        (line(68.0), Caption::new(help, Type::HINT.sized(20.0)).wrapped(bounds.width() - 30.0)),
        (line(112.0), Caption::new(advice, Type::LABEL)),
    ]);
}
