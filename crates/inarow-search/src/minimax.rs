//! Minimax: try every move.

use crate::chance::expectation;
use crate::game::Turn;
use crate::observer::Start;
use crate::run::{Run, Searched};
use crate::{Algorithm, Bound, Evaluate, Game, Observer, Report, Score, Search, Window};

impl<E, O> Search<E, O> {
    /// Tries every move, to the end of the game or to the depth limit.
    /// Of equal moves it chooses the first. With chance nodes this is expectiminimax.
    pub fn minimax<G: Game>(&mut self, game: &G) -> Report<G::Move>
    where
        E: Evaluate<G>,
        O: Observer<G>,
    {
        let mut run = Run::start(self, Start::of(Algorithm::Minimax));
        let result = minimax(&mut run, game, 0);
        run.report(game, result)
    }
}

/// The score of `game` for the side to move. What is good for one player is
/// as bad for the other, so both maximise and the sign flips when the turn passes.
fn minimax<G: Game>(
    run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
    game: &G,
    ply: u32,
) -> Searched {
    if let Some(leaf) = run.enter(game, ply, Window::FULL)? {
        return Ok(leaf);
    }
    if game.is_chance() {
        let mean = expectation(run, game, ply, |run, next, ply, _| minimax(run, next, ply))?;
        return Ok(run.leave(mean, Bound::Exact));
    }
    let mut best = Score::NONE;
    for mv in game.moves() {
        let next = run.play(game, mv);
        let score = Turn::between(game, &next).view(minimax(run, &next, ply + 1)?);
        if score > best {
            best = score;
            run.choose(ply, mv, score);
        }
    }
    Ok(run.leave(best, Bound::Exact))
}
