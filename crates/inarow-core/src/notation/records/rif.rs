//! RenjuNet's database: XML in which each `<game>` has its `<move>` and the number of its `<rule>`.
//!
//! It is read tag by tag, because it is large, and has entities that XML does not know.

use super::found::Found;
use crate::excerpt::excerpt;
use crate::notation::claim::Claim;
use crate::notation::error::{Fault, ParseError};
use crate::notation::{ReadOptions, moves, spelling};
use crate::{Rule, Rules};

/// The most rules that are remembered.
const MOST_RULES: usize = 1000;

/// What has been read of a database.
#[derive(Default)]
pub(in crate::notation) struct Database {
    rules: Vec<(String, Rule)>,
    /// The tag of the game that is open.
    game: Option<String>,
    moves: String,
    has_games: bool,
    /// Whether it has a root, and so an end. Games that were copied out of one have none.
    has_root: bool,
}

pub(in crate::notation) fn fits(text: &str) -> bool {
    let begins = |tag: &str| text.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
    ["<?xml", "<database", "<game"].into_iter().any(begins)
}

pub(in crate::notation) fn name(tag: &str) -> String {
    tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/').to_lowercase()
}

impl Database {
    /// Takes the next `tag`, without its brackets, and the `text` before it. Tells whether a game ends.
    pub(in crate::notation) fn take(&mut self, text: &str, tag: &str) -> bool {
        match name(tag).as_str() {
            "rule" if self.rules.len() < MOST_RULES => {
                self.rules.extend(rule(tag).map(|rule| (excerpt(attribute(tag, "id")), rule)));
            }
            "database" => self.has_root = true,
            "game" => {
                (self.game, self.moves) = (Some(tag.to_owned()), String::new());
                return tag.ends_with('/');
            }
            "/move" if self.moves.len() < 1 << 16 => self.moves.extend([text, " "]),
            "/game" => return self.game.is_some(),
            _ => {}
        }
        false
    }

    pub(in crate::notation) fn is_in_game(&self) -> bool {
        self.game.is_some()
    }

    pub(in crate::notation) fn has_games(&self) -> bool {
        self.has_games
    }

    /// Whether a tag is still to be closed.
    pub(in crate::notation) fn is_open(&self) -> bool {
        self.has_root || self.is_in_game()
    }

    /// The game that has just ended.
    pub(in crate::notation) fn game(
        &mut self,
        rules: Rules,
        options: &ReadOptions,
    ) -> Result<Found, ParseError> {
        self.has_games = true;
        let tag = self.game.take().unwrap_or_default();
        let id = excerpt(attribute(&tag, "rule"));
        let rule = match self.rules.iter().find(|it| it.0 == id) {
            Some(&(_, rule)) => Some(Ok(rule)),
            // A number means nothing without its table.
            None if moves::is_digits(&id) => Some(Err(Fault::UnknownRule { name: id })),
            None => spelling::rule(&id),
        };
        let side = Rules::GOMOKU.width();
        let own = Claim { rule, ..Claim::of_gomoku(side, side) };
        let record = moves::read(own.settle_record(rules, options)?, &self.moves, 1)?;
        Ok(Found::from(record).between(attribute(&tag, "id"), ""))
    }
}

/// The rules of the database are openings. Their category is 1 for Renju, and 2 for Gomoku.
fn rule(tag: &str) -> Option<Rule> {
    let name = attribute(tag, "name").to_lowercase();
    match attribute(tag, "category") {
        _ if name.contains("freestyle") => Some(Rule::Freestyle),
        _ if name.contains("gomoku") => Some(Rule::Standard),
        "1" => Some(Rule::Renju),
        "2" => Some(Rule::Standard),
        _ => name.contains("renju").then_some(Rule::Renju),
    }
}

fn attribute<'a>(tag: &'a str, name: &str) -> &'a str {
    let mut rest = tag;
    while let Some((before, after)) = rest.split_once('=') {
        let Some((quote, value)) = after.trim_start().split_at_checked(1) else { break };
        let Some((value, after)) = value.split_once(quote) else { break };
        if before.split_whitespace().next_back().is_some_and(|it| it.eq_ignore_ascii_case(name)) {
            return value;
        }
        rest = after;
    }
    ""
}
