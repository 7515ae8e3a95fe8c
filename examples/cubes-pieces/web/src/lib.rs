//! The lesson's own reader, turns and faces, for a page that draws as you type.
#![cfg(target_family = "wasm")]

#[path = "../../src/cell.rs"]
mod cell;
#[path = "../../src/faces.rs"]
mod faces;
#[path = "../../src/text.rs"]
mod text;
#[path = "../../src/turn.rs"]
mod turn;

use std::cell::RefCell;

use cell::Cell;
use text::{Fault, SCREW};
use turn::{Axis, orientations, turn};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The code of the typed character at `index`, or a negative number past the last.
    safe fn typed(index: usize) -> i32;
    safe fn show_text(text: *const u8, length: usize);
    safe fn show_piece(cubes: usize, orientations: usize);
    /// Four corners, each an x and a y.
    safe fn show_face(corners: *const f32, color: u32);
    safe fn show_unknown(line: usize, column: usize, character: u32);
    safe fn show_two_pivots(line: usize, column: usize);
    safe fn show_no_pivot();
}

thread_local! {
    /// The last piece that could be read, as it now lies.
    static CUBES: RefCell<Vec<Cell>> = const { RefCell::new(Vec::new()) };
}

#[unsafe(no_mangle)]
pub extern "C" fn send_screw() {
    show_text(SCREW.as_ptr(), SCREW.len());
}

#[unsafe(no_mangle)]
pub extern "C" fn read_typed() {
    let text: String = (0..).map_while(|index| char::from_u32(typed(index) as u32)).collect();
    match text::read(&text) {
        Ok(cubes) => show(cubes),
        Err(Fault::Unknown(at, character)) => show_unknown(at.line, at.column, character.into()),
        Err(Fault::TwoPivots(at)) => show_two_pivots(at.line, at.column),
        Err(Fault::NoPivot) => show_no_pivot(),
    }
}

/// `axis` is 0, 1 or 2, for x, y or z.
#[unsafe(no_mangle)]
pub extern "C" fn turn_about(axis: usize) {
    show(turn(&CUBES.take(), [Axis::X, Axis::Y, Axis::Z][axis]));
}

fn show(cubes: Vec<Cell>) {
    show_piece(cubes.len(), orientations(&cubes).len());
    for face in faces::faces(&cubes) {
        let corners = face.corners.map(|corner| [corner.x, corner.y]);
        show_face(corners.as_flattened().as_ptr(), face.color);
    }
    CUBES.set(cubes);
}
