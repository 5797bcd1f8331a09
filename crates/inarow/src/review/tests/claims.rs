//! Every proven statement is compared with plain minimax, under many small limits and each rule.

use std::collections::BTreeSet;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rustc_hash::FxHashMap;

use super::{nodes, solver};
use crate::explain::{Kind, Reason, explain};
use crate::puzzle::{Ruling, attempt};
use crate::review::*;
use crate::words::{Language, Say};
use crate::{Cell, Game, Limits, Outcome, Position, Query, Record, Rule, Rules, Side, Verdict};

/// Minimax that shares nothing with the solver, and the kinds of statements that it has checked.
#[derive(Default)]
struct Referee {
    known: FxHashMap<Position, Verdict>,
    met: BTreeSet<String>,
}

impl Referee {
    fn of(&mut self, position: &Position) -> Verdict {
        if let Some(&verdict) = self.known.get(position) {
            return verdict;
        }
        let at_end = match position.winner() {
            Some(side) if side == position.to_move() => Verdict::win_in(0),
            Some(_) => Verdict::loss_in(0),
            None => Verdict::DRAW,
        };
        let moves = position.moves().map(|cell| self.of_move(position, cell));
        let verdict = moves.reduce(Verdict::best_of).unwrap_or(at_end);
        self.known.insert(*position, verdict);
        verdict
    }

    fn of_move(&mut self, position: &Position, cell: Cell) -> Verdict {
        self.of(&position.after(cell)).for_previous_move()
    }

    fn outcome_for(&mut self, side: Side, position: &Position) -> i8 {
        let outcome = self.of(position).outcome().unwrap() as i8;
        if position.to_move() == side { outcome } else { -outcome }
    }

    /// Checks the move's value, and gives the true one.
    fn rated(&mut self, position: &Position, rated: RatedMove) -> Verdict {
        admits(rated.value().verdict(), self.of_move(position, rated.cell()))
    }

    /// Notes a kind of statement, whose sentence every language has to have.
    fn meets(&mut self, kind: String, fact: &impl Say) {
        assert!(Language::all().all(|language| !fact.say(language.into()).is_empty()));
        self.met.insert(kind);
    }

    fn reasons(&mut self, position: &Position, reasons: &[Reason]) {
        for reason in reasons {
            assert_eq!(reason.position, *position);
            let (outcome, mut now) = (self.outcome_for(reason.side, position), *position);
            for &cell in &reason.after {
                now.try_play(cell).unwrap();
                assert_eq!(self.outcome_for(reason.side, &now), outcome, "{reason}");
            }
            let holds = match reason.kind() {
                Kind::Search => outcome == i8::from(reason.to_string().contains("wins")),
                Kind::Plan => outcome == i8::from(reason.to_string().contains("wins")),
                Kind::Blocked => outcome >= 0,
                _ => outcome == 1 || !reason.is_conclusive(),
            };
            assert!(holds, "{position}\n{reason}");
            self.meets(reason.kind().to_string(), reason);
        }
    }

    fn reviewed_move(&mut self, played: &MoveReview) {
        let position = &played.position;
        let best = admits(played.before.verdict(), self.of(position));
        let actual = admits(played.after.verdict(), self.of_move(position, played.cell));
        assert_eq!(played.better.is_some(), played.grade > Grade::Good);
        let better = played.better.map(|better| self.rated(position, better));
        if played.is_proven() {
            let grade = match (best.outcome(), actual.outcome()) {
                _ if best == actual => Grade::Best,
                (from, to) if from == to => Grade::Inaccuracy,
                (_, Some(Outcome::Loss)) => Grade::Blunder,
                _ => Grade::Mistake,
            };
            assert!(
                played.grade == grade || (played.grade == Grade::Good && grade < Grade::Mistake)
            );
            assert!(better.is_none_or(|it| it.is_better_than(actual)), "{played:?}");
            better.inspect(|&better| _ = admits(played.before.verdict(), better));
        }
        assert!(played.overlooked.is_none() || better.unwrap().is_better_than(actual));
        let mut now = position.after(played.cell);
        self.reasons(&now, &played.reasons);
        let instead = played.better.map_or(now, |better| position.after(better.cell()));
        self.reasons(&instead, &played.better_reasons);
        let needs_reason = played.grade >= Grade::Mistake && played.is_proven();
        assert!(!needs_reason || instead.is_over() || !played.better_reasons.is_empty());
        for &cell in &played.line {
            assert!(!played.line_is_proven || self.of_move(&now, cell) == self.of(&now));
            now.try_play(cell).unwrap();
        }
        assert!(now.is_over() || !played.line_is_proven);
        assert_eq!(played.say(Default::default()).ends_with("(estimate)"), !played.is_proven());
        let is_exact = played.before.verdict().is_exact() && played.after.verdict().is_exact();
        assert!(!is_exact || played.grade != Grade::Good);
        self.meets(format!("{} {}", played.grade, played.is_proven()), played);
    }

