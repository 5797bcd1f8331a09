//! Answers one request on a thread of its own, and stops its search when the client goes.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use inarow::Cancel;
use inarow::words::Voice;
use inarow_api::{Refusal, Refused, Request};
use serde_json::Value;
use tokio::sync::watch;
use tokio::task::{AbortHandle, JoinHandle};
use tokio::time::{sleep, timeout};

use super::queue::{Place, Queue};
use super::reply::{Refuse, json};

/// The largest body. The longest game on the largest board takes 4 KB.
const MAX_BODY: usize = 64 << 10;
/// The largest body of `read`, which takes a file of 4 MB in base64.
const MAX_FILE_BODY: usize = 6 << 20;
/// How long a body may take to arrive.
const BODY_TIME: Duration = Duration::from_secs(10);
/// The least time between two lines of a stream.
const PACE: Duration = Duration::from_millis(40);

pub(super) async fn answer(queue: Arc<Queue>, route: &str, body: Body) -> Result<Response, Refuse> {
    let most = if route == "read" { MAX_FILE_BODY } else { MAX_BODY };
    let bytes = timeout(BODY_TIME, to_bytes(body, most))
        .await
        .map_err(|_| Refusal::Slow { seconds: BODY_TIME.as_secs() })?
        // The other cause of an error is a client that has gone, and reads no reply.
        .map_err(|_| Refusal::TooLarge { kilobytes: most >> 10 })?;
    let request = Request::parse(route, &bytes)?;
    let (streams, voice) = (request.streams(), request.voice());
    let place = queue.place(request.effort()).await.map_err(|busy| busy.to(voice))?;
    // The first line decides the status.
    let (first, search) = Search::start(queue, place, request).next_line().await;
    let first = first?;
    if !streams {
        return Ok(json(first));
    }
    let rest = stream::unfold(search, async |search| {
        let search = search?;
        sleep(PACE).await;
        let (line, search) = search.next_line().await;
        Some((line.unwrap_or_else(|refused| refused.json().to_string()), search))
    });
    let lines = stream::iter([first]).chain(rest).map(|line| Ok::<_, Infallible>(line + "\n"));
    Ok(([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response())
}

/// A running search, which is cancelled when this is dropped.
struct Search {
    /// Only the newest report is kept, so a slow reader costs no memory and holds up no search.
    reports: watch::Receiver<String>,
    last: JoinHandle<Result<String, Refused>>,
    voice: Voice,
    cancel: Cancel,
    deadline: AbortHandle,
}

impl Search {
    fn start(queue: Arc<Queue>, place: Place, request: Request) -> Self {
        let (cancel, voice, time) = (Cancel::new(), request.voice(), queue.engine.time());
        let [overdue, wanted] = [cancel.clone(), cancel.clone()];
        // At the time limit it ends, whatever its own limits say.
        let deadline = tokio::spawn(async move {
            sleep(time).await;
            overdue.cancel();
        });
        let (reporter, reports) = watch::channel(String::new());
        let last = tokio::task::spawn_blocking(move || {
            let (place, report) =
                (place, &mut |line: Value| drop(reporter.send_replace(line.to_string())));
            request
                .among(place.crowd)
                .answer(&queue.engine, &wanted, report)
                .map(|last| last.to_string())
        });
        Self { reports, last, voice, cancel, deadline: deadline.abort_handle() }
    }

    /// The next line, and the search unless that line is its last.
    async fn next_line(mut self) -> (Result<String, Refused>, Option<Self>) {
        if !self.last.is_finished() && self.reports.changed().await.is_ok() {
            let line = self.reports.borrow_and_update().clone();
            return (Ok(line), Some(self));
        }
        let last = (&mut self.last).await;
        (last.unwrap_or_else(|_panic| Err(Refusal::Failed.to(self.voice))), None)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancel.cancel();
        self.deadline.abort();
    }
}
