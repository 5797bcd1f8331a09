//! PlayOK's text: tags as in `[Black "name"]`, and then numbered moves.

use super::found::Found;
use crate::excerpt::excerpt;
use crate::notation::claim::Claim;
use crate::notation::error::{Damage, Fault, ParseError};
use crate::notation::{ReadOptions, numbered, spelling};
use crate::{Rule, Rules};

/// The first number of `GameType` for Gomoku. The second is the side of the board.
const GOMOKU: &str = "61";
const MOST_TAGS: usize = 1000;

pub(in crate::notation) fn fits(text: &str) -> bool {
    split_tag(text).is_some()
}

/// The site plays exactly five. Its records do not say so, so an option may overrule it.
pub(super) fn claim(side: Option<usize>, options: &ReadOptions) -> Claim {
    let side = side.unwrap_or(Rules::GOMOKU.width());
    Claim { rule: options.any_rule.then_some(Ok(Rule::Standard)), ..Claim::of_gomoku(side, side) }
}

/// `usual` holds where the tags say nothing.
pub(super) fn read(
    rules: Rules,
    text: &str,
    mut usual: Claim,
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    let tags = std::iter::successors(split_tag(text), |tag| split_tag(tag.2)).take(MOST_TAGS);
    let rest = tags.clone().last().map_or(text, |tag| tag.2);
    if rest.trim().is_empty() {
        return Err(Damage::CutOff.of("PlayOK"));
    }
    let tag =
        |name: &str| tags.clone().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1);
    if let Some(kind) = tag("GameType") {
        let mut numbers = kind.split(',').map(str::trim);
        if numbers.next() != Some(GOMOKU) {
            return Err(Fault::UnknownGame { name: excerpt(&format!("GameType {kind}")) }.into());
        }
        usual =
            claim(numbers.next().map(|it| spelling::number("GameType", it)).transpose()?, options);
    }
    let own = Claim::of_fields(rules, &|name| tag(name).map(String::from))?.or(usual);
    let record = numbered::read(own.settle_record(rules, options)?, rest, 1)?;
    Ok(Found::from(record)
        .between(tag("Black").unwrap_or_default(), tag("White").unwrap_or_default()))
}

/// The name and the value of the tag that `text` begins with, and the rest.
fn split_tag(text: &str) -> Option<(&str, &str, &str)> {
    let tag = text.trim_start().strip_prefix('[')?;
    let value = tag.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    let name = Some(&tag[..tag.len() - value.len()]).filter(|name| name.len() > 1)?;
    let (value, rest) = value.trim_start().strip_prefix('"')?.split_once("\"]")?;
    Some((name, value, rest))
}
