//! Tables as text.

use inarow::words::{Voice, say};

pub(super) use crate::figures::aligned;

/// The headings of the columns with these `names`.
pub(super) fn headings(names: &[&str], voice: Voice) -> Vec<String> {
    names.iter().map(|name| say!(voice, format!("heading-{name}"))).collect()
}
