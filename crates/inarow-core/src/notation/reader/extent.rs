//! Finds where a game or a board ends that may run over several lines. Each function takes it
//! from the source, or as much of it as there is.

use std::io;

use super::source::{Source, fatal, is_binary};
use crate::Rules;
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
    first_line.trim_end().ends_with(['[', '{', '(', ':'])
        || first_line.contains("{{")
        || first_line.matches('[').count() > 1 && !first_line.contains('{')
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
    let (mut last, mut has_trailer) = (source.take_line_if(|_| true)?, false);
    while let Some(line) = last {
        has_trailer |= line.trim() == "-1";
        last = source.take_line_if(|line| !piskvork::fits(line))?;
    }
    match source.peek_line()? {
        Some(Err(fault)) if !has_trailer => Err(fatal(fault)),
        _ => Ok(()),
    }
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
    let start = source.mark();
    while is_save && source.take_line_if(|line| has(2)(line) || has(0)(line))?.is_some() {}
    Ok(is_save && !source.since(start).trim().is_empty())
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
