//! The page's files, which are part of the program.

use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Response};
use inarow_api::Refusal;
use inarow_web::Page;

use super::reply::Refuse;

/// The file at `uri`, with `index.html` at the root.
pub(super) async fn file(method: Method, uri: Uri) -> Result<Response, Refuse> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty());
    let file = Page::get(path.unwrap_or("index.html")).ok_or(Refusal::NotFound)?;
    if !matches!(method, Method::GET | Method::HEAD) {
        return Err(Refusal::Method.into());
    }
    let kind = format!("{}; charset=utf-8", file.metadata.mimetype());
    Ok(([(CONTENT_TYPE, kind)], file.data).into_response())
}
