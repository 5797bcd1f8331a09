//! Moments, kinds of mistakes, what recurs, and estimates that go on.

use super::{nodes, review_of, said, solver};
use crate::review::*;
use crate::{Cancel, Game, Limits, Outcome, Query, Record, Rules, Stop, Verdict};

fn game(rules: Rules, moves: &str) -> Record {
    Record::parse(rules, moves).unwrap()
}

#[test]
fn each_kind_of_mistake_is_told_from_the_others() {
    let cases = [
        (Rules::CONNECT4, "1212123", MistakeKind::MissedWin),
        (Rules::CONNECT4, "121213", MistakeKind::MissedBlock),
        (Rules::CONNECT4, "2334274775", MistakeKind::Under),
        (Rules::CONNECT4, "4455", MistakeKind::Fork),
        (Rules::TICTACTOE, "a1b1c1", MistakeKind::MissedAttack),
        (Rules::TICTACTOE, "a1b1", MistakeKind::Forcing),
    ];
    for (rules, moves, kind) in cases {
        let review = review_of(rules, moves, &nodes(3000));
        assert_eq!(review.moves.last().unwrap().kind(), Some(kind), "{moves}");
    }
}

#[test]
fn leaving_a_strategy_for_a_good_position_is_no_mistake() {
    let win = |plies| Value::from(Verdict::between(Verdict::win_in(plies), Verdict::UNKNOWN));
    let estimate = |guess| Value::new(Verdict::UNKNOWN, Some(guess));
    assert_eq!(Grade::of(win(41), estimate(0.46)), Grade::Good);
    assert_eq!(Grade::of(estimate(-0.5), win(41).for_previous_move()), Grade::Good);
    assert_eq!(Grade::of(win(41), estimate(0.0)), Grade::Mistake);
    assert_eq!(Grade::of(win(9), estimate(0.46)), Grade::Mistake);
}

#[test]
fn the_moments_are_few_and_begin_with_the_turning_point() {
    let review = review_of(Rules::CONNECT4, "1212123434347777", &nodes(1000));
    let moments: Vec<_> = review.moments().into_iter().map(MoveReview::number).collect();
    assert!(review.moves.iter().filter(|it| it.kind().is_some()).count() > 4);
    assert_eq!((moments.len(), moments[0]), (4, review.turning_point().unwrap().number()));
    assert!(moments[1..].is_sorted() && !moments[1..].contains(&moments[0]), "{moments:?}");
    assert!(review_of(Rules::TICTACTOE, "b2a1", &nodes(1 << 20)).moments().is_empty());
}

#[test]
fn a_second_look_proves_more_and_a_cancelled_one_changes_nothing() {
    let rules = Rules::CONNECT4.with_size(5, 4).unwrap();
    let (solver, cancel) = (solver(rules), Cancel::new());
    let mut review = review(&solver, &game(rules, "1122"), &nodes(2), |_| {});
    cancel.cancel();
    reconsider(&solver, &mut review, &nodes(1 << 30).with_cancel(&cancel));
    for doubtful in (0..4).rev() {
        reconsider(&solver, &mut review, &nodes(1 << 30));
        assert_eq!(review.doubtful(), doubtful);
    }
    let grades = |review: &Review| review.moves.iter().map(|it| it.grade).collect::<Vec<_>>();
    assert_eq!(grades(&review), grades(&review_of(rules, "1122", &nodes(1 << 30))));
    assert!(review.turning_point_is_proven());
}

#[test]
fn mistakes_recur_across_mirrored_games() {
    let games = ["a1b1", "c3c2", "b2a1", "b2b1c1"].map(|it| game(Rules::TICTACTOE, it));
    let solver = solver(Rules::TICTACTOE);
    let reviews = games.iter().map(|game| review(&solver, game, &nodes(1 << 20), |_| {}));
    let mistakes: Vec<_> =
        reviews.zip(0..).flat_map(|(it, game)| Mistake::all(&it, game)).collect();
    let lesson = MistakeKind::Forcing.say_lesson(Default::default());
    let expected = format!(
        "4 games with 3 mistakes.\n\n\
         By kind\n  A run of threats was allowed: 3 mistakes in 3 of 4 games (3 by o).\n    {lesson}\n\n\
         By opening\n  After a1 b1: 2 mistakes in 2 of 2 games (2 by o). Most often: A run of threats was allowed.\n\n\
         The same move again\n  After a1, o played b1 in 2 games; b2 is better."
    );
    assert_eq!(said(&Recurring::new(&games, &mistakes)), expected);
    assert_eq!(said(&Recurring::new(&games[2..3], &[])), "1 game with no mistake.");
}

#[test]
fn the_best_five_are_searched_alike_and_get_deeper() {
    let (solver, position) = (solver(Rules::GOMOKU), *game(Rules::GOMOKU, "h7i8h6").position());
    let mut analyzer = Analyzer::new(&solver, &position);
    let depths = [0; 4].map(|_| {
        let earlier = std::mem::replace(&mut analyzer, Analyzer::new(&solver, &position));
        analyzer = earlier.go_on(&solver, &nodes(8000), |_| {});
        let candidates = analyzer.values().candidates();
        for candidate in &candidates {
            assert_eq!((candidate.depth, candidate.line[0]), (candidates[0].depth, candidate.cell));
            let mut line = Record::from(position);
            assert!(candidate.line.iter().all(|&cell| line.play(cell).is_ok()));
        }
        assert!(candidates.len() == 5 && candidates.is_sorted_by_key(|it| -it.value.prospects()));
        candidates[0].depth
    });
    assert!(depths.is_sorted() && depths[0] < depths[3], "{depths:?}");
}

#[test]
fn an_unfinished_proof_of_every_move_keeps_what_the_estimates_prove() {
    let solver = solver(Rules::GOMOKU);
    let position = *game(Rules::GOMOKU, "h8a1i8a3j8a5").position();
    let query = Query::exact().with_limits(nodes(2000));
    let (solution, candidates) = every_move(&solver, &position, &query, |_, _| {});
    assert_eq!(
        (solution.verdict.outcome(), solution.stop),
        (Some(Outcome::Win), Some(Stop::Nodes))
    );
    for candidate in &candidates {
        assert!(solution.moves.contains(&(candidate.cell, candidate.value.verdict())));
        assert_eq!(candidate.depth.is_none(), candidate.value.is_proven());
    }
    let best = position.after(solution.best.unwrap());
    assert_eq!(solver.solve(&best, &Query::weak()).verdict.outcome(), Some(Outcome::Loss));
}

#[test]
fn a_proof_without_a_limit_has_estimates_when_it_is_cancelled() {
    let (solver, cancel) = (solver(Rules::GOMOKU), Cancel::new());
    let position = *game(Rules::GOMOKU, "h7i8").position();
    let query = Query::exact().with_limits(Limits::none().with_cancel(&cancel));
    let (solution, candidates) = every_move(&solver, &position, &query, |_, candidates| {
        if !candidates.is_empty() {
            cancel.cancel();
        }
    });
    assert_eq!((solution.stop, candidates.len()), (Some(Stop::Cancelled), 5));
}
