//! Reviews a game from its last move to its first.

use std::sync::Arc;

use inarow_search::{Cancel, Game, Limits, Outcome, Stop};

use super::allowance::{allowance_for, is_worth_solving};
use super::values::values_by;
use super::{Grade, MoveReview, Oversight, Review, Value};
use crate::explain::{Overlooked, Reason, Walk, glance, oversight};
use crate::player::{Player, PlayerSpec};
use crate::{Cell, Position, Query, Record, Solver, Verdict};

/// Judges every move of `game`, and calls `progress` after each.
///
/// `limits` hold for each position, a second if they limit neither time nor nodes. A mistake
/// may take four times as much, to confirm it and to find its punishment and its reasons. The
/// review begins at the end of the game, whose proofs make the earlier ones cheap. See the
/// [module](super) for an example.
///
/// # Panics
/// If the game has other rules than the solver.
pub fn review(
    solver: &Arc<Solver>,
    game: &Record,
    limits: &Limits,
    mut progress: impl FnMut(&Review),
) -> Review {
    let player = Player::with_solver(&PlayerSpec::BEST, Arc::clone(solver), 0);
    let mut reviewer = Reviewer { solver, player, limits };
    let (end, total) = (*game.position(), game.moves().len());
    let mut next = reviewer.assess(&end);
    let mut review = Review { moves: Vec::new(), total, end, value: next.value, stop: None };
    for (position, cell) in game.steps().collect::<Vec<_>>().into_iter().rev() {
        let (judged, here) = reviewer.judge(&position, cell, next);
        // What a cancelled search says is not worth reporting.
        if limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            review.stop = Some(Stop::Cancelled);
            break;
        }
        next = here;
        review.moves.insert(0, judged);
        progress(&review);
    }
    review
}

/// A position's value for the side to move, and the play that is expected from it.
struct Assessment {
    value: Value,
    line: Vec<Cell>,
}

struct Reviewer<'a> {
    solver: &'a Solver,
    player: Player,
    limits: &'a Limits,
}

impl Reviewer<'_> {
    /// Judges the move to `cell`, given the assessment of where it leads, and assesses `position`.
    fn judge(
        &mut self,
        position: &Position,
        cell: Cell,
        next: Assessment,
    ) -> (MoveReview, Assessment) {
        let mut after = next.value.for_previous_move();
        let mut here = self.assess(position);
        if !here.value.is_proven() && Grade::of(here.value, after) > Grade::Good {
            let second = self.look_again(position, cell, after);
            here = Assessment { value: second.value.knowing(here.value.verdict()), ..second };
        }
        let here = here.with_hindsight(cell, &mut after, &next.line);
        let mut better = here.line.first().copied().filter(|&best| best != cell);
        let mut grade = Grade::of(here.value, after);
        if better.is_none() {
            grade = grade.min(Grade::Good);
        }
        let overlooked = oversight(position, cell);
        // An oversight costs moves for certain, even where no distance is proven.
        if let Some(overlooked) = overlooked.as_ref().filter(|_| grade < Grade::Inaccuracy) {
            (grade, better) = (Grade::Inaccuracy, better.or(Some(overlooked.instead)));
        }
        let mut played = MoveReview {
            position: *position,
            cell,
            grade,
            before: here.value,
            after,
            better: better.filter(|_| grade > Grade::Good),
            line: Vec::new(),
            line_is_proven: false,
            reasons: Vec::new(),
            overlooked: None,
        };
        let verdict = next.value.verdict();
        if grade >= Grade::Mistake {
            (played.line, played.line_is_proven) = self.punishment(&position.after(cell), next);
        }
        self.explain(&mut played, verdict, overlooked);
        (played, here)
    }

    /// Adds the reasons for the `verdict` on the position after the move.
    fn explain(&self, played: &mut MoveReview, verdict: Verdict, overlooked: Option<Overlooked>) {
        let (next, last) = (played.position.after(played.cell), Some(played.cell));
        let loses_sooner = played.grade > Grade::Good && verdict.outcome() == Some(Outcome::Win);
        played.reasons = if played.grade >= Grade::Mistake || loses_sooner {
            let limits = allowance_for(self.limits).share(100);
            Walk::new(self.solver, &next, last, verdict, &limits).of_mistake()
        } else {
            glance(&next, last)
        };
        let Some(Overlooked { side: winner, cells, left, .. }) = overlooked else { return };
        let is_new = |left: &Reason| !played.reasons.contains(left);
        played.reasons.extend(left.filter(is_new));
        let side = played.side();
        played.overlooked = Some(Oversight { side, is_win: winner == side, cells });
    }

    /// Proves the outcome and then its distance, or failing that estimates the position.
    fn assess(&mut self, position: &Position) -> Assessment {
        let allowance = allowance_for(self.limits);
        let mut proven = Verdict::UNKNOWN;
        if is_worth_solving(position) || position.is_over() {
            let weak = self.solver.solve(position, &Query::weak().with_limits(allowance.share(60)));
            allowance.spend(weak.nodes);
            proven = weak.verdict;
            if proven.outcome().is_some() {
                let query = Query::exact().with_limits(allowance.share(100));
                let exact = self.solver.solve(position, &query);
                let solution = if exact.verdict.outcome().is_some() { exact } else { weak };
                let line = solution.best.into_iter().collect();
                return Assessment { value: solution.verdict.into(), line };
            }
        }
        let choice = self.player.choose(position, &allowance.share(100));
        let value = Value::scored(choice.verdict, choice.score).knowing(proven);
        Assessment { value, line: choice.line }
    }

    /// Compares all moves when the one to `cell` turns out worse than its position looked. The
    /// later search saw further: what it saw may have been coming whatever was played.
    fn look_again(&mut self, position: &Position, cell: Cell, after: Value) -> Assessment {
        let mut values = values_by(self.solver, &mut self.player, position, self.limits, |_| {});
        for (_, value) in values.moves.iter_mut().filter(|(legal, _)| *legal == cell) {
            *value = after.knowing(value.verdict());
        }
        let line = values.best().map(|(best, _)| best).into_iter().collect();
        Assessment { value: values.value(), line }
    }

    /// The play from the `position` after a mistake, and whether it is proven to be best.
    fn punishment(&mut self, position: &Position, known: Assessment) -> (Vec<Cell>, bool) {
        let allowance = allowance_for(self.limits);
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
            let choice = self.player.choose(&end, &allowance_for(self.limits).share(5));
            allowance.spend(choice.nodes);
            line.extend(choice.best.inspect(|&cell| end.play(cell)));
        }
        (line, false)
    }
}

impl Assessment {
    /// Squares this with what the game went on to show: that the move to `cell` is worth `after`,
    /// with `replies`. A position is no worse than any of its moves, so each bounds the other.
    fn with_hindsight(self, cell: Cell, after: &mut Value, replies: &[Cell]) -> Self {
        *after = after.knowing(Verdict::between(Verdict::UNKNOWN, self.value.verdict()));
        let at_least = Verdict::between(after.verdict(), Verdict::UNKNOWN);
        let here = self.value.knowing(at_least);
        let was_expected = self.line.first() == Some(&cell);
        if was_expected || after.compare(self.value).is_gt() {
            let line = [&[cell], replies].concat();
            Self { value: after.with_verdict(here.verdict()), line }
        } else {
            Self { value: here, line: self.line }
        }
    }
}
