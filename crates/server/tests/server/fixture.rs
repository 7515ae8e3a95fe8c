//! A server of the test's own.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use pentacade_catalog::Catalog;
use pentacade_server::{DatabaseUrl, Hosted, Options};
use tempfile::TempDir;
use ureq::http::Response;

pub(crate) const ANY_PORT: SocketAddr =
    SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);
/// Only a test that has failed waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_mins(2);
pub(crate) static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(|| Arc::new(Catalog::built_in()));

pub(crate) struct Server {
    hosted: Hosted,
    pub(crate) url: String,
    pub(crate) folder: TempDir,
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::with(|_| {})
    }

    pub(crate) fn with(change: impl FnOnce(&mut Options)) -> Self {
        Self::in_folder(TempDir::new().unwrap(), change)
    }

    pub(crate) fn restart(self, change: impl FnOnce(&mut Options)) -> Self {
        drop(self.hosted);
        Self::in_folder(self.folder, change)
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.url.trim_start_matches("http://").parse().unwrap()
    }

    pub(crate) fn get(&self, path: &str) -> Response<String> {
        get(&self.url, path)
    }

    pub(crate) fn get_bytes(&self, path: &str) -> Response<Vec<u8>> {
        get_bytes(&self.url, path)
    }

    /// The value of a line of `/metrics`, or 0 if there is none.
    pub(crate) fn metric(&self, name: &str) -> u64 {
        let (text, name) = (self.get("/metrics").into_body(), format!("pentacade_{name} "));
        text.lines().find_map(|line| line.strip_prefix(&name)).map_or(0, |it| it.parse().unwrap())
    }

    fn in_folder(folder: TempDir, change: impl FnOnce(&mut Options)) -> Self {
        let database = Some(DatabaseUrl::Sqlite(folder.path().join("test.sqlite")));
        let mut options = Options { listen: ANY_PORT, database, ..Options::default() };
        change(&mut options);
        let hosted = Hosted::start(CATALOG.clone(), options).unwrap();
        Self { url: hosted.url(), hosted, folder }
    }
}

pub(crate) fn get(url: &str, path: &str) -> Response<String> {
    get_bytes(url, path).map(|body| String::from_utf8(body).unwrap())
}

pub(crate) fn get_bytes(url: &str, path: &str) -> Response<Vec<u8>> {
    let config = ureq::config::Config::builder().http_status_as_error(false).max_redirects(0);
    let response = config.proxy(None).build().new_agent().get(format!("{url}{path}")).call();
    response.unwrap().map(|mut body| body.read_to_vec().unwrap())
}

#[track_caller]
pub(crate) fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}
