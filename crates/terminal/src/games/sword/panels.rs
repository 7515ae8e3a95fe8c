//! The lines above and below the floor.

use pentacade_core::{Game, Player};
use pentacade_front::games::sword as wording;
use pentacade_sword::{Event, Fork, Hero, Look, Phase, Prop, PropKind, Quest, Scene, Sword};

use super::{cards, looks};
use crate::kit::*;

/// A hero with more health than this has a bar.
const MOST_HEARTS: u32 = 10;
/// The same for one of a party, who then has a number.
const MOST_HEARTS_EACH: u32 = 7;

pub(super) fn hearts(scene: &Scene, own: &[Player]) -> Line<'static> {
    let drawn = |hero: &Hero, gap: &str| {
        let heart = |place| if place < hero.body.health { "♥" } else { "·" };
        (0..hero.body.max_health).flat_map(|place| [heart(place), gap]).collect::<String>()
    };
    let of_party = |(seat, hero): (usize, &Hero)| {
        let hearts = match hero.body.max_health {
            ..=MOST_HEARTS_EACH => format!("{} ", drawn(hero, "")),
            most => format!("♥{}/{most} ", hero.body.health),
        };
        [looks::sign(seat, scene, own).fg(INK).bg(looks::HEROES[seat]).bold(), hearts.fg(ALARM)]
    };
    match &scene.heroes[..] {
        [hero] if hero.body.max_health <= MOST_HEARTS => drawn(hero, " ").fg(ALARM).into(),
        [Hero { body, .. }] => bar(body.health as f32 / body.max_health as f32, 16, ALARM).into(),
        party => party.iter().enumerate().flat_map(of_party).collect(),
    }
}

/// Everyone's health, the run's figures, and those of `hero`.
pub(super) fn figures(seen: &Seen<Sword>, scene: &Scene, hero: &Hero, pen: &Pen) -> Line<'static> {
    let wave =
        scene.last_wave.map_or(scene.wave.to_string(), |last| format!("{} / {last}", scene.wave));
    let first = match &scene.quest {
        Some(quest) => Stat::new("sword-coins", quest.coins),
        None => Stat::new("sword-wave", wave),
    };
    let mut stats = vec![first, Stat::new("score", grouped(seen.game.score()))];
    let dash = |ticks| Stat::new("sword-control-dash", if ticks == 0 { "●" } else { "○" });
    stats.extend(hero.dash_in.map(dash));
    stats.extend((hero.wards > 0).then(|| Stat::new("terminal-sword-wards", hero.wards)));
    let gap = if scene.heroes.len() == 1 { "  " } else { "" };
    let hearts = hearts(scene, &seen.own_seats);
    hearts.into_iter().chain([gap.into()]).chain(pen.stat_line(&stats)).collect()
}

/// The rooms behind, this one in brackets, the doors ahead, and the boss.
pub(super) fn route(quest: &Quest, words: &Words) -> Line<'static> {
    let region = wording::region(&quest.region, words).fg(CREAM).bold();
    let mut line =
        Line::from_iter([region, format!(" {}  ", wording::place(quest, words)).fg(DIM)]);
    for room in 1..=quest.rooms {
        match quest.route.get(room as usize - 1) {
            Some(Fork { doors, taken: Some(door), .. }) => {
                let (sign, color) = looks::reward(doors[*door]);
                let here = format!("[{sign}]").fg(color).bold();
                line.push_span(if room == quest.room { here } else { sign.fg(DIM) });
            }
            Some(Fork { doors, .. }) => {
                line.extend(doors.iter().map(|&it| looks::reward(it)).map(|it| it.0.fg(it.1)));
            }
            None if room < quest.rooms => line.push_span("·".fg(DIM)),
            None => {}
        }
        line.push_span(if room < quest.rooms { "─" } else { " " }.fg(DIM));
    }
    line.push_span(wording::enemy(&quest.boss.0, words).fg(ALARM));
    line
}

