//! The page's files, and the links that lead to it.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use pentacade_net::RoomCode;
use tower_http::services::ServeDir;

use crate::hub::Hub;

const NO_PAGE: &str = "This Pentacade server has rooms but no page. \
                       Give its address or your link to the app, or to pentacade-cli.\n";
/// Such a folder is named after its contents.
const VERSIONED: &str = "/app-";
const FOR_EVER: HeaderValue = HeaderValue::from_static("public, max-age=31536000, immutable");

pub(super) async fn answer(State(hub): State<Arc<Hub>>, request: Request) -> Response {
    let path = request.uri().path();
    if let Some(page) = page_of_link(path) {
        return Redirect::to(&page).into_response();
    }
    let Some(site) = &hub.options.site else {
        return (StatusCode::NOT_FOUND, NO_PAGE).into_response();
    };
    let is_versioned = path.starts_with(VERSIONED);
    let Ok(mut file) = ServeDir::new(site).try_call(request).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    if is_versioned && file.status().is_success() {
        file.headers_mut().insert(CACHE_CONTROL, FOR_EVER);
    }
    file.map(Body::new)
}

/// It is relative, so that it holds behind a proxy that serves from a folder. Whether there is such
/// a room is not looked at, or codes could be guessed here past the limit.
fn page_of_link(path: &str) -> Option<String> {
    let (code, folder) = path.strip_suffix('/').map_or((path, "."), |code| (code, ".."));
    let code: RoomCode = code.strip_prefix('/')?.replace("%20", " ").parse().ok()?;
    Some(format!("{folder}/?room={}", code.plain()))
}
