//! Piece sets: from text, through templates, to shapes.

mod fault;
mod file;
mod shape;
mod source;
mod template;

use pentacade_core::{FileKind, InputError, TextFile, printable};

use self::fault::{Fault, Flaw};
pub(crate) use self::shape::Pose;
pub use self::shape::Shape;
pub(crate) use self::source::Pieces;
pub(crate) use self::template::Template;
use crate::piece::{Piece, Placement};
use crate::{Size, Well};

const BUILT_IN: [(&str, &str); 4] = [
    ("starter", include_str!("../../sets/starter.toml")),
    ("flat", include_str!("../../sets/flat.toml")),
    ("basic", include_str!("../../sets/basic.toml")),
    ("extended", include_str!("../../sets/extended.toml")),
];

/// A shape's place in its set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShapeId(pub(crate) u16);

/// One or more shapes, each of which fits the well that the set was checked against.
#[derive(Clone, Debug)]
pub struct PieceSet {
    shapes: Vec<Shape>,
    spawns: Vec<Placement>,
}

impl PieceSet {
    /// The most pieces in a set.
    const MAX_PIECES: usize = 1000;
    /// The most cubes in a piece.
    const MAX_CUBES: usize = 64;
    /// The most characters in a piece's name.
    const MAX_NAME_CHARS: usize = 100;
    /// Where a player keeps their own sets.
    pub(crate) const FILES: FileKind = FileKind { folder: "pieces", extension: "toml" };

    /// Reads a file, and checks its pieces against the largest well.
    pub fn read(file: &TextFile) -> Result<Self, InputError> {
        file::read(file, &Well::new(Size::LARGEST))
    }

    /// The names that [`built_in`](Self::built_in) knows.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.into_iter().map(|(name, _)| name)
    }

    /// The built-in set with this name, in any case.
    pub fn built_in(name: &str) -> Option<Self> {
        Self::built_in_for(name, &Well::new(Size::LARGEST))
    }

    /// The same, with its pieces entering `well`, which has room for them.
    pub(crate) fn built_in_for(name: &str, well: &Well) -> Option<Self> {
        let (name, text) = BUILT_IN.into_iter().find(|set| set.0.eq_ignore_ascii_case(name))?;
        let set = TextFile::new(name, text).and_then(|file| file::read(&file, well));
        Some(set.expect("the built-in sets are tested"))
    }

    /// Its pieces, in the order they were written.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// Each piece's name and counts, over its slices side by side with the lowest on the left.
    pub fn draw_text(&self) -> String {
        let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let draw = |shape: &Shape| {
            let cubes = counted(shape.cubes().len(), "cube");
            let orientations = counted(shape.orientations(), "orientation");
            let mut text = format!("{}: {cubes}, {orientations}\n", printable(shape.name()));
            let slices = shape.slices();
            for z in 0..shape.bounds().1.depth as usize {
                let rows: Vec<_> = slices.iter().filter_map(|slice| slice.lines().nth(z)).collect();
                text += &format!("  {}\n", rows.join("   "));
            }
            text
        };
        self.shapes.iter().map(draw).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = ShapeId> + use<> {
        (0..self.shapes.len() as u16).map(ShapeId)
    }

    /// A piece as it enters the well.
    pub(crate) fn spawn(&self, id: ShapeId) -> Piece<'_> {
        self.piece(id, self.spawns[usize::from(id.0)])
    }

    pub(crate) fn piece(&self, id: ShapeId, at: Placement) -> Piece<'_> {
        Piece { shape: &self.shapes[usize::from(id.0)], at }
    }

    /// Makes shapes of `templates`. An error blames the `key` of its template's index.
    pub(crate) fn of_templates(
        templates: &[Template],
        well: &Well,
        key: impl Fn(usize) -> String,
    ) -> Result<Self, InputError> {
        Self::build(templates, well)
            .map_err(|(index, fault)| fault.in_piece(&key(index), &templates[index].name))
    }

    /// Makes shapes of one or more `templates`. A fault comes with the index of its template.
    fn build(templates: &[Template], well: &Well) -> Result<Self, (usize, Fault)> {
        if templates.len() > Self::MAX_PIECES {
            return Err((Self::MAX_PIECES, Fault { flaw: Flaw::TooManyPieces, spot: None }));
        }
        let fitted = templates
            .iter()
            .enumerate()
            .map(|(index, template)| fit(template, well).map_err(|fault| (index, fault)));
        let (shapes, spawns) = fitted.collect::<Result<_, _>>()?;
        Ok(Self { shapes, spawns })
    }
}

fn fit(template: &Template, well: &Well) -> Result<(Shape, Placement), Fault> {
    let (cubes, pivot) = template.read()?;
    let refuse = |flaw| Fault { flaw, spot: Some(pivot) };
    let sorted = |size: Size| {
        let mut sides = [size.width, size.depth, size.height];
        sides.sort_unstable();
        sides
    };
    let (_, size) = shape::bounds(&cubes);
    if sorted(size).into_iter().zip(sorted(well.size())).any(|(side, room)| side > room) {
        return Err(refuse(Flaw::TooLarge { piece: size, well: well.size() }));
    }
    let shape = Shape::new(&template.name, cubes);
    let spawn = Piece::spawn(&shape, well).ok_or_else(|| refuse(Flaw::WrongForFloor))?.at;
    Ok((shape, spawn))
}
