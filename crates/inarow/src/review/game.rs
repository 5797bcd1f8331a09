//! Reviews a game from its last move to its first.

use inarow_search::{Cancel, Game, Limits, Outcome, Stop};

use super::analysis::{Analysis, Appraisal};
use super::ending::DecisiveThreat;
use super::grade::Grade;
use super::report::{MoveReview, Review};
use super::value::{RatedMove, Value};
use crate::explain::{Explainer, Oversight, Reason, immediate_reasons};
use crate::{Cell, Position, Query, Record, Solver, Verdict};

/// Judges every move of `game`, and calls `progress` after each.
///
/// `limits` hold for each position, a second if they limit neither time nor nodes. A mistake
/// takes several times as much, to find a better move, the punishment and the reasons. The
/// review begins at the end of the game, whose proofs make the earlier ones cheap. See the
/// [module](super) for an example.
///
/// # Panics
/// If the game has other rules than the solver.
pub fn review(
    solver: &Solver,
    game: &Record,
    limits: &Limits,
    mut progress: impl FnMut(&Review),
) -> Review {
    let (end, total, decided_by) = (*game.position(), game.moves().len(), DecisiveThreat::of(game));
    let (moves, value, first_look) = (Vec::new(), Verdict::UNKNOWN.into(), total);
    let mut review = Review { moves, total, end, value, decided_by, stop: None, first_look };
    resume(solver, game, &mut review, limits, &mut progress);
    review
}

/// Goes on with a `review` of this `game` that was cut short.
///
/// # Panics
/// If the game has other rules than the solver.
pub fn resume(
    solver: &Solver,
    game: &Record,
    review: &mut Review,
    limits: &Limits,
    progress: &mut dyn FnMut(&Review),
) {
    let mut analysis = Analysis::new(solver, limits);
    let mut next = review.moves.first().map(Hindsight::before).unwrap_or_else(|| {
        let Appraisal { value, line, .. } = analysis.assess(&review.end);
        review.value = value;
        Hindsight { value, line }
    });
    review.stop = None;
    let steps: Vec<_> = game.steps().collect();
    for (position, cell) in steps.into_iter().rev().skip(review.moves.len()) {
        let judged = analysis.judge(&position, cell, next);
        // What a cancelled search says is not worth reporting.
        if limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            review.stop = Some(Stop::Cancelled);
            break;
        }
        next = Hindsight::before(&judged);
        review.moves.insert(0, judged);
        progress(review);
    }
}

/// Judges the last [doubtful](Review::doubtful) move of a `review` again, within `limits` that
/// should be wider than the first. A search that is cancelled changes nothing.
///
/// # Panics
/// If the game has other rules than the solver.
pub fn reconsider(solver: &Solver, review: &mut Review, limits: &Limits) {
    let mut moves = review.moves.iter().take(review.first_look);
    let Some(index) = moves.rposition(|played| !played.is_proven()) else { return };
    let mut analysis = Analysis::new(solver, limits);
    let following = review.moves.get(index + 1).map(Hindsight::before);
    let next = following.unwrap_or_else(|| {
        let Appraisal { value, line, .. } = analysis.assess(&review.end);
        Hindsight { value: value.knowing(review.value.verdict()), line }
    });
    let (played, reached) = (&review.moves[index], next.value);
    let judged = analysis.judge(&played.position, played.cell, next);
    if !limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
        (review.moves[index], review.first_look) = (judged, index);
        review.value = if index + 1 == review.moves.len() { reached } else { review.value };
    }
}

/// What is known about a position in the light of the moves that followed.
struct Hindsight {
    value: Value,
    /// The play that is expected from it.
    line: Vec<Cell>,
}

impl Hindsight {
    fn before(played: &MoveReview) -> Self {
        Self { value: played.before, line: played.expected.clone() }
    }
}

