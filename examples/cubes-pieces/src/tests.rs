//! The lesson beside the arcade's own pieces and turns.

use pentacade_core::{Input, InputError, Player, Rng, Seed, Session, Setup, TextFile};
use pentacade_cubes::{Action, Cubes, Event, PieceSet};

use crate::cell::Cell;
use crate::faces::{SIZE, faces};
use crate::picture::{PIXELS, picture};
use crate::text::{Fault, SCREW, Spot, read};
use crate::turn::{Axis, orientations, turn};

fn ours(cubes: &[pentacade_cubes::Cell]) -> Vec<Cell> {
    cubes.iter().map(|cube| Cell { x: cube.x, y: cube.y, z: cube.z }).collect()
}

fn read_in_the_arcade(slices: &[String]) -> Result<PieceSet, InputError> {
    let toml = format!("[[piece]]\nname = 'it'\nslices = {slices:?}");
    PieceSet::read(&TextFile::new("it.toml", &toml)?)
}

#[test]
fn all_41_shapes_have_the_arcades_cubes_and_orientations() {
    let set = PieceSet::built_in("extended").unwrap();
    assert_eq!(set.shapes().len(), 41);
    for shape in set.shapes() {
        let cubes = read(&shape.slices().join("\n---\n")).unwrap();
        assert_eq!(cubes, ours(shape.cubes()), "{}", shape.name());
        assert_eq!(orientations(&cubes).len(), shape.orientations(), "{}", shape.name());
    }
}

#[test]
fn random_text_is_read_or_refused_as_the_arcade_does() {
    let characters: Vec<char> = "######....  \n\n\n\noO0x".chars().collect();
    let mut rng = Rng::new(Seed(0), "text", Player::ONE);
    let mut outcomes = [0; 4];
    for _ in 0..1000 {
        let mut slice = || (0..5).map(|_| rng.pick(&characters).unwrap()).collect::<String>();
        let slices = [slice(), slice()];
        let text = slices.join("\n---\n");
        let (outcome, cause) = match read(&text) {
            Ok(cubes) => {
                let set = read_in_the_arcade(&slices).unwrap();
                assert_eq!(cubes, ours(set.shapes()[0].cubes()), "{text:?}");
                assert_eq!(orientations(&cubes).len(), set.shapes()[0].orientations());
                outcomes[0] += 1;
                continue;
            }
            Err(Fault::Unknown(at, _)) => (1, format!("column {}: has the unknown", at.column)),
            Err(Fault::TwoPivots(at)) => (2, format!("column {}: the piece has two", at.column)),
            Err(Fault::NoPivot) if text.contains('#') => (3, "no pivot".to_string()),
            Err(Fault::NoPivot) => (3, "is empty".to_string()),
        };
        let error = read_in_the_arcade(&slices).unwrap_err().to_string();
        assert!(error.contains(&cause), "{text:?}: {error}");
        outcomes[outcome] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn a_fault_names_the_line_of_the_whole_text() {
    assert_eq!(read("o#\n---\n.x"), Err(Fault::Unknown(Spot { line: 3, column: 2 }, 'x')));
}

#[test]
fn each_turn_is_the_arcades() {
    let lopsided = [pentacade_cubes::Cell::new(1, 2, 3)];
    let keys = [(Action::RotateX, Axis::X), (Action::RotateY, Axis::Y), (Action::RotateZ, Axis::Z)];
    for (action, axis) in keys {
        let setup = Setup::<Cubes>::parse("standard", "").unwrap();
        let mut session = Session::new(&setup, Seed(0)).unwrap();
        session.queue(Input::press(Player::ONE, action));
        let real = session.step().iter().find_map(|event| match event {
            Event::Turned { turn, .. } => Some(*turn),
            _ => None,
        });
        assert_eq!(turn(&ours(&lopsided), axis), ours(&[real.unwrap().apply(lopsided[0])]));
    }
}

#[test]
fn the_near_cube_hides_the_far_one_whichever_is_listed_first() {
    let (pivot, near) = (Cell { x: 0, y: 0, z: 0 }, Cell { x: 1, y: 1, z: 1 });
    for cubes in [[pivot, near], [near, pivot]] {
        let just_right_of_the_middle = PIXELS / 2 * PIXELS + PIXELS / 2 + 10;
        let [_, red, _, blue] = picture(&faces(&cubes))[just_right_of_the_middle].to_be_bytes();
        assert!(blue > red && blue > 0xC0, "the near cube is violet, and the pivot gold");
    }
}

#[test]
fn every_orientation_stays_inside_the_picture() {
    for text in ["o", "o#########", SCREW] {
        for cubes in orientations(&read(text).unwrap()) {
            for corner in faces(&cubes).iter().flat_map(|face| face.corners) {
                assert!((0.0..SIZE).contains(&corner.x) && (0.0..SIZE).contains(&corner.y));
            }
        }
    }
}
