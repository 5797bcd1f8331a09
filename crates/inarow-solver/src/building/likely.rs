//! Finds the deeper positions that random play reaches most often.

use inarow_search::Game;
use rustc_hash::FxHashMap;

use super::{keys, size};
use crate::book::format::Entry;
use crate::book::key::Key;
use crate::error::BookError;
use crate::{Rules, score};

/// Positions, each with the chance that a game of random moves passes through it.
type Chances = FxHashMap<Key, f64>;

/// Up to `count` positions that take a search, after the `last` complete ply of a book.
/// Each comes with its chance, and before those that follow it, which share its proof.
pub(super) fn likeliest(
    rules: Rules,
    last: &[Key],
    count: usize,
) -> Result<Vec<(Key, f64)>, BookError> {
    size::afford(count)?;
    let depth = last.first().map_or(rules.cells(), |&key| keys::position(rules, key).stones());
    let mut chances = beyond(rules, depth, count)?;
    let mut stack: Vec<Key> = last.iter().flat_map(|&key| keys::following(rules, key)).collect();
    let mut ordered = Vec::new();
    while let Some(key) = stack.pop() {
        if let Some(chance) = chances.remove(&key) {
            ordered.extend((!keys::is_trivial(rules, key)).then_some((key, chance)));
            stack.extend(keys::following(rules, key));
        }
    }
    Ok(ordered)
}

/// A measure of what it costs to solve the position of `entry` with an empty table.
///
/// The `nodes` that a build took say little, since its table may have held most of the proof.
/// The length of the game tells the rest. The mix is fitted to analyses of 7x6 positions.
pub(super) fn cost(rules: Rules, entry: Entry, nodes: u64) -> f64 {
    let position = keys::position(rules, entry.key);
    let plies = score::verdict(&position, entry.score).plies().unwrap_or(position.empty_cells());
    (nodes as f64 + 1000.0).cbrt() * 1.15_f64.powi(plies as i32)
}

/// The `count` likeliest positions with more than `depth` stones. Only they are followed
/// further, so a deep chance leaves out the ways through unlikely positions.
fn beyond(rules: Rules, depth: usize, count: usize) -> Result<Chances, BookError> {
    let mut ply = Chances::from_iter([(0, 1.0)]);
    let mut chosen: Vec<(Key, f64)> = Vec::new();
    for stones in 1..=rules.cells() {
        ply = next_ply(rules, &ply, stones)?;
        if stones > depth {
            chosen.extend(ply.iter().map(|(&key, &chance)| (key, chance)));
            chosen.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            chosen.truncate(count);
            ply = chosen.iter().copied().filter(|(key, _)| ply.contains_key(key)).collect();
        }
    }
    Ok(chosen.into_iter().collect())
}

fn next_ply(rules: Rules, ply: &Chances, stones: usize) -> Result<Chances, BookError> {
    let mut next = Chances::default();
    for (&key, chance) in ply {
        let share = chance / keys::position(rules, key).moves().count() as f64;
        for child in keys::following(rules, key) {
            let known = next.len();
            *next.entry(child).or_default() += share;
            if next.len() > known {
                size::admit(next.len(), stones - 1)?;
            }
        }
    }
    Ok(next)
}
