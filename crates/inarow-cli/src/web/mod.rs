//! The web page and its server. `docs/web.md` describes the routes and the limits.

mod assets;
mod board;
mod guard;
mod lessons;
mod question;
mod refusal;
mod routes;
mod searches;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Router, middleware};

pub(crate) use guard::Hosts;
use refusal::Refusal;
pub(crate) use searches::Searches;

/// The threads that read positions, beside those that search.
const READERS: usize = 4;

/// Answers on `listener` until the program ends.
pub(crate) fn serve(listener: TcpListener, hosts: Hosts, searches: Searches) -> io::Result<()> {
    // One thread does all the talking and none of the thinking, so the page loads under any load.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(searches.most() + READERS)
        .enable_all()
        .build()?;
    listener.set_nonblocking(true)?;
    runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, router(hosts, searches)).await
    })
}

fn router(hosts: Hosts, searches: Searches) -> Router {
    Router::new()
        .route("/api/status", get(routes::status))
        .route("/api/position", post(routes::position))
        .route("/api/move", post(routes::choose))
        .route("/api/analyze", post(routes::analyze))
        .route("/api/review", post(routes::review))
        .route("/api/tree", post(lessons::tree))
        .route("/api/svg", post(lessons::svg))
        .route("/api/compare", post(lessons::compare))
        .fallback(assets::file)
        .method_not_allowed_fallback(async || Refusal::Method)
        .layer(middleware::from_fn_with_state(Arc::new(hosts), guard::guard))
        .with_state(Arc::new(searches))
}
