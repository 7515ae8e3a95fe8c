//! What tells the snakes apart: a colour, and a mark for those who cannot see that.

use bevy::prelude::*;
use pentacade_core::Player;

use crate::kit::*;

pub(super) const COLORS: [Color; 8] = [
    rgb(0x4DB858),
    rgb(0x3F97EC),
    rgb(0xF0503F),
    rgb(0x9670EA),
    rgb(0xFFD23F),
    rgb(0xFF9FD0),
    rgb(0x9BE8E0),
    rgb(0xFF9A3C),
];
const MARKS: [&str; 4] = ["snake-diamond", "snake-spot", "snake-stripe", "snake-star"];
const HEAD_CELLS: f32 = 1.7;

#[derive(Clone, Copy, Debug)]
pub(super) struct Skin {
    pub(super) player: Player,
    /// A twin is paler than the snake that it mirrors.
    pub(super) is_twin: bool,
}

impl Skin {
    pub(super) fn of(player: Player) -> Self {
        Self { player, is_twin: false }
    }

    fn paled(self, color: Color) -> Color {
        color.mix(&rgb(0xF3F6EF), if self.is_twin { 0.6 } else { 0.0 })
    }

    pub(super) fn light(self) -> Color {
        self.paled(COLORS[self.player.index()])
    }

    pub(super) fn dark(self) -> Color {
        self.light().mix(&INK, 0.17)
    }

    pub(super) fn outline(self) -> Color {
        self.paled(INK)
    }

    /// The four marks come round again in ink, on the four light colours.
    pub(super) fn mark(self, cell: f32, centre: Vec2, angle: f32) -> Placed {
        let index = self.player.index();
        let mark = Placed::new(Art::new(MARKS[index % MARKS.len()], cell), centre).turned(angle);
        if index < MARKS.len() { mark } else { mark.tinted(self.outline()) }
    }

    /// A head that faces along the x of its `place`, on a board of cells of this size.
    pub(super) fn head(self, face: &'static str, cell: f32, place: Transform) -> [Placed; 2] {
        let art = Art::new(face, HEAD_CELLS * cell).without("mark");
        let (centre, size) = (place.translation.truncate(), place.scale.x);
        let angle = place.local_x().truncate().to_angle();
        let nape = centre - Vec2::from_angle(angle) * 0.42 * cell * size;
        let head = Placed::new(art.recolored(COLORS[0], self.light()), centre);
        [
            head.turned(angle).scaled(size).layer(0.1),
            self.mark(cell, nape, angle).scaled(0.85 * size).layer(0.2),
        ]
    }
}
