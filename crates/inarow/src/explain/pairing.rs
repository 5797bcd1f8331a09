//! Pairs of cells that spoil windows: whoever answers one cell with the other gets one of the two.

use std::cmp::Reverse;

use crate::Cell;

/// More windows than this have too many pairs to be a plain reason.
const MOST_WINDOWS: usize = 40;
/// The pairs that one search may try.
const EFFORT: usize = 400;

/// Pairs that share no cell, such that each of `windows` holds both cells of one.
/// The search is not exhaustive: it may miss them.
pub(super) fn pair_up(windows: &[Vec<Cell>]) -> Option<Vec<[Cell; 2]>> {
    let mut effort = EFFORT;
    let mut pairs = (windows.len() <= MOST_WINDOWS).then(|| spoil(windows, &mut effort))??;
    tiny_sort::stable::sort(&mut pairs);
    Some(pairs)
}

/// Spoils the tightest window first, with the pair that spoils the most others too.
fn spoil(windows: &[Vec<Cell>], effort: &mut usize) -> Option<Vec<[Cell; 2]>> {
    let Some(tightest) = windows.iter().min_by_key(|window| window.len()) else {
        return Some(Vec::new());
    };
    let holds = |window: &[Cell], pair: [Cell; 2]| pair.iter().all(|cell| window.contains(cell));
    let partners =
        |&one: &Cell| tightest.iter().filter(move |&&it| one < it).map(move |&it| [one, it]);
    let mut candidates: Vec<[Cell; 2]> = tightest.iter().flat_map(partners).collect();
    candidates.sort_by_cached_key(|&pair| {
        let touches = |window: &&Vec<Cell>| pair.iter().any(|cell| window.contains(cell));
        let spoilt = windows.iter().filter(|window| holds(window, pair)).count();
        (Reverse(spoilt), windows.iter().filter(touches).count())
    });
    candidates.into_iter().find_map(|pair| {
        *effort = effort.checked_sub(1)?;
        let unpaired = |window: &Vec<Cell>| {
            window.iter().copied().filter(|cell| !pair.contains(cell)).collect()
        };
        let left: Vec<Vec<Cell>> =
            windows.iter().filter(|window| !holds(window, pair)).map(unpaired).collect();
        let mut pairs = spoil(&left, effort)?;
        pairs.push(pair);
        Some(pairs)
    })
}
