//! The forms in which other programs keep one game. Each may name its own size and rule.

mod data;
mod link;
pub(super) mod piskvork;
pub(super) mod playok;
mod replay;
pub(super) mod rif;
pub(super) mod sgf;
#[cfg(test)]
mod tests;
pub(super) mod yixin;

use super::error::ParseError;
use super::grid::Line;
use super::options::Claim;
use super::{ReadOptions, fields, is_padding, literal, plain};
use crate::{Cell, Record, Rules};

/// A game, with what its record tells beyond the main line.
pub(super) struct Found {
    pub(super) record: Record,
    pub(super) title: String,
    pub(super) variations: Vec<Vec<Cell>>,
}

impl From<Record> for Found {
    fn from(record: Record) -> Self {
        Self { record, title: String::new(), variations: Vec::new() }
    }
}

impl Found {
    /// The same game, named after its players if it has any.
    fn between(self, first: &str, second: &str) -> Self {
        let names = [first.trim(), second.trim()].into_iter().filter(|name| !name.is_empty());
        Self { title: names.collect::<Vec<_>>().join(" – "), ..self }
    }
}

/// Reads the text of one game or board, in whichever form it is.
pub(super) fn read(rules: Rules, whole: &str, options: &ReadOptions) -> Result<Found, ParseError> {
    let text = whole.trim_matches(is_padding);
    if sgf::fits(text) {
        sgf::read(rules, text, options)
    } else if playok::fits(text) {
        playok::read(rules, text, options)
    } else if link::fits(text) {
        link::read(rules, text, options)
    } else if literal::fits(text) {
        data::read(rules, &literal::parse(text)?, options)
    } else if let Some((moves, claim)) = saved_rules(text) {
        plain::read(claim.settle(rules, options)?, moves, options).map(Found::from)
    } else {
        plain::read(rules, whole, options).map(Found::from)
    }
}

/// Whether `line` is a game to its very end, so that no score or comment is to be cut from it.
pub(super) fn is_whole(rules: Rules, line: &str) -> bool {
    let line = line.trim_matches(is_padding);
    let is_link = link::fits(line) && !line.contains(" #");
    is_link
        || sgf::fits(line)
        || super::numbered::fits(line)
        || plain::are_offsets(rules, line)
        || fields(line).count() == rules.cells()
            && Line::new(line, rules.width()).is_whole_board(rules)
        || saved_rules(line).is_some()
}

/// The moves and the rules in a line such as `4453 # connect4 8x7, 4 in a row`.
fn saved_rules(line: &str) -> Option<(&str, Claim)> {
    let (moves, comment) = line.split_once(" # connect4 ")?;
    let (size, win) = comment.strip_suffix(" in a row")?.split_once(", ")?;
    let rules = Rules::CONNECT4.with_size_text(size).ok()?;
    let (size, win) = (Some((rules.width(), rules.height())), Some(win.parse().ok()?));
    Some((moves, Claim { size, win, ..Claim::of_game(Rules::CONNECT4) }))
}
