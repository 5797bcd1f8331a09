//! Alpha-beta: minimax without the branches that cannot matter.

use crate::chance::expectation;
use crate::game::Turn;
use crate::observer::Start;
use crate::run::{Run, Searched};
use crate::{Algorithm, Evaluate, Event, Game, Observer, Report, Score, Search, Window};

impl<E, O> Search<E, O> {
    /// Finds the value and line of [`minimax`](Search::minimax), and skips the
    /// rest of a position's moves once one shows that the opponent will avoid it.
    pub fn alphabeta<G: Game>(&mut self, game: &G) -> Report<G::Move>
    where
        E: Evaluate<G>,
        O: Observer<G>,
    {
        let mut run = Run::start(self, Start::of(Algorithm::AlphaBeta));
        let result = alphabeta(&mut run, game, 0, Window::FULL);
        run.report(game, result)
    }
}

/// The score of `game` if it lies inside `window`; else a bound on it, outside the window.
fn alphabeta<G: Game>(
    run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
    game: &G,
    ply: u32,
    window: Window,
) -> Searched {
    if let Some(leaf) = run.enter(game, ply, window)? {
        return Ok(leaf);
    }
    let best = best_move(run, game, ply, window, alphabeta)?;
    Ok(run.leave(best, run.widened(window).bound(best)))
}

/// Tries the moves in order until alpha reaches beta, and values each with `search`.
pub(crate) fn best_move<'a, G: Game, E: Evaluate<G>, O: Observer<G>>(
    run: &mut Run<'a, G, E, O>,
    game: &G,
    ply: u32,
    Window { mut alpha, beta }: Window,
    mut search: impl FnMut(&mut Run<'a, G, E, O>, &G, u32, Window) -> Searched,
) -> Searched {
    if game.is_chance() {
        return expectation(run, game, ply, search);
    }
    let mut best = Score::NONE;
    for mv in game.moves() {
        let next = run.play(game, mv);
        let turn = Turn::between(game, &next);
        let score = turn.view(search(run, &next, ply + 1, turn.view(Window { alpha, beta }))?);
        if score > best {
            best = score;
            run.choose(ply, mv, score);
        }
        alpha = alpha.max(score);
        if run.cuts(alpha, beta) {
            run.tell(Event::Cut);
            break;
        }
    }
    Ok(best)
}
