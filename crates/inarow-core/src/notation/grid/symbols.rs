//! What people write for a stone or an empty cell.

use crate::Side;

/// What [`normal`] makes of every symbol that can only be an empty cell.
pub(super) const BLANK: &str = ".";
pub(super) const ZERO: &str = "0";

const BLANKS: [&str; 19] = [
    "",
    ".",
    "_",
    "-",
    "+",
    "e",
    "·",
    "・",
    "□",
    "▢",
    "➖",
    "➕",
    "🔲",
    "🔳",
    "none",
    "null",
    "nan",
    "empty",
    "undefined",
];
const KEYCAPS: [&str; 9] =
    [":one:", ":two:", ":three:", ":four:", ":five:", ":six:", ":seven:", ":eight:", ":nine:"];
/// The colours that have names, those that usually begin first.
const COLOURS: [&str; 15] = [
    "a",
    "black",
    "red",
    "r",
    "🔴",
    ":red_circle:",
    "b",
    "blue",
    "y",
    "yellow",
    "g",
    "w",
    "white",
    "#",
    "@",
];

/// One spelling for all that mean the same.
pub(super) fn normal(symbol: &str) -> String {
    // A variation selector and the frame of a keycap only change the look.
    let symbol = symbol.trim().replace(['\u{fe0e}', '\u{fe0f}', '\u{20e3}'], "").to_lowercase();
    if let Some(index) = KEYCAPS.iter().position(|&name| name == symbol) {
        return (index + 1).to_string();
    }
    let same = match symbol.as_str() {
        blank if BLANKS.contains(&blank) || blank.chars().all(is_box_drawing) => BLANK,
        "❌" | "✖" | "×" | "✕" | ":x:" => "x",
        "⭕" | ":o:" => "o",
        "⚫" | "●" | ":black_circle:" => "black",
        "⚪" | "○" | "◯" | ":white_circle:" => "white",
        "🔟" => "10",
        "-0" | "-0." | "-0.0" => ZERO,
        other => match other.split_once('.') {
            Some((whole, zeros)) if is_number(whole) && zeros.bytes().all(|it| it == b'0') => whole,
            _ => other,
        },
    };
    same.to_owned()
}

pub(super) fn is_box_drawing(letter: char) -> bool {
    ('─'..='╿').contains(&letter)
}

pub(super) fn is_number(symbol: &str) -> bool {
    symbol.parse::<i16>().is_ok()
}

/// Whether a symbol in its normal spelling may stand in a cell.
pub(super) fn is_known(symbol: &str) -> bool {
    emptiness(symbol).is_some() || side(symbol, None).is_some() || COLOURS.contains(&symbol)
}

/// How readily a symbol stands for an empty cell: the less the more readily. `None` is never.
pub(super) fn emptiness(symbol: &str) -> Option<u8> {
    let is_picture = symbol.starts_with(|it: char| it > '\u{2000}' && !it.is_alphanumeric())
        && symbol != "\u{fffd}"
        || symbol.len() > 2 && symbol.starts_with(':');
    match symbol {
        BLANK => Some(0),
        ZERO => Some(1),
        "⬜" | "⬛" | "◻" | "◼" | "◽" | "◾" | "▫" | "▪" | "🟦" => Some(2),
        _ if is_picture && symbol.contains("square") => Some(2),
        "-1" | "b" | "*" | "white" | "black" => Some(3),
        _ => is_picture.then_some(4),
    }
}

/// The side that a symbol names, where `other` stands for the other stones. A colour names none.
pub(super) fn side(symbol: &str, other: Option<&str>) -> Option<Side> {
    match (symbol, other) {
        (ZERO, Some("x")) | ("1", Some(ZERO)) | ("o" | "2" | "-1", _) => Some(Side::O),
        ("x" | "1" | ZERO, _) => Some(Side::X),
        _ => None,
    }
}

/// Sorts colours so that the one that usually begins is first.
pub(super) fn precedence(colour: &str) -> (usize, &str) {
    (COLOURS.iter().position(|&it| it == colour).unwrap_or(COLOURS.len()), colour)
}