/// In the floor's top edge: a boss's health, or else what lies behind each door.
pub(super) fn draw_lintel(scene: &Scene, hero: &Hero, pen: &mut Pen, edge: Rect) {
    let words = pen.words;
    if let Some(boss) = scene.enemies.iter().find(|enemy| enemy.look == Look::Boss) {
        let health = bar(boss.health as f32 / boss.max_health as f32, 30, ALARM);
        let name = format!(" {} ", wording::enemy(&boss.kind, words)).fg(CREAM).bold();
        return pen.text(edge, Line::from_iter([name, health, " ".into()]).centered());
    }
    for prop in scene.quest.iter().flat_map(|quest| &quest.props) {
        let PropKind::Door { reward, is_open } = prop.kind else { continue };
        let (sign, color) = looks::reward(reward);
        let name = format!(" {sign} {} ", wording::door(reward, hero.weapon.as_ref(), words));
        let name = if is_open { name.fg(INK).bg(color).bold() } else { name.fg(DIM) };
        let (middle, width) = (prop.position.x / scene.floor.width, name.width() as u16);
        let x = ((middle * f32::from(edge.width)) as u16).saturating_sub(width / 2);
        pen.text(Rect { x: edge.x + x, width, ..edge }.clamp(edge), name);
    }
}

/// As many of the hero's upgrades as fit in `width`, the latest first, and a count of the rest.
pub(super) fn build(hero: &Hero, width: u16, words: &Words) -> Line<'static> {
    const ROOM_FOR_THE_COUNT: usize = 5;
    let (build, mut line) = (wording::build(&hero.owned), Line::default());
    for (shown, &(upgrade, count)) in build.iter().rev().enumerate() {
        let [name, _] = wording::card(upgrade, words);
        let name = if count > 1 { format!(" {name} ×{count} ") } else { format!(" {name} ") };
        let name = name.fg(looks::rarity(upgrade.rarity));
        if line.width() + name.width() + ROOM_FOR_THE_COUNT > width.into() {
            line.push_span(format!(" +{} ", build.len() - shown).fg(DIM));
            break;
        }
        line.extend((shown > 0).then(|| "·".fg(DIM)).into_iter().chain([name]));
    }
    line
}

/// The ware that is nearest to the hero, so that it can be read before it is stood on.
pub(super) fn ware(quest: &Quest, hero: &Hero, words: &Words) -> Option<Line<'static>> {
    let away = |prop: &&Prop| prop.position.distance(hero.body.position) as u32;
    let wares = quest.props.iter().filter(|prop| matches!(prop.kind, PropKind::Ware { .. }));
    let PropKind::Ware { upgrade, price } = &wares.min_by_key(away)?.kind else { return None };
    let ([name, description], color) = match upgrade {
        Some(upgrade) => (wording::card(upgrade, words), looks::rarity(upgrade.rarity)),
        None => (wording::heart(words), CREAM),
    };
    let price = format!("${price} ").fg(if *price <= quest.coins { GOLD } else { ALARM });
    Some(Line::from_iter([price.bold(), name.fg(color).bold(), format!(" {description}").fg(DIM)]))
}

pub(super) fn news(
    seen: &Seen<Sword>,
    scene: &Scene,
    hero: &Hero,
    words: &Words,
) -> Option<String> {
    if let Some(seconds) = cards::seconds_left(scene).filter(|_| hero.offered.is_empty()) {
        return Some(words.with("sword-choice-awaited", [("seconds", seconds.into())]));
    }
    let wave = seen.news().find_map(|event| match (event, &scene.quest) {
        (Event::WaveStart { .. }, Some(quest)) => Some(wording::place(quest, words)),
        (&Event::WaveStart { wave }, _) => {
            Some(words.with("sword-wave-number", [("wave", wave.into())]))
        }
        (Event::WaveEnd { .. }, _) => Some(words.get("sword-wave-cleared")),
        _ => None,
    });
    let is_fighting = scene.phase == Phase::Fighting;
    let needs_help = is_fighting && scene.heroes.iter().any(|hero| hero.raising.is_some());
    let has_combo = scene.multiplier > 1 && (is_fighting || scene.quest.is_none());
    let combo = [("hits", scene.combo.into()), ("times", scene.multiplier.into())];
    wave.or_else(|| needs_help.then(|| words.get("sword-raise")))
        .or_else(|| has_combo.then(|| words.with("sword-combo", combo)))
}
