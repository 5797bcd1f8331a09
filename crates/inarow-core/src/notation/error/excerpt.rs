//! Somebody's text inside a message.

use std::fmt::{self, Display};

use serde::Serialize;

/// The start of what somebody wrote. A sentence shows it quoted and escaped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub(crate) struct Excerpt {
    start: String,
    #[serde(skip)]
    is_cut: bool,
}

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        const MOST: usize = 24;
        let start: String = text.chars().take(MOST).collect();
        Self { is_cut: start.len() < text.len(), start }
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}{}", self.start, if self.is_cut { "…" } else { "" })
    }
}

impl Excerpt {
    pub(super) fn list(excerpts: &[Self]) -> String {
        excerpts.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")
    }
}
