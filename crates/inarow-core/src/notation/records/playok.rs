//! PlayOK's text: tags as in `[Black "name"]`, and then numbered moves.

use super::Found;
use crate::notation::error::{Damage, ParseError};
use crate::notation::options::Claim;
use crate::notation::{ReadOptions, moves, numbered};
use crate::{Rule, Rules};

/// The first number of `GameType` for Gomoku. The second is the side of the board.
const GOMOKU: &str = "61";

pub(in crate::notation) fn fits(text: &str) -> bool {
    split_tag(text).is_some()
}

pub(super) fn claim(side: Option<usize>) -> Claim {
    let side = side.unwrap_or(Rules::GOMOKU.width());
    Claim { size: Some((side, side)), ..Claim::of_game(Rules::GOMOKU) }
}

pub(super) fn read(rules: Rules, text: &str, options: &ReadOptions) -> Result<Found, ParseError> {
    let (mut tags, mut rest) = (Vec::new(), text);
    while let Some((name, value, after)) = split_tag(rest) {
        tags.push((name, value));
        rest = after;
    }
    if rest.trim().is_empty() {
        return Err(Damage::CutOff.of("PlayOK"));
    }
    let tag =
        |name| tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map_or("", |tag| tag.1);
    let mut kind = tag("GameType").split(',').map(str::trim);
    let mut own = Claim::default();
    if kind.next() == Some(GOMOKU) {
        // The site plays exactly five. The record does not say so, so an option may overrule it.
        let rule = options.any_rule.then_some(Rule::Standard);
        own = Claim { rule, ..claim(kind.next().and_then(|side| side.parse().ok())) };
    }
    let record = numbered::read(own.settle(rules, options)?, rest, 1)?;
    Ok(Found::from(moves::with_turn(record, options.to_move)?).between(tag("Black"), tag("White")))
}

/// The name and the value of the tag that `text` begins with, and the rest.
fn split_tag(text: &str) -> Option<(&str, &str, &str)> {
    let tag = text.trim_start().strip_prefix('[')?;
    let value = tag.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    let name = Some(&tag[..tag.len() - value.len()]).filter(|name| name.len() > 1)?;
    let (value, rest) = value.trim_start().strip_prefix('"')?.split_once("\"]")?;
    Some((name, value, rest))
}
