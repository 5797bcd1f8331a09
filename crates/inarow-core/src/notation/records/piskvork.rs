//! Piskvork's `.psq`, in which Gomocup keeps its games.

use super::found::Found;
use crate::Rules;
use crate::notation::claim::Claim;
use crate::notation::error::{Damage, ParseError};
use crate::notation::{ReadOptions, fields, points, spelling};

const FORMAT: &str = "Piskvork";
const MOST_TRAILER_LINES: usize = 1000;

/// Whether `line` is the first of such a file: `Piskvorky 15x15, 11:11, 0`.
pub(in crate::notation) fn fits(line: &str) -> bool {
    fields(line).next().is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"))
}

/// A move is `x,y` from 1 at the top left, and usually its milliseconds. After the moves may come
/// the two players, `-1`, and a line such as `1,Renju` whose league tells the rule.
pub(in crate::notation) fn read(
    rules: Rules,
    text: &str,
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    let mut lines = text.lines().filter(|line| fields(line).next().is_some()).peekable();
    let size = lines.next().and_then(|header| fields(header).nth(1)).unwrap_or_default();
    let board = Rules::GOMOKU.with_size_text(size)?;
    let mut moves = Vec::new();
    while let Some(line) = lines.next_if(|line| point(line).is_some()) {
        moves.push(line);
    }
    let trailer: Vec<&str> = lines.take(MOST_TRAILER_LINES).collect();
    if let Some(line) = broken_move(&moves, &trailer) {
        return Err(Damage::unexpected(line).of(FORMAT));
    }
    let places = moves.iter().filter_map(|line| point(line));
    let league = trailer.iter().rev().find_map(|line| {
        let mut words = fields(line);
        words.next()?.parse::<i32>().ok().and(words.next())
    });
    // A league may have any name, and only Caro is known to be played under another rule.
    let rule = league.filter(|it| it.parse::<i32>().is_err()).and_then(|league| {
        spelling::rule(league).filter(|rule| rule.is_ok() || league.to_lowercase().contains("caro"))
    });
    let own = Claim { rule, ..Claim::of_gomoku(board.width(), board.height()) };
    let record = points::play_points(own.settle_record(rules, options)?, places)?;
    let name =
        |index| trailer.get(index).copied().filter(|_| trailer.len() > 2).unwrap_or_default();
    Ok(Found::from(record).between(name(0), name(1)))
}

/// The line that shows the moves to be cut off or damaged, so that no game is silently cut short.
fn broken_move<'a>(moves: &[&'a str], trailer: &[&'a str]) -> Option<&'a str> {
    let has_time = |line: &str| fields(line).count() > 2;
    let are_timed = moves.iter().any(|line| has_time(line));
    let Some(&next) = trailer.first() else {
        return moves.last().copied().filter(|last| are_timed && !has_time(last));
    };
    let is_number = |field: &str| field.parse::<u64>().is_ok();
    let is_league = fields(next).nth(1).and_then(spelling::rule).is_some_and(|it| it.is_ok());
    let is_like_move = has_time(next) || !are_timed && !is_league && fields(next).any(is_number);
    // After the `-1`, two numbers are a league.
    let end = trailer.iter().position(|line| fields(line).eq(["-1"])).unwrap_or(trailer.len());
    let is_move = |(index, line): (usize, &&str)| {
        point(line).is_some() && (has_time(line) || !are_timed && index < end)
    };
    let is_broken = fields(next).all(is_number)
        || is_like_move && next.contains(',')
        || trailer.iter().enumerate().any(is_move);
    is_broken.then_some(next)
}

fn point(line: &str) -> Option<(i32, i32)> {
    let mut numbers = fields(line).map(|it| it.parse::<i32>().ok());
    let (x, y, _time) = (numbers.next()??, numbers.next()??, numbers.next().unwrap_or(Some(0))?);
    Some((x.saturating_sub(1), y.saturating_sub(1)))
}
