//! What a guest and the run that it plays in tell each other.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pentacade_core::{Credit, Forfeit, Player, Standing};

/// A guest's name and fate. Its copies are all one badge.
#[derive(Clone, Debug)]
pub struct Badge(Arc<Mutex<Written>>);

#[derive(Debug)]
struct Written {
    credit: Credit,
    result: Option<Standing>,
}

impl Badge {
    /// For a guest that has yet to say who it is.
    pub fn new(seat: Player) -> Self {
        Self::of(Credit::new(seat, ""))
    }

    pub(crate) fn of(credit: Credit) -> Self {
        Self(Arc::new(Mutex::new(Written { credit, result: None })))
    }

    /// What it says so far.
    pub fn credit(&self) -> Credit {
        self.written().credit.clone()
    }

    /// Gives it a name.
    pub fn sign(&self, name: &str) {
        let credit = &mut self.written().credit;
        credit.name = Credit::new(credit.seat, name).name;
    }

    /// Notes a forfeit, unless there has been one.
    pub fn forfeit(&self, forfeit: Forfeit) {
        self.written().credit.forfeit.get_or_insert(forfeit);
    }

    /// Whether there has been one.
    pub fn has_forfeited(&self) -> bool {
        self.written().credit.forfeit.is_some()
    }

    /// Notes how its game went.
    pub fn finish(&self, result: Standing) {
        self.written().result = Some(result);
    }

    /// How its game went, once that has been noted.
    pub fn result(&self) -> Option<Standing> {
        self.written().result
    }

    fn written(&self) -> MutexGuard<'_, Written> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
