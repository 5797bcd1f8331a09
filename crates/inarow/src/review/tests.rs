use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use super::*;
use crate::words::{Say, Voice};
use crate::{Cancel, Game, Limits, Outcome, Position, Record, Rules};
use crate::{Solver, SolverOptions, Stop, Verdict};

fn solver(rules: Rules) -> Arc<Solver> {
    let options = SolverOptions::default().with_threads(1).with_memory(1 << 20).without_book();
    Arc::new(Solver::new(rules, &options).unwrap())
}

fn nodes(nodes: u64) -> Limits {
    Limits::none().with_nodes(nodes)
}

fn review_of(rules: Rules, moves: &str, limits: &Limits) -> Review {
    review(&solver(rules), &Record::parse(rules, moves).unwrap(), limits, |_| {})
}

/// The verdict of plain minimax, which shares nothing with the solver.
fn minimax(position: &Position) -> Verdict {
    let moves = position.moves().map(|cell| minimax(&position.after(cell)).for_previous_move());
    let at_end = if position.winner().is_some() { Verdict::loss_in(0) } else { Verdict::DRAW };
    moves.reduce(Verdict::best_of).unwrap_or(at_end)
}

/// Random games on small boards, from a random position with at most eight empty cells.
fn random_endings() -> impl Iterator<Item = Record> {
    let boards = [(3, 3, 3, false), (4, 3, 3, true), (4, 4, 4, true), (5, 2, 3, false)];
    (0..40).map(move |seed| {
        let (width, height, win, gravity) = boards[seed % boards.len()];
        let mut game = Record::new(Rules::new(width, height, win, gravity).unwrap());
        let mut rng = Pcg64Mcg::seed_from_u64(seed as u64);
        while let Some(cell) = { game.position().moves().choose(&mut rng) } {
            game.play(cell).unwrap();
            if game.position().empty_cells() >= 8 {
                game = Record::from(*game.position());
            }
        }
        game
    })
}

fn admits(claim: Value, truth: Verdict) -> bool {
    Value::from(truth).knowing(claim.verdict()).verdict() == truth
}

#[test]
fn a_proven_review_agrees_with_minimax() {
    let mut grades = std::collections::BTreeSet::new();
    for game in random_endings() {
        let review = review(&solver(game.start().rules()), &game, &nodes(1 << 30), |_| {});
        assert_eq!(review.moves.len(), game.moves().len());
        for played in &review.moves {
            let worth = |cell| minimax(&played.position.after(cell)).for_previous_move();
            let (best, actual) = (minimax(&played.position), worth(played.cell));
            assert_eq!((played.before.verdict(), played.after.verdict()), (best, actual));
            assert_eq!(played.grade == Grade::Best, best == actual);
            assert_eq!(played.grade >= Grade::Mistake, best.outcome() != actual.outcome());
            assert_eq!(played.better.map(worth), (best != actual).then_some(best));
            assert_eq!(played.line_is_proven, played.grade >= Grade::Mistake);
            let mut position = played.position.after(played.cell);
            for &cell in &played.line {
                assert_eq!(minimax(&position.after(cell)).for_previous_move(), minimax(&position));
                position.play(cell);
            }
            assert!(position.is_over() || !played.line_is_proven);
            grades.insert(played.grade);
        }
    }
    assert_eq!(grades.len(), 4, "every proven grade was met: {grades:?}");
}

#[test]
fn a_starved_search_claims_nothing_false() {
    let mut estimates = 0;
    for (game, limit) in random_endings().zip([1, 5, 20, 60, 150].into_iter().cycle()) {
        let (solver, limits) = (solver(game.start().rules()), nodes(limit));
        for (cell, value) in values(&solver, game.start(), &limits, |_| {}).moves {
            assert!(admits(value, minimax(&game.start().after(cell)).for_previous_move()));
        }
        for played in review(&solver, &game, &limits, |_| {}).moves {
            let actual = minimax(&played.position.after(played.cell)).for_previous_move();
            assert!(admits(played.before, minimax(&played.position)));
            assert!(admits(played.after, actual));
            assert_eq!(played.describe().ends_with("(estimate)"), !played.is_proven());
            assert!(
                [played.before, played.after]
                    .iter()
                    .all(|it| it.is_proven() != it.estimate().is_some())
            );
            estimates += usize::from(!played.is_proven());
        }
    }
    assert!(estimates > 0);
}

