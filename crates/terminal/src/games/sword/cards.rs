//! The choice of an upgrade or a weapon.

use pentacade_core::{Game, Player, Tick};
use pentacade_front::games::sword as wording;
use pentacade_sword::{Scene, Sword, Upgrade};

use super::{keys, looks};
use crate::input::key_names;
use crate::kit::*;

const WIDEST: u16 = 72;
/// Any more would have no room for their words, so the others wait their turn.
const SIDE_BY_SIDE: usize = 2;

/// The cards of those who are shown, where they have any.
pub(super) fn draw(scene: &Scene, shown: &[Player], pen: &mut Pen, area: Rect) {
    let cards = |seat: &Player| &scene.heroes[seat.index()].offered;
    let choosers = shown.iter().enumerate().filter(|(_, seat)| !cards(seat).is_empty());
    let choosers: Vec<_> = choosers.take(SIDE_BY_SIDE).collect();
    let width = area.width / choosers.len().max(1) as u16;
    // The first person's keys are on the right of the keyboard.
    for (place, (person, seat)) in (0..).zip(choosers.into_iter().rev()) {
        let (words, cards) = (pen.words, cards(seat));
        let is_arming = cards[0].arms.is_some();
        let mut title = words.get(if is_arming { "sword-choose-weapon" } else { "sword-choose" });
        let mut color = GOLD;
        if scene.heroes.len() > 1 {
            title = format!("{} · {title}", words.get(wording::SEAT_NAMES[seat.index()]));
            color = looks::HEROES[seat.index()];
        }
        let column = Rect { x: area.x + place * width, width, ..area };
        let pitch = if width < 50 { 4 } else { 3 };
        let inside = centred(column, WIDEST.min(width - 2), pitch * cards.len() as u16 + 1);
        pen.border(inside, color, &title);
        let keys = keys::choosing(person, shown.len());
        for (y, (card, key)) in (inside.y + 1..).step_by(pitch.into()).zip(cards.iter().zip(keys)) {
            draw_card(card, key, pen, Rect::new(inside.x + 2, y, inside.width - 4, pitch));
        }
        if let Some(seconds) = seconds_left(scene) {
            let left = words.with("sword-choice-ends", [("seconds", seconds.into())]);
            pen.text(
                Rect { y: inside.bottom(), ..inside },
                Line::raw(format!(" {left} ")).centered(),
            );
        }
    }
}

/// Until the first card is taken for those who have not chosen.
pub(super) fn seconds_left(scene: &Scene) -> Option<u64> {
    scene.choice_ends_in.map(|ticks| Sword::TICK_RATE.duration(Tick(ticks.into())).as_secs() + 1)
}

fn draw_card(card: &Upgrade, key: KeyCode, pen: &mut Pen, area: Rect) {
    let (words, color) = (pen.words, looks::rarity(card.rarity));
    let key = format!(" {} ", key_names(&[key], words)).fg(INK).bg(color).bold();
    let [name, description] = wording::card(card, words);
    if card.arms.is_none() {
        pen.text(area, wording::rarity(card.rarity, words).fg(color).into_right_aligned_line());
    }
    pen.text(area, Line::from_iter([key, format!(" {name}").fg(color).bold()]));
    let under = Rect::new(area.x + 4, area.y + 1, area.width - 4, area.height - 1);
    pen.paragraph(under, description.fg(DIM));
}
