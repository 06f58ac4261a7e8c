//! Figures for Prometheus. None holds a name, a code or an address.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tetris_net::Reason;

use crate::{Server, memory};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Those that are counted as things happen. The rest are read off the rooms when asked for.
pub(crate) struct Metrics {
    pub(crate) matches_played: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
    pub(crate) delay: Histogram,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let delay = Histogram::new(exponential_buckets(0.001, 4.0, 8));
        Self { matches_played: Counter::default(), refusals: Family::default(), delay }
    }

    pub(crate) fn count_closing(&self, reason: Reason) {
        if reason != Reason::Left {
            self.refusals.get_or_create(&[("reason", reason.name())]).inc();
        }
    }
}

pub(crate) async fn answer(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let (metrics, load) = (&server.metrics, server.rooms.load());
    let mut registry = Registry::with_prefix("tetris");
    for (name, help, value) in [
        ("rooms", "Rooms that are open", load.rooms),
        ("players", "People who are connected", load.people),
        ("matches", "Matches in play", load.matches),
        ("queued_bytes", "Bytes that wait to be sent", load.queued_bytes),
        ("memory_bytes", "Bytes that are allocated", memory::bytes()),
    ] {
        let gauge: Gauge = Gauge::default();
        gauge.set(value as i64);
        registry.register(name, help, gauge);
    }
    registry.register("matches_played", "Matches that have ended", metrics.matches_played.clone());
    registry.register("refusals", "Sockets that were refused or closed", metrics.refusals.clone());
    registry.register(
        "delay_seconds",
        "How long a message waited to be sent",
        metrics.delay.clone(),
    );
    let mut text = String::new();
    encode(&mut text, &registry).expect("a string takes any text");
    ([(CONTENT_TYPE, OPEN_METRICS)], text)
}
