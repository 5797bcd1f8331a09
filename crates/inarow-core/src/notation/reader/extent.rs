//! Finds where a game or a board ends that may run over several lines. Each function takes it
//! from the source, or as much of it as there is.

use std::io;

use super::source::{Source, is_binary};
use crate::Rules;
use crate::notation::grid::Line;
use crate::notation::records::{piskvork, playok, yixin};
use crate::notation::{fields, numbered};

/// A tree of SGF, up to the bracket that closes it.
pub(super) fn sgf(source: &mut Source) -> io::Result<()> {
    let (mut depth, mut in_value) = (0_usize, false);
    while let Some(letter) = source.take()? {
        match (letter, in_value) {
            ('\\', true) => _ = source.take()?,
            ('[' | ']', _) => in_value = letter == '[',
            ('(', false) => depth += 1,
            (')', false) if depth <= 1 => break,
            (')', false) => depth -= 1,
            _ => {}
        }
    }
    Ok(())
}

/// A list, an object, or a scalar in a list.
pub(super) fn value(source: &mut Source) -> io::Result<()> {
    let start = source.mark();
    let (mut depth, mut quote) = (0_usize, None);
    // Whether the first line leaves the rest to others, as `{` and `[[0 0 0]` do.
    let mut is_spread = None;
    while let Some(letter) = source.peek()? {
        let is_after = depth == 0 && quote.is_none() && matches!(letter, ',' | ']' | '\n');
        if is_after || u8::try_from(letter).is_ok_and(is_binary) {
            break;
        }
        source.take()?;
        match (letter, quote) {
            ('\n', _) => {
                quote = None;
                let next = source.peek()?;
                let so_far = source.since(start);
                let is_spread = *is_spread.get_or_insert_with(|| spreads(so_far));
                if next.is_some_and(|next| begins_anew(next, so_far, is_spread)) {
                    break;
                }
            }
            ('\\', Some(_)) => _ = source.take()?,
            (_, Some(end)) => quote = quote.filter(|_| letter != end),
            ('"' | '\'', None) => quote = Some(letter),
            ('[' | '{' | '(', None) => depth += 1,
            (']' | '}' | ')', None) if depth == 1 => break,
            (']' | '}' | ')', None) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn spreads(first_line: &str) -> bool {
    first_line.trim_end().ends_with(['[', '{', '(', ':']) || first_line.contains("[[")
}

/// Whether a line whose first letter is `next` is no part of a value that is still open. So a
/// damaged line among many costs only itself.
fn begins_anew(next: char, so_far: &str, is_spread: bool) -> bool {
    match next {
        '[' | '{' => !is_spread,
        _ => next.is_alphanumeric() && !is_spread && !so_far.trim_end().ends_with(','),
    }
}

/// The rest of a `.psq`, which has no mark at its end.
pub(super) fn piskvork(source: &mut Source) -> io::Result<()> {
    source.take_line_if(|_| true)?;
    while source.take_line_if(|line| !piskvork::fits(line))?.is_some() {}
    Ok(())
}

/// A `.sav`: three lines of one number, and then lines of two. False if it is none.
pub(super) fn yixin(source: &mut Source) -> io::Result<bool> {
    let numbers = |line: &str| fields(line).map(str::parse).collect::<Result<Vec<usize>, _>>().ok();
    let is_side = |it: &[usize]| matches!(it, [yixin::LEAST_SIDE..=Rules::MAX_SIDE]);
    let has = |count| move |line: &str| numbers(line).is_some_and(|it| it.len() == count);
    let is_save =
        source.take_line_if(|line| numbers(line).is_some_and(|it| is_side(&it)))?.is_some()
            && source.take_line_if(has(1))?.is_some()
            && source.take_line_if(has(1))?.is_some();
    let mut moves = 0;
    while is_save && source.take_line_if(|line| has(2)(line) || has(0)(line))?.is_some() {
        moves += 1;
    }
    Ok(is_save && moves > 0)
}

/// Tags, if there are any, and numbered moves up to the result or the next game.
pub(super) fn numbered(source: &mut Source) -> io::Result<()> {
    let is_blank = |line: &str| fields(line).next().is_none();
    let is_tags = |line: &str| playok::fits(line) && line.trim_end().ends_with(']');
    while source.take_line_if(|line| is_tags(line) || is_blank(line))?.is_some() {}
    let mut last = source.take_line_if(|_| true)?;
    while last.is_some_and(|line| !numbered::ends(&line)) {
        while source.take_line_if(is_blank)?.is_some() {}
        last = source.take_line_if(numbered::goes_on)?;
    }
    Ok(())
}

/// The rows of a board with its rules and column names. False if they are none.
pub(super) fn grid(source: &mut Source, rules: Rules, is_stream: bool) -> io::Result<bool> {
    let mut rows: Vec<Line> = Vec::new();
    let (mut parts, mut rule_lines, mut is_spaced) = (0, 0, false);
    while let Some(Ok(text)) = source.peek_line()? {
        if text.trim().is_empty() {
            // Only a board of dropped stones may end early: if it has no empty row at the top.
            is_spaced |= rows.len() == 1;
            let is_open =
                is_spaced || !rules.gravity() || rows.first().is_some_and(Line::is_empty_row);
            if rows.is_empty() || rows.len() + rule_lines >= rules.height() || !is_open {
                break;
            }
            source.take_line_if(|_| true)?;
            continue;
        }
        let Some(line) = Line::of_board(&text, rules) else { break };
        let is_names = line.names_columns() && (rules.width() > 3 || !line.is_row(rules));
        let belongs = match rows.first() {
            _ if line.is_rule => true,
            // A client may be waiting for the answer to the moves `123`.
            None if is_names => {
                !is_stream || line.len() >= rules.width() && text.trim().len() > line.len()
            }
            None => line.may_be_first(rules) || parts > 0 && !line.is_digits(),
            Some(first) => {
                is_names
                    || !line.is_digits()
                    || line.len().abs_diff(first.len()) <= 1
                    || line.names_columns()
            }
        };
        if !belongs || rows.len() > 4 * Rules::MAX_SIDE {
            break;
        }
        source.take_line_if(|_| true)?;
        parts += 1;
        match (line.is_rule, is_names) {
            (true, _) => rule_lines += 1,
            (_, true) if !rows.is_empty() => break,
            (_, true) => {}
            _ => rows.push(line),
        }
    }
    let is_lone = rows.len() == 1 && rule_lines == 0 && rows[0].is_digits();
    let is_void = rows.iter().all(Line::is_void) && rows.len() + rule_lines < rules.height();
    Ok(!is_lone && !is_void)
}
