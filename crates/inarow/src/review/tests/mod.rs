mod claims;
mod known;
mod story;

use super::*;
use crate::words::{Say, Voice};
use crate::{Cancel, Limits, Outcome, Record, Rules, Solver, SolverOptions, Stop, Verdict};

fn solver(rules: Rules) -> Solver {
    let options = SolverOptions::default().with_threads(1).with_memory(1 << 20).without_book();
    Solver::new(rules, &options).unwrap()
}

fn said(fact: &impl Say) -> String {
    fact.say(Voice::default())
}

fn nodes(nodes: u64) -> Limits {
    Limits::none().with_nodes(nodes)
}

fn review_of(rules: Rules, moves: &str, limits: &Limits) -> Review {
    review(&solver(rules), &Record::parse(rules, moves).unwrap(), limits, |_| {})
}

#[test]
fn the_turning_point_is_the_losers_last_mistake() {
    let review = review_of(Rules::TICTACTOE, "a1 b1 c1 a2 b2 a3 c3", &nodes(1 << 30));
    let sentences: Vec<_> = review.moves.iter().map(said).collect();
    assert_eq!(sentences[2], "move 3, c1, turned a win into a draw; b2 wins in 5");
    assert_eq!(sentences[6], "move 7, c3, won the game");
    assert_eq!(said(&review), "move 4, a2, turned a draw into a loss; b2 draws");
}

#[test]
fn a_missed_block_is_found_on_a_board_that_cannot_be_solved() {
    let review = review_of(Rules::GOMOKU, "h8 g8 i8 h9 j8 g9 k8 a1 l8", &nodes(2000));
    let blunder = review.turning_point().unwrap();
    assert_eq!(blunder.number(), 8);
    assert_eq!(blunder.better.unwrap().cell().to_string(), "l8");
    assert_eq!(blunder.after.verdict(), Verdict::loss_in(2));
    assert_eq!(blunder.line.iter().map(ToString::to_string).collect::<Vec<_>>(), ["l8"]);
    assert!(said(blunder).ends_with("into a loss; l8 looks better (estimate)"));
}

#[test]
fn a_cancelled_review_keeps_the_last_moves() {
    let (rules, cancel) = (Rules::TICTACTOE, Cancel::new());
    let game = Record::parse(rules, "b2 a1 c3 a3 a2 c2").unwrap();
    let mut review =
        review(&solver(rules), &game, &nodes(1 << 30).with_cancel(&cancel), |so_far| {
            if so_far.moves.len() == 2 {
                cancel.cancel();
            }
        });
    assert_eq!(review.moves.iter().map(MoveReview::number).collect::<Vec<_>>(), [5, 6]);
    assert_eq!(review.stop, Some(Stop::Cancelled));
    assert_eq!(said(&review), "no mistake found in the last 2 of 6 moves");
    assert!(!review.is_complete() && !review.turning_point_is_proven());
    resume(&solver(rules), &game, &mut review, &nodes(1 << 30), &mut |_| {});
    assert!(review.moves.iter().map(MoveReview::number).eq(1..=6) && review.stop.is_none());
}

#[test]
fn values_arrive_one_by_one_and_end_exact() {
    let rules = Rules::CONNECT4;
    let position = *Record::parse(rules, "55466554422442623").unwrap().position();
    let mut proven = Vec::new();
    let values = values(&solver(rules), &position, &nodes(1 << 30), |so_far| {
        proven.push(so_far.moves.iter().filter(|(_, value)| value.is_proven()).count());
    });
    let scores = values.moves.iter().map(|(_, value)| value.verdict().pons_score(&position));
    assert_eq!(scores.flatten().collect::<Vec<_>>(), [-4, 0, -4, -4, 0, -7, -12]);
    assert!(proven.is_sorted() && proven[0] < 7, "{proven:?}");
    let ranked: String = values.ranked().iter().map(|(cell, _)| cell.move_name(rules)).collect();
    assert_eq!((&*ranked, values.stop), ("5243167", None));
}

#[test]
fn unproven_values_are_estimates() {
    let rules = Rules::GOMOKU;
    let position = *Record::parse(rules, "h8 h9").unwrap().position();
    let values = values(&solver(rules), &position, &nodes(3000), |_| {});
    assert_eq!((values.moves.len(), values.stop), (223, Some(Stop::Nodes)));
    let (_, best) = values.best().unwrap();
    assert!(said(&best).starts_with("estimate "));
    assert!(matches!(best, Value::Estimated { .. }));
}

#[test]
fn an_estimate_stays_within_what_is_proven_and_short_of_certainty() {
    assert_eq!(Value::new(Verdict::UNKNOWN, Some(1.0)).estimate(), Some(0.99));
    let no_win = Verdict::between(Verdict::UNKNOWN, Verdict::DRAW);
    let value = Value::new(Verdict::UNKNOWN, Some(0.7)).knowing(no_win);
    assert_eq!(said(&value), "estimate +0.00");
    assert_eq!(value.knowing(Outcome::Loss.into()).estimate(), None);
}

#[test]
fn a_finished_game_has_a_value_and_no_moves() {
    let rules = Rules::TICTACTOE;
    let position = *Record::parse(rules, "a1a2b2a3c3").unwrap().position();
    let values = values(&solver(rules), &position, &nodes(10), |_| {});
    assert_eq!((values.best(), values.value()), (None, Verdict::loss_in(0).into()));
    assert_eq!(said(&review_of(rules, "", &nodes(10))), "there are no moves to review");
}

#[test]
fn a_move_that_is_proven_lost_leaves_its_position_looking_lost() {
    let position = Value::from(Verdict::loss_in(8)).with_verdict(Verdict::UNKNOWN);
    assert_eq!(position.estimate(), Some(-0.99));
}

#[test]
fn a_win_or_a_loss_in_one_is_named_even_in_a_decided_game() {
    let review_of = |moves| review_of(Rules::CONNECT4, moves, &nodes(500));
    let review = review_of("4544345424");
    let named = |number: usize| {
        review.moves[number - 1].overlooked.as_ref().map(|it| it.say(Voice::default()))
    };
    assert_eq!(named(9).unwrap(), "x overlooked a loss in one: o's threat on d6.");
    assert!(review.moves[8].is_worth_a_retry() && named(10).is_none());
    let missed = &review_of("226744515").moves[8];
    assert!(missed.overlooked.as_ref().unwrap().is_win && missed.is_worth_a_retry());
}
