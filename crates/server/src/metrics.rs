//! What `/metrics` shows.

use std::fmt::Debug;

use pentacade_net::Refusal;
use pentacade_net::protocol::{Placed, Unranked};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

const RELAY_SECONDS: [f64; 9] = [0.0001, 0.00025, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 1.0];

pub(crate) struct Metrics {
    pub(crate) sockets: Gauge,
    pub(crate) rooms: Gauge,
    pub(crate) matches: Gauge,
    pub(crate) matches_ended: Counter,
    pub(crate) bytes_received: Counter,
    pub(crate) bytes_sent: Counter,
    pub(crate) foreign_origins: Counter,
    pub(crate) relay: Histogram,
    pub(crate) queued: Gauge,
    pub(crate) runs_waiting: Gauge,
    pub(crate) database_faults: Counter,
    rulings: Family<[(&'static str, String); 1], Counter>,
    refusals: Family<[(&'static str, String); 1], Counter>,
    registry: Registry,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut all = Registry::with_prefix("pentacade");
        let relay = Histogram::new(RELAY_SECONDS);
        let relay_help = "From reading a client's message to its room having answered it";
        all.register("relay_seconds", relay_help, relay.clone());
        Self {
            sockets: added(&mut all, "sockets", "Open sockets"),
            rooms: added(&mut all, "rooms", "Open rooms"),
            matches: added(&mut all, "matches", "Matches being played"),
            matches_ended: added(&mut all, "matches_ended", "Matches that have ended"),
            bytes_received: added(&mut all, "received_bytes", "Payload from sockets"),
            bytes_sent: added(&mut all, "sent_bytes", "Payload to sockets"),
            foreign_origins: added(&mut all, "foreign_origins", "Sockets refused for their page"),
            refusals: added(&mut all, "refusals", "Refusals, by their name in the protocol"),
            queued: added(&mut all, "queued", "Players waiting for a quick match"),
            runs_waiting: added(&mut all, "runs_waiting", "Ranked runs being checked and stored"),
            database_faults: added(&mut all, "database_faults", "Failures of the database"),
            rulings: added(&mut all, "runs", "Ranked runs, as Placed or by why they were not"),
            relay,
            registry: all,
        }
    }

    pub(crate) fn count_refusal(&self, refusal: &Refusal) {
        self.refusals.get_or_create(&label(refusal)).inc();
    }

    pub(crate) fn count_ruling(&self, ruling: &Result<Placed, Unranked>) {
        self.rulings.get_or_create(&ruling.as_ref().map_or_else(label, label)).inc();
    }

    /// In the OpenMetrics format.
    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes all that is written to it");
        text
    }
}

fn label(named: &impl Debug) -> [(&'static str, String); 1] {
    [("name", format!("{named:?}").chars().take_while(char::is_ascii_alphabetic).collect())]
}

fn added<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

/// One of a gauge's count, until it is dropped.
pub(crate) struct Counted(Gauge);

impl Counted {
    pub(crate) fn among(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