    fn review(&mut self, game: &Record, review: &Review) {
        admits(review.value.verdict(), self.of(game.position()));
        review.moves.iter().for_each(|played| self.reviewed_move(played));
        let positions: Vec<_> = game.steps().map(|step| step.0).chain([*game.position()]).collect();
        let outcomes: Vec<_> = positions.iter().map(|it| self.outcome_for(Side::X, it)).collect();
        let changes = (1..outcomes.len()).filter(|&index| outcomes[index - 1] != outcomes[index]);
        let number = |index: usize| positions[index].stones();
        if review.turning_point_is_proven() {
            let last = changes.clone().next_back().map(number);
            assert_eq!(review.turning_point().map(MoveReview::number), last);
        }
        if let Some(win) = review.proven_win() {
            let began = changes.clone().next_back().map_or(0, number);
            assert_eq!(self.outcome_for(win.side, game.position()), 1);
            assert!(began == win.number || (began < win.number && !win.is_exact));
            self.meets(format!("win {}", win.is_exact), &win);
        }
        self.meets(format!("turning point {}", review.turning_point_is_proven()), review);
    }

    fn retry(&mut self, retry: &Retry) {
        let position = &retry.position;
        let best = admits(retry.value.verdict(), self.of(position));
        let [_, played, tried] =
            [retry.best, retry.played, retry.tried.unwrap()].map(|it| self.rated(position, it));
        let judgement = retry.judgement().unwrap();
        if retry.is_proven() {
            let truth = match tried.is_better_than(played) {
                true if tried == best => Judgement::Found,
                true => Judgement::Better,
                false if tried == played => Judgement::Same,
                false => Judgement::Worse,
            };
            assert_eq!((judgement, retry.is_worth_it()), (truth, best != played), "{retry:?}");
        }
        assert!(tried == best || !retry.say(Default::default()).contains("longest, but"));
        self.reasons(&position.after(retry.tried.unwrap().cell()), &retry.reasons);
        self.meets(format!("{judgement} {}", retry.is_proven()), retry);
    }

    /// Asks everything about the start of `game`, where another move is `tried`.
    fn position(&mut self, game: &Record, tried: Cell, limits: &Limits) {
        let (position, solver) = (game.start(), || solver(game.start().rules()));
        let truth = self.of(position);
        values(&solver(), position, limits, |values| {
            for &(cell, value) in &values.moves {
                admits(value.verdict(), self.of_move(position, cell));
            }
            admits(values.value().verdict(), truth);
            if values.value().is_proven() {
                admits(values.value().verdict(), self.of_move(position, values.best().unwrap().0));
            }
        });
        let hint = hint(&solver(), position, limits).unwrap();
        let hinted = self.rated(position, hint.best);
        admits(hint.value.verdict(), truth);
        assert!(hinted == truth || !hint.say(Default::default()).contains("longest"));
        self.reasons(position, &hint.reasons);
        self.meets(format!("hint {}", hint.best.value().is_proven()), &hint);

        self.retry(&retry(&solver(), position, game.moves()[0], Some(tried), limits).unwrap());

        let query = Query::exact().with_limits(limits.clone());
        let (solution, reasons) = explain(&solver(), &Record::from(*position), &query);
        admits(solution.verdict, truth);
        solution.best.inspect(|&best| _ = admits(solution.verdict, self.of_move(position, best)));
        self.reasons(position, &reasons);

        let plies = truth.plies().unwrap_or(3) | 1;
        if let Ok(judged) = attempt(&solver(), position, plies, Some(tried), limits) {
            let (next, is_right) = (position.after(tried), self.of_move(position, tried) == truth);
            assert_eq!(truth, Verdict::win_in(plies));
            assert_eq!(judged.progress != Ruling::Wrong, is_right);
            if let Some(reply) = judged.reply.filter(|_| !is_right && plies > 1) {
                assert!(Verdict::win_in(plies - 2).is_better_than(self.of(&next.after(reply))));
            }
            self.reasons(&next, &judged.reasons);
            self.meets(judged.progress.to_string(), &judged);
        }
    }
}

