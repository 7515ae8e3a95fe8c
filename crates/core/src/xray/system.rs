//! What a system's parameters say that it reads and writes.

use std::collections::BTreeSet;

use super::{Row, TypeName};

/// How a system uses some data. Whatever writes may read too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// `&T` or `Res<T>`.
    Read,
    /// `&mut T` or `ResMut<T>`.
    Write,
}

/// A system.
#[derive(Clone, Debug, PartialEq)]
pub struct SystemInfo {
    /// Its function.
    pub name: TypeName,
    /// Its queries.
    pub queries: Vec<Query>,
    /// Its resources.
    pub resources: Vec<(TypeName, Access)>,
    /// Whether it can spawn, despawn, add and remove.
    pub has_commands: bool,
}

/// One of a system's queries.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    /// What it takes from a row.
    pub fetches: Vec<(TypeName, Access)>,
    /// It takes the rows that pass any of these.
    pub filters: Vec<Filter>,
}

/// Picks entities by their components.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// What they must have.
    pub with: BTreeSet<TypeName>,
    /// What they must lack.
    pub without: BTreeSet<TypeName>,
}

impl Filter {
    /// Whether `row` passes.
    pub fn admits(&self, row: &Row) -> bool {
        let has = |component| row.cell(component).is_some();
        self.with.iter().all(has) && !self.without.iter().any(has)
    }

    /// Takes a component from not being asked about to `With`, to `Without`, and round again.
    pub fn cycle(&mut self, component: TypeName) {
        if self.with.remove(&component) {
            self.without.insert(component);
        } else if !self.without.remove(&component) {
            self.with.insert(component);
        }
    }

    /// As Bevy would have it written.
    pub fn as_code(&self) -> String {
        let with = self.with.iter().map(|name| format!("With<{}>", name.short()));
        let without = self.without.iter().map(|name| format!("Without<{}>", name.short()));
        match &with.chain(without).collect::<Vec<_>>()[..] {
            [] => "Query<Entity>".to_owned(),
            [only] => format!("Query<Entity, {only}>"),
            several => format!("Query<Entity, ({})>", several.join(", ")),
        }
    }
}

impl SystemInfo {
    /// How it can use this component of this entity.
    pub fn access(&self, row: &Row, component: &TypeName) -> Option<Access> {
        let takes_row = |query: &&Query| query.filters.iter().any(|filter| filter.admits(row));
        let fetches = self.queries.iter().filter(takes_row).flat_map(|query| &query.fetches);
        fetches.filter(|(name, _)| name == component).map(|&(_, access)| access).max()
    }

    /// Whether it can read or write any component of this entity.
    pub fn touches(&self, row: &Row) -> bool {
        row.cells.iter().any(|cell| self.access(row, &cell.component).is_some())
    }

    /// Whether it can write any component of this entity.
    pub fn writes(&self, row: &Row) -> bool {
        row.cells.iter().any(|cell| self.access(row, &cell.component) == Some(Access::Write))
    }

    /// The components that it writes in any entity, or those that it only reads.
    pub fn components(&self, access: Access) -> BTreeSet<&TypeName> {
        let fetches = || self.queries.iter().flat_map(|query| &query.fetches);
        let most = |name| fetches().filter(|(it, _)| it == name).map(|&(_, used)| used).max();
        fetches().map(|(name, _)| name).filter(|&name| most(name) == Some(access)).collect()
    }
}
