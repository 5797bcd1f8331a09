//! Makes a finished strategy for dropped stones smaller. A plan often holds in positions that were
//! written before it was found, so each is tried everywhere, and few that cover all leaves are kept.

use inarow_core::internal::Symmetry;
use inarow_search::Budget;
use inarow_solver::certificate::{Draft, Entry, Goal, Link};
use inarow_solver::internal::team::on_deep_stack;
use inarow_solver::map_in_order;
use rustc_hash::FxHashSet;

use super::choice::{Choice, Choices, next_level};
use super::plan;
use crate::{Game, Position, Stop};

/// The work grows with the square of the size, so a larger strategy stays as it is.
const MOST_POSITIONS: usize = 10_000;

/// A position, and for each plan that holds there its place in the list and the symmetry.
type Leaf = (Position, Vec<(usize, u8)>);

/// Changes `choices`, which begin at the positions of `level`.
pub(super) fn share_plans(
    choices: &mut Choices,
    mut level: Vec<Position>,
    (goal, draft, budget): (Goal, &Draft, &Budget),
    threads: usize,
) -> Result<(), Stop> {
    if choices.len() > MOST_POSITIONS {
        return Ok(());
    }
    let mut numbers: Vec<u32> = choices.values().filter_map(|it| Some(it.plan()?.entry)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let steps = |&number: &u32| match draft.entry(number) {
        Entry::Plan(steps) => steps,
        _ => unreachable!("a plan's link leads to a plan"),
    };
    let plans: Vec<_> = numbers.iter().map(steps).collect();
    let try_all = |position: Position| -> Leaf {
        let images = Symmetry::all(position.rules()).zip(0..).flat_map(|(turn, symmetry)| {
            let places = on_deep_stack(&|| {
                plan::all_that_hold(&plans, &turn.position(&position), goal, budget)
            });
            places.into_iter().map(move |place| (place, symmetry))
        });
        (position, images.collect())
    };
    let (mut leaves, mut seen) = (Vec::new(), FxHashSet::default());
    while !level.is_empty() {
        level.retain(|position| seen.insert(*position));
        let positions = std::mem::take(&mut level).into_iter();
        map_in_order(positions, threads, usize::MAX, try_all, |(position, holders)| {
            match choices[&position] {
                _ if !holders.is_empty() => leaves.push((position, holders)),
                Choice::Move(cell) => level.extend(next_level(&position.after(cell))),
                Choice::Plan(_) => {}
            }
            budget.spend(0)
        })?;
    }
    let is_kept = cover(&leaves, plans.len());
    for (position, holders) in leaves {
        let &(place, symmetry) = holders.iter().find(|it| is_kept[it.0]).expect("all are covered");
        choices.insert(position, Choice::Plan(Link { entry: numbers[place], symmetry }));
    }
    Ok(())
}

/// Which of so many `plans` to keep. It takes the one that holds in most open leaves, where a leaf
/// with few plans counts for more, and in the end drops those that have become needless.
fn cover(leaves: &[Leaf], plans: usize) -> Vec<bool> {
    let (mut is_kept, mut taken) = (vec![false; plans], Vec::new());
    let mut open: Vec<&Leaf> = leaves.iter().collect();
    while !open.is_empty() {
        let mut worth = vec![0; plans];
        for (_, holders) in &open {
            holders
                .iter()
                .for_each(|it| worth[it.0] += (1_u64 << 32) / holders.len().pow(2) as u64);
        }
        let best = (0..plans).max_by_key(|&place| worth[place]).expect("each leaf has a plan");
        is_kept[best] = true;
        taken.push(best);
        open.retain(|(_, holders)| holders.iter().all(|it| it.0 != best));
    }
    for place in taken {
        is_kept[place] = false;
        is_kept[place] = leaves.iter().any(|(_, holders)| holders.iter().all(|it| !is_kept[it.0]));
    }
    is_kept
}