impl Analysis<'_> {
    /// Judges the move to `cell`, given where it leads.
    fn judge(&mut self, position: &Position, cell: Cell, next: Hindsight) -> MoveReview {
        let here = self.assess(position);
        let mut after = next.value.for_previous_move().capped_by(here.value);
        let overlooked = Oversight::of(position, cell);
        let mut rival = here.best.and_then(|best| self.rival(position, best, cell, &mut after));
        if let Some(overlooked) = &overlooked
            && !rival.is_some_and(|rival| rival.value().beats(after))
        {
            let expected = after.with_verdict(Verdict::UNKNOWN).capped_by(here.value);
            rival = Some(self.rate(position, overlooked.instead, expected));
        }

        // The position counts for no more than one of these two moves is proven to achieve.
        let achieved = rival.map_or(after, RatedMove::value).verdict().best_of(after.verdict());
        let best = rival.filter(|it| it.value().compare(after).is_gt() || it.value().beats(after));
        let verdict = Verdict::between(achieved, here.value.verdict());
        let before = best.map_or(after, RatedMove::value).with_verdict(verdict);
        let better = best.filter(|best| Grade::of(best.value(), after) > Grade::Good);
        let grade = Grade::of(before, after).min(better.map_or(Grade::Good, |_| Grade::Blunder));
        let expected = match best.map(RatedMove::cell) {
            Some(best) if here.line.first() == Some(&best) => here.line,
            Some(best) => vec![best],
            None => [&[cell], &next.line[..]].concat(),
        };

        let reached = position.after(cell);
        let reasons =
            self.reasons(&reached, cell, grade, next.value.verdict(), overlooked.as_ref());
        let (line, line_is_proven) = if grade >= Grade::Mistake {
            self.punishment(&reached, next)
        } else {
            (Vec::new(), false)
        };
        let better_reasons = better.filter(|_| grade >= Grade::Mistake);
        let better_reasons = better_reasons.map_or(Vec::new(), |it| self.why_better(position, it));
        let (position, better) = (*position, better.filter(|_| grade > Grade::Good));
        MoveReview {
            position,
            cell,
            grade,
            before,
            after,
            better,
            line,
            line_is_proven,
            reasons,
            better_reasons,
            overlooked,
            expected,
        }
    }

    /// The move to hold against the one that was `played`, given the search's `best`. What is proven
    /// on the way about the played move goes into its value, `after`.
    fn rival(
        &mut self,
        position: &Position,
        best: RatedMove,
        played: Cell,
        after: &mut Value,
    ) -> Option<RatedMove> {
        if best.cell() == played {
            *after = after.knowing(best.value().verdict());
        }
        if Grade::of(best.value(), *after) <= Grade::Good
            || best.value().is_proven() && after.is_proven()
        {
            return (best.cell() != played).then_some(best);
        }
        // A second try has no hindsight, and has to find the mistake too.
        let mut seen = *after;
        if !after.is_proven() {
            seen = self.examine(position, played, *after).value().knowing(after.verdict());
            *after = after.knowing(seen.verdict());
        }
        if !best.value().is_proven() {
            return self.improve(position, (played, seen), best);
        }
        if Grade::of(best.value(), seen) <= Grade::Good {
            *after = seen;
        }
        Some(best)
    }

    /// The reasons for the `verdict` on the `position` after the move to `cell`.
    fn reasons(
        &self,
        position: &Position,
        cell: Cell,
        grade: Grade,
        verdict: Verdict,
        overlooked: Option<&Oversight>,
    ) -> Vec<Reason> {
        let loses_sooner = grade > Grade::Good && verdict.outcome() == Some(Outcome::Win);
        let mut reasons = if grade >= Grade::Mistake || loses_sooner {
            let limits = self.allowance().share(100);
            let explainer = Explainer::new(self.solver, position, Some(cell), verdict, &limits);
            explainer.about_length(grade < Grade::Mistake).of_side(position.to_move())
        } else {
            immediate_reasons(position, Some(cell))
        };
        let left =
            overlooked.and_then(|it| it.left_in(position)).filter(|it| !reasons.contains(it));
        reasons.extend(left);
        reasons
    }

    /// The reasons for what the `better` move achieves in `position`.
    fn why_better(&self, position: &Position, better: RatedMove) -> Vec<Reason> {
        let verdict = better.value().verdict().weak().for_previous_move();
        let (next, limits) = (position.after(better.cell()), self.allowance().share(100));
        Explainer::new(self.solver, &next, Some(better.cell()), verdict, &limits)
            .of_side(position.to_move())
    }

    /// The play from the `position` after a mistake, and whether it is proven to be best.
    fn punishment(&mut self, position: &Position, known: Hindsight) -> (Vec<Cell>, bool) {
        let allowance = self.allowance();
        if known.value.is_proven() {
            let query = Query::exact().with_line().with_limits(allowance.share(50));
            let solution = self.solver.solve(position, &query);
            allowance.spend(solution.nodes);
            if solution.stop.is_none() {
                return (solution.line, true);
            }
        }
        let mut line = known.line;
        let mut end = line.iter().fold(*position, |position, &cell| position.after(cell));
        let is_won = known.value.verdict().outcome() == Some(Outcome::Win);
        // A win is only convincing when it is played out.
        while is_won && !end.is_over() && !allowance.is_used_up() {
            let choice = self.player.choose(&end, &self.allowance().share(5));
            allowance.spend(choice.nodes);
            line.extend(choice.best.inspect(|&cell| end.play(cell)));
        }
        (line, false)
    }
}
