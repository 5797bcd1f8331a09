//! Whatever is wrong with an argument is a `ValueError`, and with a file an `OSError`.

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use inarow::book::BookError;
use inarow::words::{FrontEnd, Language, Say, Voice};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Sentences name Python's own options.
pub(crate) const VOICE: Voice = Voice::new(Language::ENGLISH, FrontEnd::Python);

pub(crate) fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub(crate) fn refusal(cause: impl Say) -> PyErr {
    refusal_for(VOICE)(cause)
}

pub(crate) fn refusal_for<T: Say>(voice: Voice) -> impl Fn(T) -> PyErr {
    move |cause| value_error(cause.say(voice))
}

pub(crate) fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(value_error)
}

/// A number that the library takes unsigned.
pub(crate) fn count<T: TryFrom<i128>>(name: &str, number: i128) -> PyResult<T> {
    number.try_into().map_err(|_| value_error(format!("{name} is out of range: {number}")))
}

pub(crate) fn file_error(path: &Path, cause: BookError) -> PyErr {
    let message = format!("{path:?}: {}", cause.say(VOICE));
    match cause {
        BookError::Io { cause } => std::io::Error::new(cause.kind(), message).into(),
        _ => value_error(message),
    }
}
