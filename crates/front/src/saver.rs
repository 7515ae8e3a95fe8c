//! Reads and writes files in order, away from the frame.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pentacade_store::{RunId, Runs, Store, StoreError, StoredRun};

/// What a job has to report.
pub(crate) enum Done {
    Saved,
    /// The library, and the deleted runs.
    Listed(Runs, Vec<StoredRun>),
    /// The run was saved, but another copy of the program had taken its file.
    Branched(RunId),
}

/// State that jobs share with the frame.
#[derive(Default)]
pub(crate) struct Shared<T>(Arc<Mutex<T>>);

impl<T> Shared<T> {
    pub(crate) fn new(value: T) -> Self {
        Self(Arc::new(Mutex::new(value)))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

pub(crate) struct Saver {
    store: Store,
    worker: worker::Worker,
    results: Shared<Vec<Result<Done, StoreError>>>,
    /// Why the latest job failed, if it did.
    failure: Option<StoreError>,
}

impl Saver {
    pub(crate) fn new(store: Store) -> Self {
        let results = Shared::new(Vec::new());
        Self { store, worker: worker::Worker::start(), results, failure: None }
    }

    pub(crate) fn send(
        &self,
        job: impl FnOnce(&Store) -> Result<Done, StoreError> + Send + 'static,
    ) {
        let (store, results) = (self.store.clone(), self.results.clone());
        self.worker.send(move || {
            let result = job(&store);
            results.lock().push(result);
        });
    }

    /// What has been done since this was last asked. A full disk fails again every few seconds, so
    /// a failure like the one before it is left out.
    pub(crate) fn take_results(&mut self) -> Vec<Result<Done, String>> {
        let results = std::mem::take(&mut *self.results.lock());
        let report = |result: Result<Done, StoreError>| match (self.failure.take(), result) {
            (_, Ok(done)) => Some(Ok(done)),
            (before, Err(failure)) => {
                let cause = self.failure.insert(failure).to_string();
                before.is_none_or(|before| before.to_string() != cause).then_some(Err(cause))
            }
        };
        results.into_iter().filter_map(report).collect()
    }

    pub(crate) fn take_failure(&mut self) -> Option<StoreError> {
        self.failure.take()
    }

    /// Blocks until every job sent so far is done.
    pub(crate) fn wait(&self) {
        self.worker.wait();
    }
}

/// After a panic, what was already sent is still written.
impl Drop for Saver {
    fn drop(&mut self) {
        self.wait();
    }
}

#[cfg(not(target_family = "wasm"))]
mod worker {
    use std::sync::mpsc;

    /// A thread of its own, so that a slow disk never holds up a frame.
    pub(super) struct Worker(mpsc::Sender<Box<dyn FnOnce() + Send>>);

    impl Worker {
        pub(super) fn start() -> Self {
            let (jobs, due) = mpsc::channel();
            let worker = Self(jobs);
            std::thread::spawn(move || due.into_iter().for_each(|job| job()));
            worker
        }

        pub(super) fn send(&self, job: impl FnOnce() + Send + 'static) {
            let _ = self.0.send(Box::new(job));
        }

        pub(super) fn wait(&self) {
            let (done, finished) = mpsc::channel::<()>();
            self.send(move || drop(done));
            let _ = finished.recv();
        }
    }
}

#[cfg(target_family = "wasm")]
mod worker {
    /// A page has one thread, and its storage never blocks, so jobs are done at once.
    pub(super) struct Worker;

    impl Worker {
        pub(super) fn start() -> Self {
            Self
        }

        pub(super) fn send(&self, job: impl FnOnce()) {
            job();
        }

        pub(super) fn wait(&self) {}
    }
}
