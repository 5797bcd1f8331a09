//! Decides from the symbols of a board and their counts which is empty, which x and which o.

use std::cmp::Reverse;

use super::symbols::{self, BLANK, emptiness};
use crate::excerpt::excerpt;
use crate::notation::ReadOptions;
use crate::notation::error::{Fault, ParseError, quoted};
use crate::{Position, Rules, Side};

/// The worst emptiness of a symbol that is no stone on a full board.
const NO_STONE: u8 = 2;

/// A board whose cells, in reading order, are symbols in their normal spelling.
/// Empty rows at the top may be left out.
pub(super) struct Board<'a> {
    pub(super) rules: Rules,
    pub(super) cells: &'a [String],
    /// Whether the colour that usually begins is known to have begun.
    pub(super) usual_begins: bool,
    pub(super) options: &'a ReadOptions,
}

impl Board<'_> {
    pub(super) fn read(&self) -> Result<Position, ParseError> {
        let symbols = self.symbols()?;
        let mut found: Option<(Option<&str>, Position)> = None;
        let mut first_error = None;
        for empty in self.empties(&symbols) {
            if found.is_some_and(|(best, _)| best.and_then(emptiness) != empty.and_then(emptiness))
            {
                break;
            }
            let stones: Vec<_> = symbols.iter().copied().filter(|&it| Some(it) != empty).collect();
            match (self.with_stones(&stones), found) {
                (Ok(_), Some((best, _))) => {
                    let [first, second] = [best, empty].map(|it| excerpt(it.unwrap_or_default()));
                    return Err(Fault::UnclearEmpty { first, second }.into());
                }
                (Ok(position), None) => found = Some((empty, position)),
                (Err(cause), _) => _ = first_error.get_or_insert(cause),
            }
        }
        let cause = || first_error.unwrap_or_else(|| too_many(&symbols));
        found.map(|(_, position)| position).ok_or_else(cause)
    }

    fn symbols(&self) -> Result<Vec<&str>, ParseError> {
        let mut found = Vec::new();
        for cell in self.cells.iter().map(String::as_str) {
            if found.contains(&cell) {
                continue;
            }
            if !symbols::is_known(cell) {
                let is_number = cell.parse::<f64>().is_ok();
                return Err(Fault::NotASymbol { text: excerpt(cell), is_number }.into());
            }
            found.push(cell);
            if found.len() > 3 {
                return Err(too_many(&found));
            }
        }
        Ok(found)
    }

    fn count(&self, symbol: &str) -> usize {
        self.cells.iter().filter(|&cell| cell == symbol).count()
    }

    /// The symbols that may be the empty cell, the likeliest first. `None` is a full board.
    fn empties<'s>(&self, symbols: &[&'s str]) -> Vec<Option<&'s str>> {
        if symbols.contains(&BLANK) {
            return vec![Some(BLANK)];
        }
        let mut empties: Vec<_> =
            symbols.iter().copied().filter(|it| emptiness(it).is_some()).collect();
        // Beside colours, the letter o is a hole.
        if empties.is_empty()
            && !symbols.contains(&"x")
            && symbols.contains(&"o")
            && symbols.len() != 2
        {
            return vec![Some("o")];
        }
        tiny_sort::stable::sort_by_key(&mut empties, |it| (emptiness(it), Reverse(self.count(it))));
        let best = empties.first().and_then(|it| emptiness(it));
        // A board with a mistake must not pass as another. So an unlikely symbol needs a reason:
        // that it is the commonest, or that no stone floats with it.
        let is_commonest =
            |it| symbols.iter().all(|&to| to == it || self.count(to) < self.count(it));
        empties.retain(|&it| emptiness(it) == best || self.rules.gravity() || is_commonest(it));
        let may_be_full = symbols.len() <= 2 && best.is_none_or(|best| best > NO_STONE);
        empties.into_iter().map(Some).chain(may_be_full.then_some(None)).collect()
    }

    fn with_stones(&self, stones: &[&str]) -> Result<Position, ParseError> {
        let mut stones = stones.to_vec();
        tiny_sort::stable::sort_by_key(&mut stones, |&it| symbols::precedence(it));
        let (one, two) = (stones.first().copied(), stones.get(1).copied());
        let named = |symbol: Option<&str>, other| symbols::side(symbol?, other);
        match (named(one, two), named(two, one)) {
            (Some(first), Some(second)) if first == second => Err(too_many(&stones)),
            (Some(Side::X), _) | (_, Some(Side::O)) => self.position(one, two),
            (Some(Side::O), _) | (_, Some(Side::X)) => self.position(two, one),
            (None, None) => match one.zip(two) {
                Some((one, two)) => self.with_colours(one, two),
                None => self.position(one, None),
            },
        }
    }

    /// The colour with more stones is x. With as many of each, `usual` is, if it is clear who moves.
    fn with_colours(&self, usual: &str, other: &str) -> Result<Position, ParseError> {
        let as_usual = || self.position(Some(usual), Some(other));
        let swapped = || self.position(Some(other), Some(usual));
        let black_begins = !self.rules.gravity() && matches!(other, "white" | "w");
        let (count, other_count) = (self.count(usual), self.count(other));
        if count < other_count && !self.options.composed {
            return swapped();
        }
        let is_clear = black_begins || self.usual_begins || self.options.to_move.is_some();
        if count != other_count || is_clear {
            return as_usual();
        }
        match (as_usual(), swapped()) {
            (Ok(one), Ok(_)) if !one.is_over() => {
                Err(Fault::UnclearTurn { x: excerpt(usual), o: excerpt(other), count }.into())
            }
            (Err(_), Ok(position)) => Ok(position),
            (first, _) => first,
        }
    }

    fn position(&self, x: Option<&str>, o: Option<&str>) -> Result<Position, ParseError> {
        let stone = |cell: &String| {
            [Side::X, Side::O].into_iter().find(|&side| [x, o][side as usize] == Some(cell))
        };
        let left_out = std::iter::repeat_n(None, self.rules.cells() - self.cells.len());
        let cells: Vec<_> = left_out.chain(self.cells.iter().map(stone)).collect();
        Position::set_up(self.rules, &cells, self.options.to_move, self.options.composed)
    }
}

fn too_many(symbols: &[&str]) -> ParseError {
    Fault::UnclearSymbols { symbols: quoted(symbols) }.into()
}
