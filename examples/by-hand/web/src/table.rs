//! The world as the table that it is, under the canvas.

use crate::world::{Input, Mind, World};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The text is the row's cells, with tabs between them.
    safe fn row(entity: u32, color: u32, text: *const u8, length: usize);
}

pub fn show(world: &World) {
    for (entity, view) in &world.views {
        let cells = [
            world.minds.get(entity).map(mind),
            world.inputs.get(entity).map(letters),
            world.velocities.get(entity).map(|velocity| pair(velocity.x, velocity.y)),
            world.positions.get(entity).map(|position| pair(position.x, position.y)),
        ];
        let text = cells.map(Option::unwrap_or_default).join("\t");
        row(entity.0, view.color, text.as_ptr(), text.len());
    }
}

fn mind(mind: &Mind) -> String {
    match mind {
        Mind::Keyboard => "Keyboard".to_string(),
        Mind::Follows(leader) => format!("Follows({})", leader.0),
    }
}

fn letters(input: &Input) -> String {
    let keys = [(input.up, 'W'), (input.left, 'A'), (input.down, 'S'), (input.right, 'D')];
    keys.into_iter().map(|(is_held, letter)| if is_held { letter } else { '·' }).collect()
}

/// In whole numbers, since the code that prints an `f32` is large.
fn pair(x: f32, y: f32) -> String {
    format!("{}, {}", x.round() as i32, y.round() as i32)
}
