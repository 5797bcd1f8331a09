//! The two files of Yixin-Board: `.sav`, which is text, and the binary `.pos`.

use super::Found;
use crate::Rules;
use crate::notation::error::{Damage, ParseError};
use crate::notation::options::Claim;
use crate::notation::{ReadOptions, fields, moves, points};

/// A `.pos` is always of this board.
const SIDE: u8 = 15;
/// The smallest side that is taken for one. Older files have a rule's number in place of the width.
pub(in crate::notation) const LEAST_SIDE: usize = 5;

/// The height, the width and the number of moves, and then each move's row and column from 0.
pub(in crate::notation) fn read_sav(
    rules: Rules,
    text: &str,
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    let number = |it: &str| it.parse::<u16>().map_err(|_| Damage::unexpected(it).of("Yixin"));
    let numbers = fields(text).map(number).collect::<Result<Vec<_>, _>>()?;
    let &[height, width, count, ref places @ ..] = &numbers[..] else {
        return Err(Damage::CutOff.of("Yixin"));
    };
    if places.len() != 2 * usize::from(count) {
        return Err(Damage::Count { stated: count.into(), found: places.len() / 2 }.of("Yixin"));
    }
    let width = if usize::from(width) < LEAST_SIDE { height } else { width };
    let places = places.chunks(2).map(|it| (it[1].into(), it[0].into()));
    play(rules, (width.into(), height.into()), places.collect(), options)
}

/// Whether `bytes` have the shape of a `.pos`: their number, and then as many different cells.
pub(in crate::notation) fn is_pos(bytes: &[u8]) -> bool {
    let Some((&count, cells)) = bytes.split_first() else { return false };
    let is_new =
        |index: usize| cells[index] < SIDE * SIDE && !cells[..index].contains(&cells[index]);
    cells.len() == usize::from(count) && (0..cells.len()).all(is_new)
}

/// A byte is the column times 15, plus the row from the top.
pub(in crate::notation) fn read_pos(
    rules: Rules,
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    let (&count, rest) = bytes.split_first().ok_or_else(|| Damage::CutOff.of("Yixin"))?;
    let cells = rest.split_at_checked(count.into()).filter(|it| it.1.iter().all(|&byte| byte == 0));
    let damage = || Damage::Count { stated: count.into(), found: rest.len() }.of("Yixin");
    let places =
        cells.ok_or_else(damage)?.0.iter().map(|it| ((it / SIDE).into(), (it % SIDE).into()));
    play(rules, (SIDE.into(), SIDE.into()), places.collect(), options)
}

fn play(
    rules: Rules,
    size: (usize, usize),
    places: Vec<(i32, i32)>,
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    let rules =
        Claim { size: Some(size), ..Claim::of_game(Rules::GOMOKU) }.settle(rules, options)?;
    moves::with_turn(points::play_points(rules, places.into_iter())?, options.to_move)
        .map(Found::from)
}
