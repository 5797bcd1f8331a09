//! Alpha-beta that remembers positions.

use crate::alphabeta::best_move;
use crate::memory::{Memory, Visit};
use crate::observer::Start;
use crate::run::{Run, Searched};
use crate::{Algorithm, Evaluate, Keyed, Observer, Report, Search, Window};

impl<E, O> Search<E, O> {
    /// Like [`alphabeta`](Search::alphabeta), and remembers what it learns about each position.
    ///
    /// It gives exactly minimax's value: an entry is used only at the same
    /// remaining depth, and stores a win as a distance from its own position.
    /// The evaluation must be the same for positions with the same [key](Keyed::key).
    pub fn table<G: Keyed>(&mut self, game: &G) -> Report<G::Move>
    where
        E: Evaluate<G>,
        O: Observer<G>,
    {
        let memory = &mut Memory::new(self.memory);
        let start = Start::keyed(Algorithm::Table, &self.evaluation);
        let mut run = Run::start(self, start);
        let result = table(&mut run, memory, game, 0, Window::FULL);
        let mut report = run.report(game, result);
        run.complete_line(game, &mut report, |run, end, ply, window| {
            table(run, memory, end, ply, window)
        });
        report
    }
}

/// The score of `game` if it lies inside `window`; else a bound on it, outside the window.
fn table<G: Keyed>(
    run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
    memory: &mut Memory<G::Key>,
    game: &G,
    ply: u32,
    window: Window,
) -> Searched {
    if let Some(leaf) = run.enter(game, ply, window)? {
        return Ok(leaf);
    }
    let visit = Visit::begin(run, game, ply, window);
    if let Some(known) = memory.find(&visit).and_then(|entry| entry.answer(run, &visit)) {
        return Ok(known);
    }
    let best = best_move(run, game, ply, window, |run, next, ply, window| {
        table(run, memory, next, ply, window)
    })?;
    memory.store(visit.finish(run, best));
    Ok(run.leave(best, run.widened(window).bound(best)))
}
