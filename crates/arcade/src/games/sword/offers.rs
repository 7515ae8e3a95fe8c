//! The cards from which an upgrade is chosen after a wave.

use bevy::prelude::*;
use pentacade_front::games::sword;
use pentacade_sword::SwordAction;

use super::arena::Arena;
use super::{Command, Sight, SwordView};
use crate::kit::*;

/// Shown while the card in this place is on offer. The veil and the title go with the first.
#[derive(Component)]
pub(super) struct Offer(usize);

/// A piece of the card in this place.
#[derive(Component)]
pub(super) enum Line {
    Name(usize),
    Description(usize),
    Button(usize),
}

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Veil;

/// The ring around the card that the arrows have picked out, while there are cards.
#[derive(Component, Default)]
#[require(Drawing)]
pub(super) struct Cursor {
    place: Option<usize>,
    is_phone: bool,
}

/// An upright phone shows only the middle of the floor, so its cards are narrower.
fn card(place: usize, is_phone: bool) -> Rect {
    let (width, pitch) = if is_phone { (196.0, 204.0) } else { (300.0, 324.0) };
    area(640.0 - width / 2.0 + pitch * (place as f32 - 1.0), 250.0, width, 270.0)
}

pub(super) fn card_at(pointer: Vec2, is_phone: bool) -> Option<SwordAction> {
    (0..3)
        .find(|&place| card(place, is_phone).contains(pointer))
        .map(|place| SwordAction::CHOICES[place])
}

pub(super) fn spawn(stage: &mut Stage<SwordView>) {
    let mut heading = stage.group((Offer(0), Visibility::Hidden));
    heading.add(95.0, Veil);
    let cursor = Cursor { place: None, is_phone: heading.is_phone };
    heading.add(96.0, cursor);
    let title =
        Caption::new(heading.words.get("sword-choose"), Type::TITLE.sized(48.0).colored(CREAM));
    heading.caption(at(640.0, 200.0), title);
    for place in 0..3 {
        let mut offer = stage.group((Offer(place), Visibility::Hidden));
        let bounds = card(place, offer.is_phone);
        let (top, inside) = (Vec2::new(bounds.center().x, bounds.max.y), bounds.width() - 30.0);
        let button =
            Rect::from_center_size(top - Vec2::Y * 222.0, Vec2::new(inside.min(200.0), 48.0));
        offer.panel(bounds, |panel| {
            panel.rounded(
                Rect::from_center_size(top - Vec2::Y * 48.0, Vec2::new(inside, 66.0)),
                12.0,
                TOYS[place * 2 + 1],
            );
            panel.rounded(Rect { min: button.min - Vec2::Y * LIP, ..button }, 16.0, INK);
            panel.rounded(button.inflate(-OUTLINE), 13.0, GOLD);
        });
        offer
            .caption(
                top - Vec2::Y * 48.0,
                Caption::new("", Type::TITLE.sized((inside / 7.0).min(30.0))),
            )
            .insert(Line::Name(place));
        offer
            .caption(
                top - Vec2::Y * 138.0,
                Caption::new("", Type::HINT.sized(20.0)).wrapped(inside),
            )
            .insert(Line::Description(place));
        offer.caption(button.center(), Caption::new("", Type::BUTTON)).insert(Line::Button(place));
    }
}

pub(super) fn pick(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    mut cursors: Query<(Entity, &mut Cursor, &mut Drawing)>,
    (mut taps, mut refresh): (MessageWriter<Tap>, MessageWriter<Refresh>),
) {
    for (entity, mut cursor, mut drawing) in &mut cursors {
        let seen = runs.of(entity);
        let last = sights.get(seen.stage).ok().and_then(|scene| scene.offered.len().checked_sub(1));
        // The hints along the bottom are not the same for a fight and for a choice.
        if seen.is_main && last.is_some() != cursor.place.is_some() {
            refresh.write_default();
        }
        let step = |place: usize, action: &SwordAction| match action {
            SwordAction::Left => place.saturating_sub(1),
            SwordAction::Right => place + 1,
            _ => place,
        };
        let moved = |last: usize| {
            seen.presses.iter().fold(cursor.place.unwrap_or(last / 2), step).min(last)
        };
        cursor.place = last.map(moved);
        let Some(place) = cursor.place else { continue };
        if seen.commands.contains(&Command::Take) {
            taps.write(Tap::of(SwordAction::CHOICES[place]));
        }
        // Fingers have no use for it.
        let has_keys = seen.button_name(SwordAction::Left).is_some();
        let ring = card(place, cursor.is_phone).inflate(5.0);
        drawing.set_if_neq(Drawing::of(|drawing| {
            if has_keys {
                drawing.rounded(
                    Rect { min: ring.min - Vec2::Y * 2.0, ..ring }.inflate(2.0),
                    26.0,
                    GOLD,
                );
            }
        }));
    }
}

pub(super) fn show(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    mut offers: Query<(Entity, &Offer, &mut Visibility)>,
    mut lines: Query<(Entity, &Line, &mut Caption)>,
    mut veils: Query<(Entity, &mut Drawing), Added<Veil>>,
) {
    let scene = |part| sights.get(runs.of(part).stage).ok();
    for (entity, mut drawing) in &mut veils {
        scene(entity)
            .into_iter()
            .for_each(|scene| drawing.rounded(Arena::of(scene).bounds, 10.0, INK.with_alpha(0.8)));
    }
    for (entity, &Offer(place), mut visibility) in &mut offers {
        let is_offered = scene(entity).is_some_and(|scene| place < scene.offered.len());
        visibility.set_if_neq(if is_offered { Visibility::Inherited } else { Visibility::Hidden });
    }
    for (entity, line, caption) in &mut lines {
        let offered = |place: usize| scene(entity).and_then(|scene| scene.offered.get(place));
        let worded = |place| {
            offered(place)
                .map(|offer| sword::worded(&offer.name, &offer.description, runs.of(entity).words))
        };
        let text = match *line {
            Line::Name(place) => worded(place).map(|[name, _]| name),
            Line::Description(place) => worded(place).map(|[_, description]| description),
            Line::Button(place) => {
                let seen = runs.of(entity);
                seen.button_name(SwordAction::CHOICES[place])
                    .or_else(|| Some(seen.words.get("hint-choose")))
            }
        };
        caption.map_unchanged(|caption| &mut caption.text).set_if_neq(text.unwrap_or_default());
    }
}
