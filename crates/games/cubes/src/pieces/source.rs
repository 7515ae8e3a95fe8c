//! The `pieces` key of a setup.

use std::fmt;

use pentacade_core::{Files, InputError};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::fault::Flaw;
use super::{PieceSet, Template, file};
use crate::Well;

const KEY: &str = "pieces";

/// A set by name until the rules are resolved, and then in full.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Pieces {
    /// A built-in set or a file.
    Named(String),
    Drawn(Vec<Template>),
}

impl Pieces {
    pub(crate) fn resolve(&mut self, well: &Well, files: &dyn Files) -> Result<(), InputError> {
        let set = match self {
            Self::Drawn(_) => self.build(well)?,
            Self::Named(name) => match PieceSet::built_in(name) {
                Some(set) => fit_built_in(name, &set, well)?,
                None => file::read(&files.read(name).map_err(suggest_built_ins)?, well)?,
            },
        };
        *self = Self::Drawn(set.shapes().iter().map(Template::of).collect());
        Ok(())
    }

    pub(crate) fn remove_names(&mut self) {
        if let Self::Drawn(templates) = self {
            templates.iter_mut().for_each(|template| template.name.clear());
        }
    }

    pub(crate) fn build(&self, well: &Well) -> Result<PieceSet, InputError> {
        match self {
            Self::Named(name) => {
                Err(InputError::at_key(KEY, format!("must hold the pieces, not the name `{name}`")))
            }
            Self::Drawn(templates) if templates.is_empty() => {
                Err(InputError::at_key(KEY, "the set is empty"))
            }
            Self::Drawn(templates) => {
                PieceSet::of_templates(templates, well, |index| format!("{KEY}[{index}]"))
            }
        }
    }
}

/// The player did not draw these pieces, so it is their well that is to blame.
fn fit_built_in(name: &str, set: &PieceSet, well: &Well) -> Result<PieceSet, InputError> {
    let templates: Vec<_> = set.shapes().iter().map(Template::of).collect();
    PieceSet::build(&templates, well).map_err(|(index, fault)| {
        let piece = format!("piece `{}` of the set `{name}`", templates[index].name);
        let (key, advice) = match fault.flaw {
            Flaw::WrongForFloor => ("floor", "open more of it, or choose other `pieces`"),
            _ => (KEY, "choose others, or a larger `size`, `width`, `depth` or `height`"),
        };
        InputError::at_key(key, format!("{piece}: {}; {advice}", fault.flaw))
    })
}

fn suggest_built_ins(mut error: InputError) -> InputError {
    if error.file.is_none() {
        let names: Vec<_> = PieceSet::built_in_names().collect();
        error.cause += &format!(" (the built-in sets are {})", names.join(", "));
    }
    error.or_at_key(KEY)
}

// By hand, since an untagged enum would hide what is wrong with a piece.
impl<'de> Deserialize<'de> for Pieces {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PiecesVisitor)
    }
}

struct PiecesVisitor;

impl<'de> Visitor<'de> for PiecesVisitor {
    type Value = Pieces;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a set's name, a file's path or a list of pieces")
    }

    fn visit_str<E>(self, name: &str) -> Result<Pieces, E> {
        Ok(Pieces::Named(name.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Pieces, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Pieces::Drawn)
    }
}
