//! The worth of every move: proven where the solver finishes, else estimated.

use inarow_search::Game;

use super::{Best, SPARE_NODES, solver_share};
use crate::player::assessment::agree;
use crate::player::report::AssessedMove;
use crate::player::search::{Ranking, RootMove, Settings, Task, plies_to_end};
use crate::{Query, Verdict};

impl Best<'_> {
    /// The worth of every legal move, and the nodes that it took. The search goes on from `ranking`.
    pub(in crate::player) fn estimate(self, ranking: &mut Ranking) -> (Vec<AssessedMove>, u64) {
        let share = solver_share(self.position);
        let proofs = if share > 0 || self.position.rules().gravity() {
            self.analyze(&Query::exact().with_limits(self.allowance.share(share.min(75))))
        } else {
            self.position.moves().map(|cell| (cell, Verdict::UNKNOWN)).collect()
        };
        let unsearched =
            |(cell, verdict)| AssessedMove { cell, verdict, score: agree(0, verdict), reply: None };
        let mut estimates: Vec<AssessedMove> = proofs.into_iter().map(unsearched).collect();
        if estimates.iter().all(|estimate| estimate.verdict.outcome().is_some()) {
            ranking.is_finished = true;
            return (estimates, self.allowance.nodes());
        }
        let (limits, settings) = (self.search_limits(75), Settings::full(self.position.rules()));
        let task = Task::alone(self.position, &limits, settings);
        self.allowance.spend(self.search.multi_pv(&task, ranking));
        let mut guesses: Vec<_> = ranking.moves.iter().collect();
        // The shortest proofs come first, so that a limit leaves only the hard ones open.
        tiny_sort::stable::sort_by_key(&mut guesses, |guess| plies_to_end(guess.score));
        for guess in guesses {
            if let Some(estimate) = estimates.iter_mut().find(|it| it.cell == guess.cell) {
                *estimate = self.merged(guess, estimate.verdict);
            }
        }
        (estimates, self.allowance.nodes())
    }

    /// What the search thinks of a move, with what is `known` and can be proven about it.
    fn merged(&self, guess: &RootMove, known: Verdict) -> AssessedMove {
        let (cell, score, reply) = (guess.cell, guess.score, guess.line.get(1).copied());
        let plies = plies_to_end(score);
        let verdict = match plies.filter(|_| known.outcome().is_none()) {
            Some(plies) => known.and(
                self.prove(&self.position.after(cell), plies - 1, SPARE_NODES)
                    .0
                    .for_previous_move(),
            ),
            None => known,
        };
        // A reply that the search chose without seeing the outcome may not lead to it.
        let reply = reply.filter(|_| plies.is_some() || verdict.outcome().is_none());
        AssessedMove { cell, verdict, score: agree(score, verdict), reply }
    }
}
