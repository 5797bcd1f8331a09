//! Somebody's text inside an error.

/// The start of `text`. A sentence shows it with `QUOTE`, which spells out control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST: usize = 24;
    match text.char_indices().nth(MOST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
