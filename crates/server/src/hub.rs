//! What all of a server's tasks share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use pentacade_catalog::Catalog;
use pentacade_net::{Programme, Refusal};
use tokio::sync::watch;
use tokio::time::{Instant, timeout};

use crate::Options;
use crate::database::{self, Database};
use crate::judges::Judges;
use crate::metrics::Metrics;
use crate::peers::Peers;
use crate::quick::Queue;
use crate::reach::Reach;
use crate::rooms::Rooms;

/// Tells a task when the server stops, by the server's clock. That waits for all who hold one.
pub(crate) type Closing = watch::Receiver<Option<Duration>>;

pub(crate) struct Hub {
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) options: Options,
    pub(crate) reach: Reach,
    pub(crate) database: Database,
    pub(crate) programme: Programme,
    pub(crate) judges: Judges,
    pub(crate) queue: Queue,
    pub(crate) peers: Arc<Peers>,
    pub(crate) rooms: Rooms,
    pub(crate) metrics: Metrics,
    started: Instant,
    closing: watch::Sender<Option<Duration>>,
}

impl Hub {
    pub(crate) fn new(
        catalog: Arc<Catalog>,
        options: Options,
        reach: Reach,
        database: Database,
    ) -> Self {
        Self {
            peers: Arc::new(Peers::new(options.limits)),
            programme: Programme::of(&catalog),
            catalog,
            options,
            reach,
            database,
            judges: Judges::new(),
            queue: Queue::default(),
            rooms: Rooms::default(),
            metrics: Metrics::new(),
            started: Instant::now(),
            closing: watch::Sender::new(None),
        }
    }

    /// The server's clock.
    pub(crate) fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// Waits for the database, though not for long.
    pub(crate) async fn consult<T>(
        &self,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, Refusal> {
        self.consult_within(database::PATIENCE, work).await
    }

    pub(crate) async fn consult_within<T>(
        &self,
        patience: Duration,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, Refusal> {
        // Boxed, or every task that ever asks would be as large as a query for all its life.
        let done = timeout(patience, Box::pin(work)).await;
        done.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map_err(|error| {
            self.metrics.database_faults.inc();
            tracing::error!(%error, "the database failed");
            Refusal::NoDatabase
        })
    }

    /// It reads as changed at first, so that a task which starts late misses nothing.
    pub(crate) fn closing(&self) -> Closing {
        let mut closing = self.closing.subscribe();
        closing.mark_changed();
        closing
    }

    pub(crate) fn is_closing(&self) -> bool {
        self.closing.borrow().is_some()
    }

    pub(crate) async fn close(&self, grace: Duration) {
        self.closing.send_replace(Some(self.now() + grace));
        self.closing.closed().await;
    }
}

/// A panic in one room must not take the others with it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
