//! The cards from which an upgrade, or a weapon, is chosen.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_front::games::sword as wording;
use pentacade_sword::{Hero, SwordAction, Upgrade};

use super::arena::Arena;
use super::panel::{Panel, Panels};
use super::{Command, Sight, SwordView, pictures};
use crate::kit::*;

const TITLE: Vec2 = at(640.0, 160.0);
/// The time left to choose is shown from this many seconds.
const HURRY: u16 = 15;

#[derive(Component)]
pub(super) struct Offers {
    /// Whose cards are shown, and which of them the arrows have picked out.
    cursor: Option<(Player, usize)>,
    is_phone: bool,
}

/// An upright phone shows only the middle of the floor, so its cards are narrower.
fn card(place: usize, is_phone: bool) -> Rect {
    let (width, pitch) = if is_phone { (196.0, 204.0) } else { (300.0, 324.0) };
    let height = if is_phone { 410.0 } else { 360.0 };
    area(640.0 - width / 2.0 + pitch * (place as f32 - 1.0), 210.0, width, height)
}

pub(super) fn card_at(pointer: Vec2, is_phone: bool) -> Option<SwordAction> {
    (0..3)
        .find(|&place| card(place, is_phone).contains(pointer))
        .map(|place| SwordAction::CHOICES[place])
}

pub(super) fn spawn(stage: &mut Stage<SwordView>) {
    Panel::spawn(stage, 95.0, Offers { cursor: None, is_phone: stage.is_phone });
}

pub(super) fn show(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    mut offers: Query<(Entity, &mut Offers)>,
    mut panels: Panels,
    (mut taps, mut refresh): (MessageWriter<Tap>, MessageWriter<Refresh>),
) {
    for (entity, mut offers) in &mut offers {
        let (seen, mut panel) = (runs.of(entity), Panel::default());
        let Ok(scene) = sights.get(seen.stage) else { continue };
        // The hints along the bottom are not the same for a fight and for a choice.
        if seen.is_main && scene.chooser().is_some() != offers.cursor.is_some() {
            refresh.write_default();
        }
        offers.cursor = scene
            .chooser()
            .map(|(seat, hero)| (seat, moved(offers.cursor, seat, hero, seen.presses)));
        if let Some((seat, place)) = offers.cursor {
            lay_out(&mut panel, scene, &offers, &seen);
            if seen.commands.contains(&Command::Take) {
                let person = scene.own.iter().position(|&own| own == seat).unwrap_or(0);
                taps.write(Tap::of(SwordAction::CHOICES[place]).by(Player(person as u8)));
            }
        } else if scene.choice_ends_in.is_some() {
            let text = Caption::new(
                seen.words.get("sword-view-waiting"),
                Type::TITLE.sized(32.0).colored(CREAM),
            );
            panel.words.push((at(640.0, 300.0), text.outlined()));
        }
        let seconds =
            scene.choice_ends_in.map(|ticks| ticks.div_ceil(60)).filter(|&left| left <= HURRY);
        let clock = |left: u16| Caption::new(left.to_string(), Type::STAT.colored(GOLD)).outlined();
        panel.words.extend(seconds.map(|left| (at(640.0, 120.0), clock(left))));
        panels.show(entity, panel);
    }
}

fn moved(
    cursor: Option<(Player, usize)>,
    seat: Player,
    hero: &Hero,
    presses: &[SwordAction],
) -> usize {
    let last = hero.offered.len() - 1;
    let start = cursor.filter(|cursor| cursor.0 == seat).map_or(last / 2, |cursor| cursor.1);
    let step = |place: usize, action: &SwordAction| match action {
        SwordAction::Left => place.saturating_sub(1),
        SwordAction::Right => place + 1,
        _ => place,
    };
    presses.iter().fold(start, step).min(last)
}

fn lay_out(panel: &mut Panel, scene: &Sight, offers: &Offers, seen: &Seen<SwordView>) {
    let Some((seat, chosen)) = offers.cursor else { return };
    let hero = &scene.heroes[seat.index()];
    panel.shapes.rounded(Arena::of(scene).bounds, 10.0, INK.with_alpha(0.88));
    let mut title = seen.words.get(if hero.offered[0].arms.is_some() {
        "sword-view-choose-weapon"
    } else {
        "sword-choose"
    });
    let mut color = CREAM;
    if scene.heroes.len() > 1 && scene.own.len() != 1 {
        let player = seen.words.with("player-number", [("number", (seat.0 + 1).into())]);
        (title, color) = (format!("{player} · {title}"), pictures::hero_color(&hero.body));
    }
    panel
        .words
        .push((TITLE, Caption::new(title, Type::TITLE.sized(44.0).colored(color)).outlined()));
    // Fingers have no use for a cursor.
    if seen.button_name(SwordAction::Left).is_some() {
        let ring = card(chosen, offers.is_phone).inflate(7.0);
        panel.shapes.rounded(Rect { min: ring.min - Vec2::Y * LIP, ..ring }, 26.0, GOLD);
    }
    let is_first_here = scene.own.first().is_none_or(|&first| first == seat);
    for (place, upgrade) in hero.offered.iter().enumerate() {
        let key = seen.button_name(SwordAction::CHOICES[place]).filter(|_| is_first_here);
        let button = key.unwrap_or_else(|| seen.words.get("hint-choose"));
        show_card(panel, card(place, offers.is_phone), upgrade, button, seen.words);
    }
}

fn show_card(panel: &mut Panel, bounds: Rect, upgrade: &Upgrade, button: String, words: &Words) {
    let (line, inside) =
        (|down: f32| Vec2::new(bounds.center().x, bounds.max.y - down), bounds.width() - 26.0);
    let key =
        Rect::from_center_size(line(bounds.height() - 44.0), Vec2::new(inside.min(200.0), 46.0));
    panel.shapes.panel(bounds);
    let band = Rect::from_center_size(line(72.0), Vec2::new(inside, 118.0));
    panel.shapes.rounded(band, 12.0, pictures::rarity(upgrade.rarity));
    // A weapon has no rarity to make room for.
    let icon = line(if upgrade.arms.is_some() { 72.0 } else { 60.0 });
    pictures::badge(&mut panel.shapes, icon, 41.0, CREAM);
    panel.shapes.rounded(Rect { min: key.min - Vec2::Y * LIP, ..key }, 16.0, INK);
    panel.shapes.rounded(key.inflate(-OUTLINE), 13.0, GOLD);
    panel.picture(pictures::upgrade(upgrade), 58.0, icon);
    let [name, description] = wording::card(upgrade, words);
    let rarity =
        if upgrade.arms.is_some() { String::new() } else { wording::rarity(upgrade.rarity, words) };
    panel.words.extend([
        (line(116.0), Caption::new(rarity, Type::LABEL.colored(INK))),
        (line(158.0), Caption::new(name, Type::TITLE.sized((inside / 7.0).min(30.0)))),
        (
            line(bounds.height() / 2.0 + 52.0),
            Caption::new(description, Type::HINT.sized(20.0)).wrapped(inside),
        ),
        (key.center(), Caption::new(button, Type::BUTTON)),
    ]);
}
