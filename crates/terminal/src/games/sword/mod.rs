//! Sword: the floor between lines of hearts, figures and upgrades, and the choice of a card.

mod arena;
mod bodies;
mod cards;
mod folio;
mod keys;
mod looks;
mod panels;
mod room;

use pentacade_core::Player;
use pentacade_front::games::sword as wording;
use pentacade_front::messages::SWORD;
use pentacade_sword::{Event, Scene, Sword, SwordAction as Do};
use ratatui::layout::Margin;

pub(super) use self::folio::DOORS;
use crate::kit::*;

#[derive(Default)]
pub(super) struct SwordView;

impl GameView for SwordView {
    type Game = Sword;

    const ACCENT: Color = rgb(0xFF7B6B);
    const EMBLEM: [&'static str; 2] = ["▄█▄▄▄▄▄▖", "▀█▀▀▀▀▀▘"];
    const MESSAGES: &'static str = SWORD.english;
    const TRANSLATIONS: &'static [(Language, &'static str)] = SWORD.translations;
    const SEAT_NAMES: &'static [&'static str] = &wording::SEAT_NAMES;

    fn controls(game: &Sword, player: Player) -> Controls<Do> {
        keys::controls(&game.scene(), player)
    }

    fn draw(&mut self, seen: &Seen<Sword>, pen: &mut Pen, area: Rect) {
        let (scene, words) = (seen.game.scene(), pen.words);
        let shown = if seen.own_seats.is_empty() { &[Player::ONE][..] } else { &seen.own_seats };
        let hero = &scene.heroes[shown[0].index()];
        // A quest has a row more above, for its route, and two below, for what a stall sells.
        let [above, below] = if scene.quest.is_some() { [3, 3] } else { [2, 1] };
        let room =
            Rect::new(area.x + 1, area.y + above, area.width - 2, area.height - above - below);
        let floor = draw_floor(seen, &scene, &[], pen, room);

        let (line, edge) = (|y| Rect { y, height: 1, ..area }, |y| Rect { y, height: 1, ..floor });
        pen.text(line(floor.y - above), panels::figures(seen, &scene, hero, pen).centered());
        panels::draw_lintel(&scene, hero, pen, edge(floor.y - 1));
        let news = panels::news(seen, &scene, hero, words);
        news.iter().for_each(|text| pen.call_out(edge(floor.bottom()), text));
        let build = panels::build(hero, floor.width, words).centered();
        if let Some(quest) = &scene.quest {
            pen.text(line(floor.y - 2), panels::route(quest, words).centered());
            let under = panels::ware(quest, hero, words).map_or(build, Line::centered);
            pen.paragraph(Rect { y: floor.bottom() + 1, height: 2, ..floor }, under);
        } else if news.is_none() {
            pen.text(edge(floor.bottom()), build);
        }
        cards::draw(&scene, shown, pen, area);
    }

    fn narrowest(game: &Sword) -> u16 {
        let scene = game.scene();
        if scene.quest.is_some() || scene.heroes.len() > 1 { 80 } else { 58 }
    }

    fn thumbnail_size(_: &Sword) -> Size {
        Size::new(22, 8)
    }

    fn draw_thumbnail(seen: &Seen<Sword>, pen: &mut Pen, area: Rect) -> Rect {
        let border = Margin::new(1, 1);
        draw_floor(seen, &seen.game.scene(), &[], pen, area.inner(border)).outer(border)
    }

    fn position_size(_: &Sword) -> Size {
        Size::new(46, 22)
    }

    fn draw_position(seen: &Seen<Sword>, marks: &[(Mark, Spot)], pen: &mut Pen, area: Rect) {
        let scene = seen.game.scene();
        let floor = draw_floor(seen, &scene, marks, pen, area.inner(Margin::new(1, 2)));
        pen.text(
            Rect { y: floor.y - 2, ..area },
            panels::hearts(&scene, &seen.own_seats).centered(),
        );
    }

    fn summary(game: &Sword, words: &Words) -> Summary {
        Summary::of(wording::ending(game, words))
    }

    fn summary_for(game: &Sword, seat: Player, words: &Words) -> Summary {
        Summary::of(wording::ending_for(game, seat, words))
    }
}

/// Draws it in `room`, with its border outside, and returns the part that it covers.
fn draw_floor(
    seen: &Seen<Sword>,
    scene: &Scene,
    marks: &[(Mark, Spot)],
    pen: &mut Pen,
    room: Rect,
) -> Rect {
    let mut canvas =
        Canvas::new(room, [scene.floor.width, scene.floor.height], looks::ground(scene)[0]);
    let floor = canvas.area;
    let is_hurt = seen.flashes(200).any(|event| matches!(event, Event::Hurt { .. }));
    pen.border(floor, if is_hurt { CREAM } else { SwordView::ACCENT }, "");
    room::draw_ground(scene, &mut canvas);
    for prop in scene.quest.iter().flat_map(|quest| &quest.props) {
        room::draw_prop(prop, &mut canvas);
    }
    arena::draw(seen, scene, &mut canvas);
    bodies::draw(scene, &seen.own_seats, &mut canvas);
    for (mark, [x, y], radius) in Mark::discs(marks) {
        // The sign leaves a fighter's letter to be read, and that of a foe at hand too.
        let (radius, side) =
            (radius + 2.0 * canvas.dot, if mark == Mark::Harm { -1.0 } else { 1.0 });
        let label = [x, y + side * (radius + 3.0 * canvas.dot)];
        mark.ring(&mut canvas, [x, y], radius, label);
    }
    canvas.show(pen);
    floor
}

fn point(vector: pentacade_sword::Vector) -> Point {
    [vector.x, vector.y]
}
