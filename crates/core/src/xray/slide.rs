//! A world at one moment, as plain data: entities are rows, and their components are cells.

use std::collections::BTreeMap;

use super::{Field, TypeName};

/// Tells an entity from every other, in each slide that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowId(pub u64);

/// The entities of a world.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    /// The first [`MOST_ROWS`](Self::MOST_ROWS) of them.
    pub rows: Vec<Row>,
    /// How many more there are.
    pub left_out: usize,
}

/// An entity.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Which it is.
    pub id: RowId,
    /// What it is called after `#`.
    pub number: u32,
    /// Its components.
    pub cells: Vec<Cell>,
    /// The lower left and upper right of what it covers, in its world's own units.
    pub bounds: Option<[[f32; 2]; 2]>,
    /// How far it moves in a tick.
    pub velocity: [f32; 2],
}

/// One component of one entity.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// Its type.
    pub component: TypeName,
    /// What it holds.
    pub contents: Contents,
    /// Whether the last step added or changed it.
    pub is_changed: bool,
}

/// What a component holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// Nothing: it is a marker.
    Nothing,
    /// This many bytes, of a type that X-ray has not been told how to read.
    Unread(usize),
    /// Values.
    Fields(Vec<Field>),
}

/// An archetype: the entities that have exactly the same components.
pub struct Table<'a> {
    /// The components.
    pub columns: Vec<&'a TypeName>,
    /// The entities.
    pub rows: Vec<&'a Row>,
}

impl Cell {
    /// Its values, if it has any that can be read.
    pub fn fields(&self) -> &[Field] {
        if let Contents::Fields(fields) = &self.contents { fields } else { &[] }
    }
}

impl Row {
    /// Its component of this type.
    pub fn cell(&self, component: &TypeName) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.component == *component)
    }

    /// Whether the last step changed any of its components.
    pub fn is_changed(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_changed)
    }
}

impl Slide {
    /// A slide is written afresh several times a second, so it holds no more than this.
    pub const MOST_ROWS: usize = 1_000;

    /// The entity of this id.
    pub fn row(&self, id: RowId) -> Option<&Row> {
        self.rows.iter().find(|row| row.id == id)
    }

    /// Marks whatever is new or different since `before`.
    pub fn mark_changes(&mut self, before: &Self) {
        let before: BTreeMap<_, _> = before.rows.iter().map(|row| (row.id, row)).collect();
        for row in &mut self.rows {
            for cell in &mut row.cells {
                let old = before.get(&row.id).and_then(|old| old.cell(&cell.component));
                if let Contents::Fields(fields) = &mut cell.contents {
                    Field::mark_changes(fields, old.map_or(&[], Cell::fields));
                }
                cell.is_changed = old.is_none() || cell.fields().iter().any(|it| it.is_changed);
            }
        }
    }

    /// Each component, with the number of entities that have it.
    pub fn census(&self) -> BTreeMap<&TypeName, usize> {
        let mut counts = BTreeMap::new();
        for cell in self.rows.iter().flat_map(|row| &row.cells) {
            *counts.entry(&cell.component).or_default() += 1;
        }
        counts
    }

    /// An entity has no name or class, so each goes by the rarest of its components.
    pub fn titles(&self) -> BTreeMap<RowId, &TypeName> {
        let counts = self.census();
        let rarity = |name: &&TypeName| (name.is_bevys(), counts[name]);
        let rows = self.rows.iter().map(|row| (row.id, row.cells.iter().map(|it| &it.component)));
        rows.filter_map(|(id, names)| Some((id, names.min_by_key(rarity)?))).collect()
    }
}

impl<'a> Table<'a> {
    /// The archetypes of `rows`, in the order of their first entities.
    pub fn all_of(rows: impl IntoIterator<Item = &'a Row>) -> Vec<Self> {
        let mut tables: Vec<Self> = Vec::new();
        for row in rows {
            let columns: Vec<_> = row.cells.iter().map(|cell| &cell.component).collect();
            match tables.iter_mut().find(|table| table.columns == columns) {
                Some(table) => table.rows.push(row),
                None => tables.push(Self { columns, rows: vec![row] }),
            }
        }
        tables
    }
}
