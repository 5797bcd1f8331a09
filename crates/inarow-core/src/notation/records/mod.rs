//! The forms in which other programs keep one game. Each may name its own size and rule.

mod data;
mod found;
mod link;
pub(super) mod piskvork;
pub(super) mod playok;
pub(super) mod renlib;
mod replay;
pub(super) mod sgf;
#[cfg(test)]
mod tests;
pub(super) mod yixin;

use super::claim::Claim;
use super::error::ParseError;
use super::grid::Line;
use super::{ReadOptions, is_padding, literal, numbered, plain};
use crate::Rules;
pub(super) use found::{Found, MOST_VARIATIONS};

/// Reads the text of one game or board, in whichever form it is.
pub(super) fn read(rules: Rules, whole: &str, options: &ReadOptions) -> Result<Found, ParseError> {
    let text = whole.trim_matches(is_padding);
    let found = if sgf::fits(text) {
        sgf::read(rules, text, options)?
    } else if let Some((moves, claim)) = split_name(text) {
        let (rules, options) = claim?.narrow(rules, options)?;
        let seats = text.split_once("# seats: ").map(|it| it.1.to_owned());
        Found { seats, ..read(rules, moves, &options)? }
    } else if playok::fits(text) {
        playok::read(rules, text, Claim::default(), options)?
    } else if link::fits(text) {
        link::read(rules, text, options)?
    } else if literal::fits(text) {
        data::read(rules, &literal::parse(text)?, options)?
    } else {
        plain::read(rules, whole, options)?.into()
    };
    found.on_turn(options)
}

/// Whether `line` is a game to its very end, so that no score or comment is to be cut from it.
pub(super) fn is_whole(rules: Rules, line: &str) -> bool {
    let line = line.trim_matches(is_padding);
    let is_link = link::fits(line) && !line.contains(" #");
    is_link
        || sgf::fits(line)
        || numbered::fits(line)
        || plain::are_offsets(rules, line)
        || Line::lists_all_cells(line, rules)
        || split_name(line).is_some()
}

/// The moves and the game in a line such as `4453 # connect4 8x7, 4 in a row`.
fn split_name(line: &str) -> Option<(&str, Result<Claim, ParseError>)> {
    let mut parts = line.split('#');
    let moves = parts.next().filter(|it| !it.is_empty() && !it.starts_with('{'))?;
    Some((moves, Claim::of_name(parts.next()?).filter(|_| !line.contains('\n'))?))
}
