//! A snake's body: a ribbon that tapers to the tail, and bulges where it has eaten.

use bevy::prelude::*;

use super::grid::{Boards, Grid};
use super::skin::Skin;
use super::track::{Join, Track};
use super::{glide, has_left};
use crate::kit::*;

/// In cells.
const HALF_WIDTH: f32 = 0.35;
const TAIL_TIP: f32 = 0.3;
const TAPER: f32 = 3.0;
const BULGE: f32 = 0.13;
const BULGE_REACH: f32 = 0.9;
const RIBS_A_CURVE: usize = 8;
/// The length at which the shading begins. It is whole at twice that.
const SHADED_FROM: f32 = 10.0;
const PALEST: f32 = 0.5;
const PALE: Color = rgb(0xE8FFF4);

#[derive(Component, Debug)]
#[require(Drawing, Sprites)]
pub(super) struct Body(pub(super) Skin);

/// A snake's outline along its track.
struct Shape<'a> {
    track: &'a Track,
    cell: f32,
    bulges: Vec<f32>,
    /// The very end, a little past the middle of the last cell.
    tip: f32,
}

impl Shape<'_> {
    fn half_width(&self, place: f32) -> f32 {
        let taper = ((place - self.tip) / TAPER.min(self.track.head - self.tip)).clamp(0.0, 1.0);
        let swell = |bulge: &f32| (1.0 - ((place - bulge) / BULGE_REACH).powi(2)).max(0.0).powi(2);
        let swell = self.bulges.iter().map(swell).fold(0.0, f32::max);
        (HALF_WIDTH + BULGE * swell) * TAIL_TIP.lerp(1.0, taper * (2.0 - taper)) * self.cell
    }

    fn section(&self, cell: usize, place: f32) -> CrossSection {
        let (centre, heading) = self.track.within(cell, place);
        CrossSection { centre, normal: heading.perp(), half_width: self.half_width(place) }
    }

    /// One ribbon for each stretch between edges and portals.
    fn stretches(&self) -> Vec<Vec<CrossSection>> {
        let (track, mut stretches) = (self.track, vec![Vec::new()]);
        let (first, last) = (track.cell_at(self.tip), track.cell_at(track.head));
        for cell in first..=last {
            let (from, to) =
                ((cell as f32 - 0.5).max(self.tip), (cell as f32 + 0.5).min(track.head));
            let swells = |bulge: &f32| (bulge - cell as f32).abs() < BULGE_REACH + 0.5;
            let curves =
                track.turns_in(cell) || from < self.tip + TAPER || self.bulges.iter().any(swells);
            let count = if curves { RIBS_A_CURVE } else { 1 };
            let sections = (0..=count)
                .map(|section| self.section(cell, from.lerp(to, section as f32 / count as f32)));
            stretches.last_mut().expect("there is one from the start").extend(sections);
            if cell < last && track.joins[cell] != Join::Plain {
                // Each end runs on a little, into the portal or under the fence.
                let (reach, narrow) =
                    if track.joins[cell] == Join::Portal { (0.5, 0.3) } else { (0.02, 1.0) };
                let [leaving, arriving] =
                    [(cell, to + reach), (cell + 1, to - reach)].map(|(cell, place)| {
                        CrossSection {
                            half_width: self.half_width(to) * narrow,
                            ..self.section(cell, place)
                        }
                    });
                stretches.last_mut().expect("there is one from the start").push(leaving);
                stretches.push(vec![arriving]);
            }
        }
        stretches
    }
}

pub(super) fn draw(boards: Boards, mut bodies: Query<(Entity, &Body, &mut Drawing, &mut Sprites)>) {
    for (entity, &Body(skin), mut drawing, mut sprites) in &mut bodies {
        let (seen, grid) = boards.of(entity);
        let serpent = &seen.game.serpents()[skin.player.index()];
        if has_left(seen.game, serpent) {
            drawing.set_if_neq(default());
            sprites.set_if_neq(default());
            continue;
        }
        let track = Track::of(serpent, seen.game.board(), grid, glide(&seen));
        let shape =
            Shape { track: &track, cell: grid.cell, bulges: track.meals(), tip: track.tail - 0.2 };
        drawing.set_if_neq(Drawing::of(|drawing| paint(drawing, &shape, grid, skin)));
        sprites.set_if_neq(Sprites(marks(&shape, skin)));
    }
}

fn paint(drawing: &mut Drawing, shape: &Shape, grid: Grid, skin: Skin) {
    let (stretches, sheen) = (shape.stretches(), grid.cell * 0.05);
    for (color, wider, lift) in [
        (INK.with_alpha(if skin.is_twin { 0.0 } else { 0.2 }), grid.outline(), -2.0 * sheen),
        (skin.outline(), grid.outline(), 0.0),
        (skin.dark(), 0.0, 0.0),
        (skin.light(), -sheen, sheen),
    ] {
        let moved = |section: &CrossSection| CrossSection {
            centre: section.centre + Vec2::Y * lift,
            half_width: (section.half_width + wider).max(0.0),
            ..*section
        };
        stretches.iter().for_each(|sections| drawing.ribbon(sections.iter().map(moved), color));
        let tip = moved(&stretches[0][0]);
        if color.is_fully_opaque() {
            drawing.disc(tip.centre, tip.half_width, color);
        }
    }
    shade(drawing, shape, &stretches);
}

fn marks(shape: &Shape, skin: Skin) -> Vec<Placed> {
    let places = (1..).map(|behind| shape.track.head - behind as f32);
    let mark = |place| {
        let ((centre, heading), width) = (shape.track.at(place), shape.half_width(place));
        let mark = skin.mark(shape.cell, centre + Vec2::Y * shape.cell / 40.0, heading.to_angle());
        mark.scaled(width / (HALF_WIDTH * shape.cell)).layer(0.1)
    };
    places.take_while(|&place| place > shape.tip + 0.3 && shape.cell > 8.0).map(mark).collect()
}

/// A long snake pales towards its tail, so that a player can tell which coil frees first.
fn shade(drawing: &mut Drawing, shape: &Shape, stretches: &[Vec<CrossSection>]) {
    let length = shape.track.head - shape.tip;
    let palest = PALEST * ((length - SHADED_FROM) / SHADED_FROM).min(1.0);
    let mut behind = 0.0;
    for pair in stretches.iter().flat_map(|sections| sections.windows(2)).filter(|_| palest > 0.0) {
        let [a, b] = [pair[0], pair[1]].map(|it| (it.centre, it.normal * it.half_width));
        let share = (1.0 - behind / length).max(0.0);
        let corners = [a.0 - a.1, b.0 - b.1, b.0 + b.1, a.0 + a.1];
        drawing.facet(corners, PALE.with_alpha(palest * share * share));
        behind += a.0.distance(b.0) / shape.cell;
    }
}