#[test]
fn the_turning_point_is_the_losers_last_mistake() {
    let review = review_of(Rules::TICTACTOE, "a1 b1 c1 a2 b2 a3 c3", &nodes(1 << 30));
    let sentences: Vec<_> = review.moves.iter().map(MoveReview::describe).collect();
    assert_eq!(sentences[2], "move 3, c1, turned a win into a draw; b2 wins in 5");
    assert_eq!(sentences[6], "move 7, c3, won the game");
    assert_eq!(review.summary(), "move 4, a2, turned a draw into a loss; b2 draws");
}

#[test]
fn a_missed_block_is_found_on_a_board_that_cannot_be_solved() {
    let review = review_of(Rules::GOMOKU, "h8 g8 i8 h9 j8 g9 k8 a1 l8", &nodes(20_000));
    let blunder = review.turning_point().unwrap();
    assert_eq!(blunder.number(), 8);
    assert_eq!(blunder.better.unwrap().to_string(), "l8");
    assert_eq!(blunder.after.verdict(), Verdict::loss_in(2));
    assert_eq!(blunder.line.iter().map(ToString::to_string).collect::<Vec<_>>(), ["l8"]);
    assert!(blunder.describe().ends_with("into a loss; l8 looks better (estimate)"));
}

#[test]
fn a_cancelled_review_keeps_the_last_moves() {
    let (rules, cancel) = (Rules::TICTACTOE, Cancel::new());
    let game = Record::parse(rules, "b2 a1 c3 a3 a2 c2").unwrap();
    let review = review(&solver(rules), &game, &nodes(1 << 30).with_cancel(&cancel), |so_far| {
        if so_far.moves.len() == 2 {
            cancel.cancel();
        }
    });
    assert_eq!(review.moves.iter().map(MoveReview::number).collect::<Vec<_>>(), [5, 6]);
    assert_eq!(review.stop, Some(Stop::Cancelled));
    assert_eq!(review.summary(), "no mistake found in the last 2 of 6 moves");
    assert_eq!(json!(review)["complete"], false);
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
    let json = json!(values);
    assert_eq!((&json["outcome"], &json["best"]), (&json!("draw"), &json!("5")));
    let worst =
        json!({"move": "7", "outcome": "loss", "plies": 2, "estimate": null, "prospects": -1.0});
    assert_eq!(json["moves"][6], worst);
}

#[test]
fn unproven_values_are_estimates() {
    let rules = Rules::GOMOKU;
    let position = *Record::parse(rules, "h8 h9").unwrap().position();
    let values = values(&solver(rules), &position, &nodes(20_000), |_| {});
    assert_eq!((values.moves.len(), values.stop), (223, Some(Stop::Nodes)));
    let (_, best) = values.best().unwrap();
    assert!(best.to_string().starts_with("estimate "));
    assert_eq!(json!(best)["outcome"], "unknown");
}

#[test]
fn an_estimate_stays_within_what_is_proven_and_short_of_certainty() {
    assert_eq!(Value::scored(Verdict::UNKNOWN, 29_000).estimate(), Some(0.99));
    let no_win = Verdict::between(Verdict::UNKNOWN, Verdict::DRAW);
    let value = Value::scored(Verdict::UNKNOWN, 500).knowing(no_win);
    assert_eq!(value.to_string(), "estimate +0.00");
    assert_eq!(value.knowing(Outcome::Loss.into()).estimate(), None);
}

#[test]
fn a_finished_game_has_a_value_and_no_moves() {
    let rules = Rules::TICTACTOE;
    let position = *Record::parse(rules, "a1a2b2a3c3").unwrap().position();
    let values = values(&solver(rules), &position, &nodes(10), |_| {});
    assert_eq!((values.best(), values.value()), (None, Verdict::loss_in(0).into()));
    assert_eq!(review_of(rules, "", &nodes(10)).summary(), "there are no moves to review");
}

#[test]
fn a_move_that_is_proven_lost_leaves_its_position_looking_lost() {
    let position = Value::from(Verdict::loss_in(8)).with_verdict(Verdict::UNKNOWN);
    assert_eq!(position.estimate(), Some(-0.99));
}

#[test]
fn a_win_or_a_loss_in_one_is_named_even_in_a_decided_game() {
    let review_of = |moves| review_of(Rules::CONNECT4, moves, &nodes(20_000));
    let review = review_of("4544345424");
    let named = |number: usize| {
        review.moves[number - 1].overlooked.as_ref().map(|it| it.say(Voice::default()))
    };
    assert_eq!(named(9).unwrap(), "x overlooked a loss in one: o's threat on d6.");
    assert!(review.moves[8].is_worth_a_retry() && named(10).is_none());
    let missed = &review_of("226744515").moves[8];
    assert!(missed.overlooked.as_ref().unwrap().is_win && missed.is_worth_a_retry());
}
