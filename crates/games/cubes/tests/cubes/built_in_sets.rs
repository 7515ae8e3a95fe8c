//! The built-in sets hold the shapes that they claim to.

use std::collections::BTreeSet;

use pentacade_cubes::{PieceSet, Shape};

type Outline = Vec<[i32; 3]>;

fn set(name: &str) -> PieceSet {
    PieceSet::built_in(name).unwrap()
}

/// The same for any two shapes that differ by a rotation and a shift. It shares no code with the
/// game's rotations.
fn canonical(cubes: &[[i32; 3]]) -> Outline {
    let shifted_home = |cubes: Outline| {
        let low = [0, 1, 2].map(|axis| cubes.iter().map(|cube| cube[axis]).min().unwrap());
        let mut cubes: Outline =
            cubes.iter().map(|cube| [0, 1, 2].map(|axis| cube[axis] - low[axis])).collect();
        cubes.sort_unstable();
        cubes
    };
    let mut seen = BTreeSet::new();
    let mut open = vec![shifted_home(cubes.to_vec())];
    while let Some(outline) = open.pop() {
        if seen.insert(outline.clone()) {
            open.push(shifted_home(outline.iter().map(|&[x, y, z]| [y, z, x]).collect()));
            open.push(shifted_home(outline.iter().map(|&[x, y, z]| [-y, x, z]).collect()));
        }
    }
    seen.pop_first().unwrap()
}

/// Every shape of up to `most` cubes that meet face to face.
fn polycubes(most: usize) -> BTreeSet<Outline> {
    let mut found = BTreeSet::from([vec![[0, 0, 0]]]);
    for _ in 1..most {
        for outline in found.clone() {
            for (&cube, side) in
                outline.iter().flat_map(|cube| (0..6).map(move |side| (cube, side)))
            {
                let mut added = cube;
                added[side / 2] += [-1, 1][side % 2];
                if !outline.contains(&added) {
                    found.insert(canonical(&[&outline[..], &[added]].concat()));
                }
            }
        }
    }
    found
}

fn assert_holds(name: &str, count: usize, expected: BTreeSet<Outline>) {
    let outline = |shape: &Shape| {
        canonical(&shape.cubes().iter().map(|&cube| cube.into()).collect::<Outline>())
    };
    assert_eq!(set(name).shapes().len(), count);
    assert_eq!(expected.len(), count);
    assert_eq!(set(name).shapes().iter().map(outline).collect::<BTreeSet<_>>(), expected);
}

fn sorted_sides(outline: &Outline) -> [i32; 3] {
    let mut sides = [0, 1, 2].map(|axis| outline.iter().map(|cube| cube[axis] + 1).max().unwrap());
    sides.sort_unstable();
    sides
}

#[test]
fn starter_has_its_five_pieces() {
    let set = set("starter");
    let facts: Vec<_> =
        set.shapes().iter().map(|shape| (shape.slices().join("|"), shape.orientations())).collect();
    let expected =
        [("o", 1), ("#o##", 3), ("#o#\n.#.", 12), ("o#\n##|##\n##", 1), ("o##\n#..\n#..", 12)];
    assert_eq!(facts, expected.map(|(slices, count)| (slices.to_owned(), count)));
}

/// OEIS A000162 and A001931.
#[test]
fn extended_has_the_known_counts() {
    let (mut shapes, mut orientations) = ([0; 5], [0; 5]);
    for shape in set("extended").shapes() {
        shapes[shape.cubes().len() - 1] += 1;
        orientations[shape.cubes().len() - 1] += shape.orientations();
    }
    assert_eq!(shapes, [1, 1, 2, 8, 29]);
    assert_eq!(orientations, [1, 3, 15, 86, 534]);
}

#[test]
fn extended_is_every_shape_of_up_to_five_cubes() {
    assert_holds("extended", 41, polycubes(5));
}

#[test]
fn flat_is_every_flat_shape_of_up_to_four_cubes_within_three_by_three() {
    let is_small_and_flat = |outline: &Outline| matches!(sorted_sides(outline), [1, _, ..=3]);
    assert_holds("flat", 8, polycubes(4).into_iter().filter(is_small_and_flat).collect());
}

#[test]
fn basic_is_every_shape_of_up_to_four_cubes_that_is_not_a_box() {
    let is_bent =
        |outline: &Outline| sorted_sides(outline).iter().product::<i32>() != outline.len() as i32;
    assert_holds("basic", 7, polycubes(4).into_iter().filter(is_bent).collect());
}

#[test]
fn names_are_matched_in_any_case() {
    assert!(PieceSet::built_in("Extended").is_some());
    assert!(PieceSet::built_in("extended.toml").is_none());
}
