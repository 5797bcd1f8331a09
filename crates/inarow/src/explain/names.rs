//! The words that many sentences share.

use std::fmt::Display;

use crate::words::{FrontEnd, Voice, say};
use crate::{Cell, Side};

/// A side as the reader's board shows it.
pub(crate) fn side_name(side: Side, voice: Voice) -> String {
    let name = side.to_string();
    if voice.front_end == FrontEnd::Page { name.to_uppercase() } else { name }
}

/// "x plays d1, o d2 and x c1", for `moves` of which `first` makes the first.
pub(crate) fn plays(first: Side, moves: &[Cell], voice: Voice) -> String {
    let sides = [first, !first].into_iter().cycle();
    let named = sides.zip(moves).enumerate().map(|(index, (side, cell))| {
        say!(voice, "reason-play", index, side = side_name(side, voice), cell)
    });
    list(named, "reason-and", voice)
}

/// "a1, b2 and c3". The message `joint` joins the last item to the others.
pub(crate) fn list(items: impl IntoIterator<Item: Display>, joint: &str, voice: Voice) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => say!(voice, joint, first = rest.join(", "), last),
        _ => items.concat(),
    }
}
