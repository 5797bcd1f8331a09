//! JSON as a reply of HTTP.

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use inarow::words::{FrontEnd, Language, Voice};
use inarow_api::{Refusal, Refused};

/// A refusal, with its status.
pub(super) struct Refuse(pub(super) Refused);

pub(super) fn json(body: impl Into<Body>) -> Response {
    ([(CONTENT_TYPE, "application/json")], body.into()).into_response()
}

impl IntoResponse for Refuse {
    fn into_response(self) -> Response {
        (StatusCode::from_u16(self.0.status()).unwrap_or_default(), json(self.0.json().to_string()))
            .into_response()
    }
}

impl From<Refused> for Refuse {
    fn from(refused: Refused) -> Self {
        Self(refused)
    }
}

/// Before a request is read, its language is not known.
impl From<Refusal> for Refuse {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.to(Voice::new(Language::ENGLISH, FrontEnd::Json)))
    }
}
