//! The two files of Yixin-Board: `.sav`, which is text, and the binary `.pos`.

use super::found::Found;
use crate::Rules;
use crate::notation::claim::Claim;
use crate::notation::error::{Damage, ParseError};
use crate::notation::{ReadOptions, fields, points, spelling};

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
    let own = if usize::from(width) < LEAST_SIDE {
        let rule = spelling::rule(&width.to_string());
        Claim { rule, ..Claim::of_gomoku(height.into(), height.into()) }
    } else {
        Claim::of_gomoku(width.into(), height.into())
    };
    let places = places.chunks(2).map(|it| (it[1].into(), it[0].into()));
    points::play_points(own.settle_record(rules, options)?, places).map(Found::from)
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
    let rules = Claim::of_gomoku(SIDE.into(), SIDE.into()).settle_record(rules, options)?;
    points::play_points(rules, places).map(Found::from)
}
