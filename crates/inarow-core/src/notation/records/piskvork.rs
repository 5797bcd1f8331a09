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

/// A move is `x,y,milliseconds`, from 1 at the top left. After the moves may come the two
/// players, `-1`, and a line such as `1,Renju` whose league tells the rule.
pub(in crate::notation) fn read(
    rules: Rules,
    text: &str,
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    let mut lines = text.lines().filter(|line| fields(line).next().is_some()).peekable();
    let size = lines.next().and_then(|header| fields(header).nth(1)).unwrap_or_default();
    let board = Rules::GOMOKU.with_size_text(size)?;
    let mut places = Vec::new();
    while let Some(point) = lines.peek().and_then(|line| point(line)) {
        places.push(point);
        lines.next();
    }
    let trailer: Vec<&str> = lines.take(MOST_TRAILER_LINES).collect();
    let is_broken_move = |(index, line): &(usize, &&str)| {
        let is_numbers = fields(line).all(|it| it.parse::<u64>().is_ok());
        point(line).is_some()
            || *index == 0 && (is_numbers || fields(line).count() > 2 && line.contains(','))
    };
    if trailer.iter().enumerate().any(|it| is_broken_move(&it)) {
        return Err(Damage::unexpected(trailer[0]).of(FORMAT));
    }
    let league = trailer.iter().rev().find_map(|line| {
        let mut words = fields(line);
        words.next()?.parse::<i32>().ok().and(words.next())
    });
    // A league may have any name, and only Caro is known to be played under another rule.
    let rule = league.filter(|it| it.parse::<i32>().is_err()).and_then(|league| {
        spelling::rule(league).filter(|rule| rule.is_ok() || league.to_lowercase().contains("caro"))
    });
    let own = Claim { rule, ..Claim::of_gomoku(board.width(), board.height()) };
    let record = points::play_points(own.settle_record(rules, options)?, places.into_iter())?;
    let name =
        |index| trailer.get(index).copied().filter(|_| trailer.len() > 2).unwrap_or_default();
    Ok(Found::from(record).between(name(0), name(1)))
}

fn point(line: &str) -> Option<(i32, i32)> {
    let mut numbers = fields(line).map(|it| it.parse::<i32>().ok());
    let (x, y, _time) = (numbers.next()??, numbers.next()??, numbers.next()??);
    Some((x.saturating_sub(1), y.saturating_sub(1)))
}
