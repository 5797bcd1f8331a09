//! Numbers as the reader's language writes them.

use inarow::words::{Voice, say};

/// A number with a mark between its thousands.
pub fn grouped(number: impl Into<u128>, voice: Voice) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => {
            let mark = say!(voice, "number-group");
            format!("{}{mark}{:03}", grouped(large / 1000, voice), large % 1000)
        }
    }
}

/// A number with so many `digits` after the reader's decimal mark.
pub fn decimal(number: f64, digits: usize, voice: Voice) -> String {
    with_point(&format!("{number:.digits$}"), voice)
}

/// A written `number` with the reader's decimal mark.
pub(crate) fn with_point(number: &str, voice: Voice) -> String {
    number.replace('.', &say!(voice, "number-point"))
}
