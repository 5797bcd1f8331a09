//! How other programs spell a game, its size, its rule and a side.

use super::error::{Fault, ParseError};
use crate::excerpt::excerpt;
use crate::{Rule, Rules, Side};

/// Renju, and the names of its openings.
const RENJU: [&str; 7] =
    ["renju", "rif", "soosyrv", "taraguchi", "tarannikov", "yamaguchi", "sakata"];

/// The game of this name; `None` for the number or title by which a table tells its games apart.
pub(super) fn game(text: &str) -> Result<Option<Rules>, Fault> {
    let name = text.to_lowercase().replace([' ', '-', '_'], "");
    let stem = text.strip_suffix(|it: char| it.is_ascii_digit()).unwrap_or(text);
    let is_word = stem.len() > 1 && stem.chars().all(char::is_alphabetic);
    Ok(match name.trim_start_matches("openspiel") {
        "connect4" | "connectfour" | "connectx" | "fourinarow" | "viergewinnt" => {
            Some(Rules::CONNECT4)
        }
        "tictactoe" | "noughtsandcrosses" => Some(Rules::TICTACTOE),
        "gomoku" | "gobang" | "fiveinarow" | "renju" => Some(Rules::GOMOKU),
        _ if !is_word || name.starts_with("game") => None,
        _ => return Err(Fault::UnknownGame { name: excerpt(text) }),
    })
}

/// `9x7`, or the side of a square for a `game` of placed stones. Two different numbers without an
/// `x` are refused, as programs put either side first.
pub(super) fn size(text: &str, game: Rules) -> Result<(usize, usize), Fault> {
    let side = |text| number("size", text).ok();
    let size = match (text.split_once(['x', 'X', '×']), text.split_once(',')) {
        (Some((width, height)), _) => side(width).zip(side(height)),
        (_, Some((one, other))) => side(one).zip(side(other)).filter(|it| it.0 == it.1),
        _ => side(text).filter(|_| !game.gravity()).map(|side| (side, side)),
    };
    size.ok_or_else(|| Fault::BadField { name: "size", text: excerpt(text) })
}

/// The whole number in the field `name`. A column with gaps has it as `5.0`.
pub(super) fn number(name: &'static str, text: &str) -> Result<usize, Fault> {
    let number = text.trim().parse::<f64>().ok().filter(|it| it.fract() == 0.0 && *it >= 0.0);
    number.map(|it| it as usize).ok_or_else(|| Fault::BadField { name, text: excerpt(text) })
}

/// The rule that a name or Gomocup's number stands for; `None` if it leaves the rule open.
pub(super) fn rule(name: &str) -> Option<Result<Rule, Fault>> {
    let lower = name.trim().to_lowercase();
    let is = |numbers: &[&str], names: &[&str]| {
        let mut words = lower.split(|it: char| !it.is_alphabetic());
        numbers.contains(&lower.as_str()) || words.any(|word| names.contains(&word))
    };
    if is(&["2", "4"], &RENJU) {
        Some(Ok(Rule::Renju))
    } else if is(&["0"], &["free", "freestyle", "fastgame"]) {
        Some(Ok(Rule::Freestyle))
    } else if is(&["1"], &["standard", "exact", "exactly"]) {
        Some(Ok(Rule::Standard))
    } else if is(&["", "gomoku"], &["swap"]) {
        None
    } else {
        Some(Err(Fault::UnknownRule { name: excerpt(name) }))
    }
}

/// A side by its name, its colour with placed stones, or its number on a board.
pub(super) fn side(name: &str) -> Result<Side, ParseError> {
    match name.to_lowercase().as_str() {
        "1" | "b" | "black" => Ok(Side::X),
        "2" | "-1" | "w" | "white" => Ok(Side::O),
        _ => name.parse(),
    }
}

pub(super) fn switch(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// Whether `text` says who wins, or how likely that is. No winning length is below 2.
pub(super) fn is_result(text: &str) -> bool {
    let is_chance = text.parse::<f64>().is_ok_and(|it| it.abs() <= 1.0);
    is_chance || switch(text).is_some() || ["x", "o", "draw"].contains(&&*text.to_lowercase())
}
