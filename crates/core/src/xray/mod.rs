//! X-ray: a copy of a run that can be stopped, looked into and changed.
//!
//! Any game can be put in a [`Sandbox`]. One whose rules are an ECS also gives a [`Probe`], which
//! describes its world as a [`Slide`] and its schedule as [`SystemInfo`]s.

mod field;
mod name;
mod sandbox;
mod slide;
mod system;

pub use self::field::{Field, Value};
pub use self::name::TypeName;
pub use self::sandbox::{AnySandbox, Sandbox};
pub use self::slide::{Cell, Contents, Row, RowId, Slide, Table};
pub use self::system::{Access, Filter, Query, SystemInfo};

/// A new value for one field of one entity.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The entity.
    pub row: RowId,
    /// Its component.
    pub component: TypeName,
    /// The [`Field::path`].
    pub path: String,
    /// What it becomes.
    pub value: Value,
}

/// The way into rules that are an ECS. Systems go by their places in [`systems`](Self::systems).
pub trait Probe {
    /// The entities as they stand.
    fn slide(&self) -> Slide;
    /// The systems, in the order that a tick runs them.
    fn systems(&self) -> &[SystemInfo];
    /// From now on, a tick runs only the systems that `may_run`.
    fn allow(&mut self, may_run: &dyn Fn(usize) -> bool);
    /// Runs one system alone, unless its conditions skip it, and says whether it ran. What is
    /// [allowed](Self::allow) must be said again afterwards.
    fn run_alone(&mut self, system: usize) -> bool;
    /// Makes a change, and says whether the field could take it.
    fn change(&mut self, change: &Change) -> bool;
}
