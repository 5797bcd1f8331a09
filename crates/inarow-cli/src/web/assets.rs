//! The page's files, which are part of the program.

use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Response};
use inarow_api::Refusal;
use inarow_web::page;

use super::reply::Refuse;

/// The file at `uri`, with `index.html` at the root.
pub(super) async fn file(method: Method, uri: Uri) -> Result<Response, Refuse> {
    let file = uri.path().strip_prefix('/').and_then(page::served);
    let (kind, content) = file.ok_or(Refusal::NotFound)?;
    if !matches!(method, Method::GET | Method::HEAD) {
        return Err(Refusal::Method.into());
    }
    Ok(([(CONTENT_TYPE, kind + "; charset=utf-8")], content).into_response())
}
