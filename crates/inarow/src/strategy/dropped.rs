//! The strategy for dropped stones: stored moves, and plans at the leaves.
//!
//! It grows two plies at a time. All positions of a level have as many stones, so that is where
//! transpositions meet, and the threads share the level out.

use inarow_search::Budget;
use inarow_solver::certificate::{Defence, Draft, Entry, Goal, Link};
use inarow_solver::internal::team::on_deep_stack;
use inarow_solver::map_in_order;
use rustc_hash::{FxHashMap, FxHashSet};

use super::choice::{Choice, Choices, Chooser, defences, next_level};
use super::sharing::share_plans;
use crate::{Cell, Game, Position, Side, Solver, Stop};

/// The kind of the notes that hold the choices.
const CHOICE: u64 = 1;

/// The strategy that reaches `goal`, which the solver has proven possible.
pub(super) fn strategy(
    solver: &Solver,
    position: &Position,
    goal: Goal,
    draft: &Draft,
    budget: &Budget,
) -> Result<Link, Stop> {
    let chooser = Chooser::new(solver, goal, draft, budget);
    let notes = draft.notes(CHOICE).filter_map(read_note);
    let noted: FxHashMap<_, _> = notes.filter(|it| it.0.starts_with(&[goal.side as u64])).collect();
    let we_begin = position.to_move() == goal.side;
    let mut level = if we_begin { vec![position.canonical().0] } else { next_level(position) };
    if !we_begin
        && noted.is_empty()
        && let Some(link) = chooser.plan_for_all(position)?
    {
        return Ok(link);
    }
    let (mut choices, first_level) = (Choices::default(), level.clone());
    while !level.is_empty() {
        let mut known = FxHashSet::default();
        level.retain(|position| known.insert(*position));
        let choose = |position: Position| {
            let key = key(&position);
            if let Some(&choice) = noted.get(&key[..]) {
                chooser.adopt(&position, choice);
                return Ok((position, choice));
            }
            let choice = on_deep_stack(&|| chooser.choose(&position))?;
            draft.note(&[&[CHOICE], &numbers(choice)[..], &key].concat());
            Ok((position, choice))
        };
        let positions = std::mem::take(&mut level).into_iter();
        map_in_order(positions, solver.threads(), usize::MAX, choose, |chosen| {
            let (position, choice) = chosen?;
            if let Choice::Move(cell) = choice {
                level.extend(next_level(&position.after(cell)));
            }
            choices.insert(position, choice);
            budget.spend(1)
        })?;
    }
    share_plans(&mut choices, first_level, (goal, draft, budget), solver.threads())?;
    let mut writer = Writer { goal, draft, choices, written: FxHashMap::default() };
    Ok(writer.link(position))
}

/// Turns the choices into entries, each after those that it leads to.
struct Writer<'a> {
    goal: Goal,
    draft: &'a Draft,
    choices: Choices,
    written: FxHashMap<Position, Link>,
}

impl Writer<'_> {
    fn link(&mut self, position: &Position) -> Link {
        let image = position.canonical().0;
        let link = self.written.get(&image).copied().unwrap_or_else(|| self.write(&image));
        self.written.insert(image, link);
        Link { symmetry: link.symmetry ^ u8::from(image != *position), ..link }
    }

    fn write(&mut self, position: &Position) -> Link {
        if position.to_move() != self.goal.side || position.is_over() {
            let defences = defences(position).map(|cell| Defence {
                cell: Some(cell),
                is_wide: false,
                link: self.link(&position.after(cell)),
            });
            let entry = Entry::Answer(defences.collect());
            return self.draft.add(entry);
        }
        match self.choices[position] {
            Choice::Plan(link) => link,
            Choice::Move(cell) => {
                self.draft.add(Entry::Move(cell, self.link(&position.after(cell))))
            }
        }
    }
}

/// The side to move, and for each column the stones of both.
fn key(position: &Position) -> Vec<u64> {
    let [x, o] = [Side::X, Side::O].map(|side| position.columns(side));
    let columns = (0..position.rules().width()).map(|at| u64::from(x[at]) << 32 | u64::from(o[at]));
    [position.to_move() as u64].into_iter().chain(columns).collect()
}

fn numbers(choice: Choice) -> [u64; 3] {
    match choice {
        Choice::Move(cell) => [0, cell.column() as u64, cell.row() as u64],
        Choice::Plan(link) => [1, link.entry.into(), link.symmetry.into()],
    }
}

fn read_note(note: &[u64]) -> Option<(&[u64], Choice)> {
    let (&[kind, first, second], key) = note.split_first_chunk()?;
    let link = Link { entry: first as u32, symmetry: second as u8 };
    let cell = Cell::new(first as usize, second as usize);
    Some((key, if kind == 0 { Choice::Move(cell) } else { Choice::Plan(link) }))
}