/// Checks that `claim` does not rule out the `truth`, and passes that on.
#[track_caller]
fn admits(claim: Verdict, truth: Verdict) -> Verdict {
    assert_eq!(claim.and(truth), truth, "{claim:?} is false");
    truth
}

/// A late position. Under Renju x has most of the stones, so that many cells are forbidden.
fn late_position(rules: Rules, empty: usize, rng: &mut Pcg64) -> Position {
    if rules.rule() != Rule::Renju {
        return inarow_solver::internal::testing::random_position(rules, empty, rng);
    }
    let mut stones = [[0; Rules::MAX_SIDE]; 2];
    let to_move = if rng.random() { Side::X } else { Side::O };
    let count = rules.cells() - rng.random_range(3..=empty);
    let mut cells = Position::new(rules).moves().sample(rng, count);
    cells.shuffle(rng);
    for cell in cells {
        let so_far = Position::from_columns(rules, stones, Side::O, false);
        let sides = if rng.random_bool(0.8) { [Side::X, Side::O] } else { [Side::O, Side::X] };
        if let Some(side) = sides.into_iter().find(|&side| !so_far.completes_line(side, cell)) {
            stones[side as usize][cell.column()] |= 1 << cell.row();
        }
    }
    Position::from_columns(rules, stones, to_move, false)
}

/// Random play from `start`, which may stop early or end in a forbidden move.
fn random_game(start: Position, rng: &mut Pcg64) -> Record {
    let mut game = Record::from(start);
    loop {
        let position = *game.position();
        let foul = position.forbidden().choose(rng).filter(|_| rng.random_bool(0.1));
        let Some(cell) = foul.map(|it| it.0).or(position.moves().choose(rng)) else { break game };
        game.play_recorded(cell).unwrap();
        if rng.random_bool(0.1) {
            break game;
        }
    }
}

#[test]
fn nothing_false_is_called_proven() {
    use Rule::{Freestyle, Renju, Standard};
    /// The nodes that prove everything on these boards.
    const ENOUGH: u64 = 50_000;
    let games = [
        (5, 4, 4, true, Freestyle, 13),
        (6, 5, 4, true, Freestyle, 12),
        (4, 4, 3, true, Freestyle, 12),
        (3, 3, 3, false, Freestyle, 8),
        (4, 3, 2, false, Standard, 8),
        (5, 4, 4, false, Freestyle, 8),
        (6, 3, 3, false, Standard, 8),
        (6, 6, 5, false, Renju, 7),
        (7, 2, 5, false, Renju, 6),
        (7, 7, 5, false, Renju, 7),
    ];
    let by_nodes = [0, 1, 5, 20, 60, 150, 400, ENOUGH].map(nodes);
    let by_depth = [1, 2, 3, 5].map(|depth| nodes(2000).with_depth(depth));
    // More rounds are for a longer search after a change.
    let rounds = std::env::var("INAROW_ROUNDS").map_or(2, |rounds| rounds.parse().unwrap());
    let (mut rng, mut referee) = (Pcg64::seed_from_u64(1), Referee::default());
    for limits in (0..rounds).flat_map(|_| by_nodes.iter().chain(&by_depth)) {
        for (width, height, win, gravity, rule, empty) in games {
            let rules = Rules::new(width, height, win, gravity).unwrap().with_rule(rule).unwrap();
            let start = late_position(rules, empty, &mut rng);
            if start.is_over() || start.empty_cells() > empty {
                continue;
            }
            let game = random_game(start, &mut rng);
            println!("{rules}\n{start}\n{:?} {limits:?}", game.moves());
            let review = review(&solver(rules), &game, limits, |_| {});
            let is_exact = |it: &MoveReview| {
                it.before.verdict().is_exact()
                    && it.after.verdict().is_exact()
                    && it.line_is_proven == (it.grade >= Grade::Mistake)
            };
            assert!(limits.nodes < Some(ENOUGH) || review.moves.iter().all(is_exact));
            referee.review(&game, &review);
            referee.position(&game, start.moves().choose(&mut rng).unwrap(), limits);
        }
        referee.known.clear();
    }
    let expected = "best true, good true, inaccuracy true, mistake true, blunder true, good false, \
        mistake false, win true, win false, turning point true, turning point false, hint true, \
        hint false, found true, better true, same true, worse true, same false, right, wrong, solved, \
        threat, under, fork, forcing, zugzwang, blocked, search";
    let missed: Vec<_> = expected.split(", ").filter(|&it| !referee.met.contains(it)).collect();
    assert!(missed.is_empty(), "never checked: {missed:?}");
}
