//! The server: HTTP around the page and `inarow-api`. `docs/reference/server.md` has the routes and the limits.

mod answer;
mod assets;
mod guard;
mod queue;
mod reply;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::routing::{get, post};
use axum::serve::Listener;
use axum::{Json, Router, middleware};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use inarow_api::{ROUTES, Refusal};

pub(crate) use guard::{HostName, Hosts};
pub(crate) use queue::Queue;
use reply::Refuse;

/// How long a connection may take to send the head of a request, or stay idle between two.
const HEAD_TIME: Duration = Duration::from_secs(10);

/// Answers on `listener` until the program ends.
pub(crate) fn serve(listener: TcpListener, hosts: Hosts, queue: Queue) -> io::Result<()> {
    // One thread does all the talking and none of the thinking, so the page loads under any load.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .thread_stack_size(8 << 20)
        .enable_all()
        .build()?;
    listener.set_nonblocking(true)?;
    let service = TowerToHyperService::new(router(hosts, queue));
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME);
    runtime.block_on(async {
        let mut listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            let (stream, _) = Listener::accept(&mut listener).await;
            tokio::spawn(http.serve_connection(TokioIo::new(stream), service.clone()));
        }
    })
}

fn router(hosts: Hosts, queue: Queue) -> Router {
    let with_route = |router: Router<Arc<Queue>>, &route: &&'static str| {
        let handler = move |State(queue), body| answer::answer(queue, route, body);
        router.route(&format!("/api/{route}"), post(handler))
    };
    ROUTES
        .iter()
        .fold(Router::new(), with_route)
        .route("/api/status", get(async |State(queue): State<Arc<Queue>>| Json(queue.status())))
        .fallback(assets::file)
        .method_not_allowed_fallback(async || Refuse::from(Refusal::Method))
        .layer(middleware::from_fn_with_state(Arc::new(hosts), guard::guard))
        .with_state(Arc::new(queue))
}
