//! Tells a position from the score or comment that may follow it on its line.

use crate::notation::error::Fault;
use crate::notation::grid::Line;
use crate::notation::moves::{has_digit_moves, is_digits};
use crate::notation::records::Found;
use crate::notation::{
    Notation, ParseError, ReadOptions, fields, is_padding, is_separator, records,
};
use crate::{Rules, Side};

/// The position on `line`.
pub(super) fn strip<'a>(
    rules: Rules,
    line: &'a str,
    options: &ReadOptions,
) -> Result<&'a str, ParseError> {
    if records::is_whole(rules, line) {
        return Ok(line.trim());
    }
    let line = without_comment(line).trim_end_matches(is_separator).trim_start();
    if records::is_whole(rules, line) {
        return Ok(line);
    }
    let last = fields(line).next_back().unwrap_or_default();
    let before_last = &line[..line.len() - last.len()];
    let head = before_last.trim_end_matches(is_separator);
    let gap = &before_last[head.len()..];

    let has_score = if fields(head).next().is_none() || !is_number(last) {
        false
    } else if rules.gravity()
        && is_digits(last)
        && fields(head).all(is_digits)
        && !Line::lists_all_cells(head, rules)
    {
        is_score_among_columns(rules, head, gap, last, options)?
    } else {
        true
    };
    Ok(if has_score { head } else { line }.trim_matches(is_padding))
}

/// In a data set where either side may begin, the `cells` on a `line` are followed by the winner.
/// This is the board if x has won it as the second to move.
pub(super) fn won_by_x(
    rules: Rules,
    line: &str,
    cells: &str,
    options: ReadOptions,
) -> Option<Found> {
    let winner: f64 = fields(line).nth(rules.cells())?.parse().ok()?;
    let is_meant =
        winner == 1.0 && options.to_move.is_none() && Line::lists_all_cells(cells, rules);
    let found = records::read(rules, cells, &ReadOptions { to_move: Some(Side::O), ..options });
    found.ok().filter(|it| is_meant && it.record.position().is_over())
}

/// Whether `last`, which could also be a column, is the score of the columns in `head`.
fn is_score_among_columns(
    rules: Rules,
    head: &str,
    gap: &str,
    last: &str,
    options: &ReadOptions,
) -> Result<bool, ParseError> {
    let is_list = |text: &str| text.contains([',', ';']);
    let is_one_field = fields(head).nth(1).is_none();
    let is_quoted_cell = head.starts_with('"') && !head[1..].contains('"') && gap.starts_with('"');
    if !is_one_field && (is_quoted_cell || is_list(head) && !is_list(gap)) {
        return Ok(true);
    }
    if !has_digit_moves(rules) {
        let is_column = last.parse().is_ok_and(|it| (0..=rules.width()).contains(&it))
            && (last != "0" || options.notation == Notation::Moves0);
        let is_clear = is_list(gap) || is_one_field && (options.pons || !is_column);
        return if is_clear { Ok(!is_list(gap)) } else { Err(Fault::MoveOrScore.into()) };
    }
    let first = head.trim_matches(is_padding);
    if first.len() == 1 && last.len() == 1 && !options.pons {
        return Err(Fault::TwoMovesOrScore { first: first.into(), last: last.into() }.into());
    }
    Ok(is_one_field)
}

pub(super) fn without_comment(line: &str) -> &str {
    // A `#` may stand in a string of a JSON object.
    let start = line.rfind('}').filter(|_| line.trim_start().starts_with('{')).unwrap_or(0);
    let before = line[start..].find('#').map(|comment| &line[..start + comment]);
    // Nothing at all would be the empty board.
    before.filter(|before| fields(before).next().is_some()).unwrap_or(line)
}

fn is_number(field: &str) -> bool {
    let unsigned = field.strip_prefix(['+', '-', '−']).unwrap_or(field);
    unsigned.splitn(2, '.').all(is_digits)
}
