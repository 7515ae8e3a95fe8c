//! A running server, as its owner holds it.

use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use pentacade_catalog::Catalog;
use tokio::net::TcpListener;
use tokio::runtime::Builder;
use tokio::sync::oneshot;

use crate::database::{Database, DatabaseUrl};
use crate::hub::Hub;
use crate::quick::Queue;
use crate::reach::Reach;
use crate::rooms::Rooms;
use crate::{Error, Options, accept};

/// How long a server that is dropped takes over telling its clients so.
const FAREWELL: Duration = Duration::from_millis(500);
const TIDY_EVERY: Duration = Duration::from_hours(1);

/// A server, on threads of its own. Dropping it ends its matches as they stand, and stops it.
pub struct Hosted {
    hub: Arc<Hub>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Hosted {
    /// Opens the database and the port, and returns once it is serving.
    pub fn start(catalog: Arc<Catalog>, options: Options) -> Result<Self, Error> {
        let (stop, stopped) = oneshot::channel();
        let (report, started) = mpsc::channel();
        // The runtime lives on this thread, so that the owner's may be any, async or not.
        let run = move || match Builder::new_multi_thread().enable_all().build() {
            Err(cause) => _ = report.send(Err(Error::Threads(cause))),
            Ok(runtime) => runtime.block_on(async {
                match open(catalog, options).await {
                    Err(error) => _ = report.send(Err(error)),
                    Ok((hub, listener)) => {
                        _ = report.send(Ok(Arc::clone(&hub)));
                        serve(hub, listener, stopped).await;
                    }
                }
            }),
        };
        let thread = thread::Builder::new().name("server".into()).spawn(run);
        let thread = thread.map_err(Error::Threads)?;
        let hub = started.recv().map_err(|gone| Error::Threads(std::io::Error::other(gone)))??;
        Ok(Self { hub, running: Some((stop, thread)) })
    }

    /// How this machine reaches it.
    pub fn url(&self) -> String {
        self.hub.reach.own.clone()
    }

    /// How others reach it: the URL that it was given, or else its address on the local network.
    /// If nobody else can, this is [`url`](Self::url).
    pub fn public_url(&self) -> String {
        self.hub.reach.public.clone().unwrap_or_else(|| self.url())
    }

    /// How many matches are being played.
    pub fn matches(&self) -> usize {
        self.hub.metrics.matches.get() as usize
    }

    /// Starts no more matches, gives those that are on `grace` to finish, and waits until everyone
    /// has been sent away. Until then a player can still come back to their seat.
    pub async fn close(&self, grace: Duration) {
        self.hub.close(grace).await;
    }
}

impl Drop for Hosted {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

async fn open(catalog: Arc<Catalog>, options: Options) -> Result<(Arc<Hub>, TcpListener), Error> {
    if let Some(site) = options.site.as_ref().filter(|site| !site.join("index.html").is_file()) {
        return Err(Error::NoPage(site.clone()));
    }
    let (listener, bound) = accept::listen(options.listen)?;
    let url = DatabaseUrl::or_usual(options.database.clone())?;
    let database = Database::open(url, options.naming).await?;
    let reach = Reach::of(bound, &options);
    Ok((Arc::new(Hub::new(catalog, options, reach, database)), listener))
}

async fn serve(hub: Arc<Hub>, listener: TcpListener, stopped: oneshot::Receiver<()>) {
    tokio::spawn(accept::run(listener, Arc::clone(&hub)));
    tokio::spawn(Arc::clone(&hub.peers).keep_tidy());
    tokio::spawn(keep_the_database_tidy(Arc::clone(&hub)));
    tokio::spawn(Queue::keep_pairing(Arc::clone(&hub)));
    if let Some(node) = hub.options.node {
        tokio::spawn(Rooms::keep_sharing(Arc::clone(&hub), node));
    }
    _ = stopped.await;
    _ = tokio::time::timeout(FAREWELL, hub.close(Duration::ZERO)).await;
    _ = tokio::time::timeout(FAREWELL, hub.database.close()).await;
}

async fn keep_the_database_tidy(hub: Arc<Hub>) {
    loop {
        let tidy = hub.database.tidy(pentacade_store::now(), hub.options.limits.keep_days.get());
        _ = hub.consult_within(TIDY_EVERY, tidy).await;
        tokio::time::sleep(TIDY_EVERY).await;
    }
}
