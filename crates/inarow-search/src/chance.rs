//! Expectiminimax: where chance moves, a position is worth the mean of what may follow.

use crate::game::Turn;
use crate::run::{Run, Searched};
use crate::{Evaluate, Game, Observer, Score, Window};

/// The expected value of a chance node, whose moves `search` values.
///
/// Each move counts towards the mean, so none is cut, and a bound would not do for any.
pub(crate) fn expectation<'a, G: Game, E: Evaluate<G>, O: Observer<G>>(
    run: &mut Run<'a, G, E, O>,
    game: &G,
    ply: u32,
    mut search: impl FnMut(&mut Run<'a, G, E, O>, &G, u32, Window) -> Searched,
) -> Searched {
    run.has_chance = true;
    let (mut sum, mut size) = (0.0, 0.0);
    for mv in game.moves() {
        let next = run.play(game, mv);
        let score = Turn::between(game, &next).view(search(run, &next, ply + 1, Window::FULL)?);
        let term = game.probability(mv) * score.payoff();
        (sum, size) = (sum + term, size + term.abs());
    }
    Ok(Score::of_payoff(without_noise(sum, size)))
}

/// Rounds a sum of terms of this `size` to 14 digits, so that 0.1 · 3 + 0.9 · 3 ties with 3.
fn without_noise(sum: f64, size: f64) -> f64 {
    let scale = 10_f64.powi(14 - size.log10().ceil().clamp(-8.0, 14.0) as i32);
    if size < 1e-8 { sum } else { (sum * scale).round() / scale }
}
