//! RenjuNet's database: XML in which each `<game>` has its `<move>` and the number of its `<rule>`.
//!
//! It is read tag by tag, because it is large, and has entities that XML does not know.

use std::io;

use super::source::{Source, fatal};
use crate::excerpt::excerpt;
use crate::notation::claim::Claim;
use crate::notation::error::{Damage, Fault, ParseError};
use crate::notation::records::Found;
use crate::notation::{MOST_LINE_BYTES, ReadOptions, moves, spelling};
use crate::{Rule, Rules};

/// The most rules that are remembered.
const MOST_RULES: usize = 1000;

/// What has been read of a database.
#[derive(Default)]
pub(super) struct Database {
    rules: Vec<(String, Rule)>,
    has_games: bool,
    /// Whether it has a root, and so an end. Games that were copied out of one have none.
    has_root: bool,
}

/// A game as the file has it.
pub(super) struct Game {
    pub(super) line: u64,
    tag: String,
    moves: String,
}

pub(super) fn fits(text: &str) -> bool {
    let begins = |tag: &str| text.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
    ["<?xml", "<database", "<game"].into_iter().any(begins)
}

impl Database {
    /// Reads to the end of the next game; `None` after the last.
    pub(super) fn next_game(&mut self, source: &mut Source) -> io::Result<Option<Game>> {
        let mut open: Option<Game> = None;
        while let Some((text, tag)) = next_tag(source)? {
            let word = tag.split_whitespace().next().unwrap_or_default();
            let name = word.trim_end_matches('/').to_lowercase();
            let ends_game = name == "/game" || name == "game" && tag.ends_with('/');
            match (name.as_str(), &mut open) {
                ("rule", _) if self.rules.len() < MOST_RULES => {
                    self.rules
                        .extend(rule(&tag).map(|rule| (excerpt(attribute(&tag, "id")), rule)));
                }
                ("database", _) => self.has_root = true,
                ("/database", None) if self.has_games => return Ok(None),
                ("game", None) => {
                    open = Some(Game { line: source.mark().line, tag, moves: String::new() })
                }
                ("game", Some(game)) => {
                    return Err(fatal(Damage::unexpected("<game").of("XML").at_line(game.line)));
                }
                ("/move", Some(game)) if game.moves.len() < MOST_LINE_BYTES => {
                    game.moves.extend([&text, " "])
                }
                _ => {}
            }
            source.forget();
            if ends_game && open.is_some() {
                self.has_games = true;
                return Ok(open);
            }
        }
        match (open, self.has_games, self.has_root) {
            (None, false, _) => Err(fatal(Fault::NoGame)),
            (None, true, false) => Ok(None),
            _ => Err(fatal(Damage::CutOff.of("XML"))),
        }
    }

    pub(super) fn read(
        &self,
        rules: Rules,
        game: &Game,
        options: &ReadOptions,
    ) -> Result<Found, ParseError> {
        let id = excerpt(attribute(&game.tag, "rule"));
        let rule = match self.rules.iter().find(|it| it.0 == id) {
            Some(&(_, rule)) => Some(Ok(rule)),
            // A number means nothing without its table.
            None if moves::is_digits(&id) => Some(Err(Fault::UnknownRule { name: id })),
            None => spelling::rule(&id),
        };
        let side = Rules::GOMOKU.width();
        let own = Claim { rule, ..Claim::of_gomoku(side, side) };
        let record = moves::read(own.settle_record(rules, options)?, &game.moves, 1)?;
        Ok(Found { title: attribute(&game.tag, "id").to_owned(), ..record.into() })
    }
}

/// The text up to the next tag, and the tag without its brackets. A comment is a tag.
fn next_tag(source: &mut Source) -> io::Result<Option<(String, String)>> {
    let start = source.mark();
    source.skip_while(|it| it != '<')?;
    let text = source.since(start).to_owned();
    source.take()?;
    let start = source.mark();
    while let Some(letter) = source.take()? {
        let tag = source.since(start);
        let is_open = |begin, end| tag.starts_with(begin) && !tag.ends_with(end);
        if letter == '>' && !is_open("!--", "-->") && !is_open("![CDATA[", "]]>") {
            return Ok(Some((text, tag[..tag.len() - 1].to_owned())));
        }
    }
    Ok(None)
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
