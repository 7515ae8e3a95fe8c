//! The routes.

mod api;
mod glance;
mod site;
mod upgrade;

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderValue;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use pentacade_net::protocol::VERSION;
use serde_json::json;

use crate::hub::Hub;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(crate) fn routes(hub: Arc<Hub>) -> Router {
    let about = Json(json!({ "name": env!("CARGO_PKG_NAME"), "protocol": VERSION }));
    let open_api = ([(CONTENT_TYPE, "application/json")], include_str!("openapi.json"));
    Router::new()
        .route("/socket", get(upgrade::answer))
        // The code is for a proxy to route by. The hello names the room again.
        .route("/socket/{code}", get(upgrade::answer))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .route("/api/server", get(about))
        .route("/api/openapi.json", get(open_api))
        .merge(api::routes(&hub))
        .fallback(get(site::answer))
        .layer(map_response(add_usual_headers))
        .with_state(hub)
}

async fn health(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    if hub.is_closing() {
        (StatusCode::SERVICE_UNAVAILABLE, "closing\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn metrics(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, OPEN_METRICS)], hub.metrics.text())
}

async fn add_usual_headers(mut response: Response) -> Response {
    let usual = [
        (CACHE_CONTROL, "no-cache"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The page's address can hold a room's code.
        (REFERRER_POLICY, "same-origin"),
    ];
    for (name, value) in usual {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
