//! A position that says nothing of its game: moves in any spelling, or a board.

use super::error::{Fault, ParseError};
use super::{
    MOST_LINE_BYTES, Notation, ReadOptions, fields, grid, is_padding, moves, numbered, points, uci,
};
use crate::{Position, Record, Rules};

/// How near to the centre the stones of an opening lie.
const CENTRE_REACH: i32 = 3;

pub(super) fn read(rules: Rules, whole: &str, options: &ReadOptions) -> Result<Record, ParseError> {
    if whole.len() > MOST_LINE_BYTES {
        return Err(Fault::LineTooLong { kilobytes: MOST_LINE_BYTES >> 10 }.into());
    }
    // A program that logs a board on one line writes its line breaks as `\n`.
    let whole = &whole.replace("\\n", "\n");
    let text = whole.trim_matches(is_padding);
    let set_up = |cells: &[_]| Position::set_up(rules, cells, options.to_move, options.composed);
    let first = usize::from(options.notation != Notation::Moves0);
    match notation(rules, text, options.notation) {
        _ if text.is_empty() || text.eq_ignore_ascii_case("start") => {
            set_up(&vec![None; rules.cells()]).map(Record::from)
        }
        Notation::Uci => set_up(&uci::read(rules, text)?).map(Record::from),
        Notation::Diagram | Notation::Kaggle => grid::read(rules, whole, options).map(Record::from),
        _ if numbered::fits(text) => numbered::read(rules, text, first),
        _ if are_offsets(rules, text) => read_offsets(rules, text),
        _ => moves::read(rules, text, first),
    }
}

/// The notation in which `text` is read: the `chosen` one, unless that is `Auto`.
fn notation(rules: Rules, text: &str, chosen: Notation) -> Notation {
    match chosen {
        Notation::Auto if uci::fits(text, rules) => Notation::Uci,
        Notation::Auto if !numbered::fits(text) && is_board(rules, text) => Notation::Diagram,
        chosen => chosen,
    }
}

fn is_board(rules: Rules, text: &str) -> bool {
    let is_diagram_sign = |it: char| "./xoXO".contains(it) || is_padding(it);
    if text.chars().all(is_diagram_sign) {
        return true;
    }
    let is_moves = text.starts_with(|it| matches!(it, '3'..='9')) && !text.contains(['\n', '/']);
    if is_moves || moves::is_fraction(text) {
        return false;
    }
    let mut rows = text.split(['/', '\n']);
    let top = grid::Line::new(rows.next().unwrap_or_default(), rules.width());
    // One row of digits is more likely moves that count from 0.
    let is_enough = rows.next().is_some() || !top.is_digits() && !top.is_void();
    top.is_whole_board(rules) || is_enough && top.may_be_first(rules)
}

/// Whether `text` is an opening as Gomocup writes it: `0,1, -1,1`.
pub(super) fn are_offsets(rules: Rules, text: &str) -> bool {
    let is_offset = |field: &str| field.len() <= 3 && field.parse::<i32>().is_ok();
    rules.name() == Rules::GOMOKU.name() && text.contains(',') && fields(text).all(is_offset)
}

/// Each pair leads from the centre to the right and down.
fn read_offsets(rules: Rules, text: &str) -> Result<Record, ParseError> {
    let numbers: Vec<i32> = fields(text).filter_map(|field| field.parse().ok()).collect();
    let centre = [rules.width(), rules.height()].map(|side| side as i32 / 2);
    let is_central = |&number: &i32| number > CENTRE_REACH.max(centre[0] - CENTRE_REACH - 1);
    if numbers.len() % 2 == 1 || numbers.iter().all(is_central) {
        return Err(Fault::NotOffsets.into());
    }
    points::play_points(rules, numbers.chunks(2).map(|it| (centre[0] + it[0], centre[1] + it[1])))
}
