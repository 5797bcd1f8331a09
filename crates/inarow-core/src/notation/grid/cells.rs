//! Cuts one line of a drawn board into its cells.

use super::symbols::{is_known, is_number, normal};
use crate::notation::{MOST_LINE_BYTES, is_padding, literal};

pub(super) const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |it: char| is_padding(it) || "[](),;─━═".contains(it) || BARS.contains(&it);
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// An empty string stands where there is nothing between two separators.
pub(super) fn cells(text: &str, width: usize) -> Vec<String> {
    if text.len() > MOST_LINE_BYTES {
        return Vec::new();
    }
    if text.trim_start().starts_with(['[', '{'])
        && text.contains(',')
        && let Ok(serde_json::Value::Array(items)) = literal::parse(text)
        && let Some(cells) = items.iter().map(|it| it.as_str().map(String::from)).collect()
    {
        return cells;
    }
    let text = &with_single_bars(text, width);
    let separators: &[char] = if text.contains(BARS) { &BARS } else { &[',', ';', '\t'] };
    let pieces: Vec<&str> = text.split(separators).collect();
    let is_spaced = words(text).nth(1).is_some();
    let has_inner_bars = text.contains(BARS) && (pieces.len() > 3 || !pieces[0].trim().is_empty());
    let cells_of = |piece: &str| {
        // In `_X_|___|_O_` the underscores are the line below the row.
        let is_underlined = has_inner_bars && matches!(piece.as_bytes(), [b'_', _, b'_']);
        let piece = if is_underlined { piece.trim_matches('_') } else { piece };
        let cells: Vec<_> = words(piece).flat_map(|word| split_word(word, is_spaced)).collect();
        let pitch = (piece.chars().count() + 1) / width;
        // Inside a frame without inner bars, only its place tells the column of a stone.
        if pieces.len() == 3 && cells.len() < width && width > 3 && pitch > 0 {
            let letters: Vec<char> = piece.chars().collect();
            return letters.chunks(pitch).take(width).map(String::from_iter).collect();
        }
        if cells.is_empty() && pieces.len() > 1 { vec![String::new()] } else { cells }
    };
    pieces.iter().flat_map(|piece| cells_of(piece)).collect()
}

/// In `| x ||   || o |` each cell has its own two bars.
fn with_single_bars(text: &str, width: usize) -> String {
    let inside = text.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|'));
    let cells = inside.unwrap_or_default().split("||");
    let is_doubled = cells.clone().count() == width
        && cells.clone().all(|it| !it.is_empty() && !it.contains('|'));
    if is_doubled { text.replace("||", "|") } else { text.to_owned() }
}

/// The symbols of a word: the word itself, or its letters, emoji and `:names:`.
fn split_word(word: &str, is_spaced: bool) -> Vec<String> {
    let whole = normal(word);
    let is_one_number = is_number(&whole) && (is_spaced && whole.len() <= 2 || word == "-1");
    let is_one_name =
        word.len() > 2 && word.bytes().all(|it| it.is_ascii_alphabetic()) && is_known(&whole);
    if is_one_number || is_one_name {
        return vec![word.to_owned()];
    }
    let (mut symbols, mut rest) = (Vec::new(), word);
    while let Some(first) = rest.chars().next() {
        let name = rest.strip_prefix(':').and_then(|name| name.find(':')).map(|end| end + 2);
        let after = &rest[name.unwrap_or(first.len_utf8())..];
        let after = after.trim_start_matches(['\u{fe0e}', '\u{fe0f}', '\u{20e3}']);
        symbols.push(rest[..rest.len() - after.len()].to_owned());
        rest = after;
    }
    symbols
}
