use std::time::Duration;

use inarow_search::{Cancel, Game, Limits, Outcome, Stop};
use rand::RngExt;

use super::testing::{Minimax, dropped, open_position, random_position, seeded};
use crate::{Position, Query, Rules, Solver, SolverError, SolverOptions, Verdict};
use inarow_core::internal::Symmetry;

fn options() -> SolverOptions {
    SolverOptions::default().with_threads(1).with_memory(1 << 20).without_book()
}

fn solver(rules: Rules) -> Solver {
    Solver::new(rules, &options()).unwrap()
}

/// Checks every kind of query on one position.
fn assert_equals_minimax(solver: &Solver, position: &Position) {
    let mut minimax = Minimax::default();
    let expected = minimax.verdict(position);
    let mut of_move = |cell| minimax.verdict(&position.after(cell)).for_previous_move();

    let weak = solver.solve(position, &Query::weak());
    assert_eq!(weak.verdict, expected.weak(), "{position:?}");
    assert_eq!(weak.best.map(|cell| of_move(cell).weak()), Some(expected.weak()), "{position:?}");

    let exact = solver.solve(position, &Query::exact().with_line());
    assert_eq!((exact.verdict, exact.stop), (expected, None), "{position:?}");
    assert_eq!(exact.best.map(&mut of_move), Some(expected), "{position:?}");
    assert_eq!(
        exact.line.len(),
        expected.plies().unwrap_or(position.empty_cells()),
        "{position:?}"
    );

    let analysis = solver.analyze(position, &Query::exact());
    let moves: Vec<_> = position.moves().map(|cell| (cell, of_move(cell))).collect();
    assert_eq!((analysis.verdict, analysis.moves), (expected, moves), "{position:?}");
    assert_eq!(analysis.best.map(of_move), Some(expected), "{position:?}");
}

#[test]
fn equals_minimax_on_random_boards_with_any_table_and_threads() {
    let mut random = seeded(1);
    for case in 0..400 {
        let gravity = case % 4 != 0;
        let (width, height) = (random.random_range(1..=8), random.random_range(1..=7));
        let rules = Rules::new(width, height, random.random_range(2..=6), gravity).unwrap();
        let empty = random.random_range(1..=if gravity { 13 } else { 8 });
        let position = open_position(rules, empty, &mut random)
            .unwrap_or_else(|| random_position(rules, 1, &mut random));
        if position.empty_cells() <= 13 && (gravity || position.empty_cells() <= 8) {
            let options =
                options().with_memory(1 << random.random_range(10..=20)).with_threads(1 + case % 3);
            assert_equals_minimax(&Solver::new(rules, &options).unwrap(), &position);
        }
    }
}

#[test]
fn equals_minimax_at_each_word_boundary() {
    let mut random = seeded(2);
    let up_to_64 =
        [(1, 1), (1, 26), (26, 1), (8, 7), (9, 6), (7, 8), (16, 3), (4, 15), (13, 4), (5, 12)];
    let wider = [(8, 15), (16, 7), (13, 9), (10, 12), (16, 15), (26, 9), (10, 25), (26, 26)];
    for (width, height) in up_to_64.into_iter().chain(wider) {
        let mut tried = 0;
        for win in [3, 4, 5, 6, 7, 9, 26] {
            let rules = Rules::new(width, height, win, true).unwrap();
            if let Some(position) = open_position(rules, 10, &mut random) {
                assert_equals_minimax(&solver(rules), &position);
                tried += 1;
            }
        }
        assert!(tried >= 2, "too few positions on {width}x{height}");
    }
}

#[test]
fn knows_the_published_values_of_empty_boards() {
    for (width, height, verdict) in [
        (4, 4, Verdict::DRAW),
        (6, 4, Verdict::loss_in(24)),
        (5, 5, Verdict::DRAW),
        (8, 4, Verdict::loss_in(32)),
    ] {
        let rules = Rules::CONNECT4.with_size(width, height).unwrap();
        for threads in [1, 2, 5] {
            let solver = Solver::new(rules, &options().with_threads(threads)).unwrap();
            assert_eq!(
                solver.solve(&Position::new(rules), &Query::exact()).verdict,
                verdict,
                "{rules}"
            );
        }
    }
}

#[test]
fn scores_every_column_for_the_side_to_move() {
    let solver = solver(Rules::CONNECT4);
    for (moves, expected) in [
        ("226744515337", [-1, 0, -1, 7, 6, -2, 0]),
        ("55466554422442623", [-4, 0, -4, -4, 0, -7, -12]),
    ] {
        let position = dropped(Rules::CONNECT4, moves);
        let analysis = solver.analyze(&position, &Query::exact());
        let scores: Vec<_> = analysis
            .moves
            .iter()
            .map(|(_, verdict)| verdict.pons_score(&position).unwrap())
            .collect();
        assert_eq!(scores, expected);
    }
}

#[test]
fn a_win_with_the_last_stone_is_no_draw() {
    let position = dropped(Rules::CONNECT4, "211131416572345677654327654322345677654321");
    let solution = solver(Rules::CONNECT4).solve(&position, &Query::exact());
    assert_eq!((solution.verdict, solution.best), (Verdict::loss_in(0), None));
    assert_eq!(solution.verdict.pons_score(&position), Some(-1));
}

#[test]
fn a_lost_side_still_blocks() {
    let position = dropped(Rules::CONNECT4, "44553");
    for query in [Query::exact(), Query::weak()] {
        let solution = solver(Rules::CONNECT4).solve(&position, &query);
        assert_eq!(solution.verdict.outcome(), Some(Outcome::Loss));
        assert!(matches!(solution.best.unwrap().column(), 1 | 5));
    }
}

#[test]
fn a_mirrored_position_gets_the_mirrored_move() {
    let solver = solver(Rules::CONNECT4);
    let mut random = seeded(5);
    let mut tried = 0;
    for position in (0..40).filter_map(|_| open_position(Rules::CONNECT4, 22, &mut random)) {
        let analysis = solver.analyze(&position, &Query::exact());
        if analysis.moves.iter().filter(|(_, verdict)| *verdict == analysis.verdict).count() == 1 {
            let mirror = Symmetry::all(Rules::CONNECT4).nth(1).unwrap();
            let best = solver.solve(&mirror.position(&position), &Query::exact()).best;
            assert_eq!(best, analysis.best.map(|cell| mirror.cell(Rules::CONNECT4, cell)));
            tried += 1;
        }
    }
    assert!(tried >= 10);
}

#[test]
fn a_limit_leaves_only_what_is_proven() {
    let position = dropped(Rules::CONNECT4, "226744515337");
    let truth = solver(Rules::CONNECT4).solve(&position, &Query::exact()).verdict;
    for nodes in [0, 1, 10, 100, 1000, 3000] {
        let query = Query::exact().with_limits(Limits::none().with_nodes(nodes));
        let solution = solver(Rules::CONNECT4).solve(&position, &query);
        assert!(solution.nodes <= nodes);
        assert_eq!(solution.stop.is_none(), solution.verdict == truth);
        assert!(
            truth.guarantees_as_much_as(solution.verdict)
                && solution.verdict.best_of(truth) == Verdict::between(truth, solution.verdict)
        );
        assert_eq!(solution.best.is_some(), solution.verdict.outcome().is_some());
    }
}

#[test]
fn every_limit_stops_an_unsolvable_search() {
    let rules = Rules::CONNECT4.with_size(26, 26).unwrap();
    let cancel = Cancel::new();
    cancel.cancel();
    let cases = [
        (Limits::none().with_nodes(2000), Stop::Nodes),
        (Limits::none().with_depth(4), Stop::Depth),
        (Limits::none().with_cancel(&cancel), Stop::Cancelled),
        (Limits::none().with_time(Duration::from_millis(20)), Stop::Time),
    ];
    for (limits, stop) in cases {
        let (solver, query) = (solver(rules), Query::exact().with_limits(limits));
        for solution in [
            solver.solve(&Position::new(rules), &query),
            solver.analyze(&Position::new(rules), &query),
        ] {
            assert_eq!(
                (solution.stop, solution.verdict.outcome(), solution.best),
                (Some(stop), None, None)
            );
        }
    }
}

#[test]
fn a_depth_limit_finds_just_the_wins_within_it() {
    let position = dropped(Rules::CONNECT4, "45163244425664466");
    let within = |depth| {
        solver(Rules::CONNECT4)
            .solve(&position, &Query::exact().with_limits(Limits::none().with_depth(depth)))
    };
    assert_eq!(within(9).verdict, Verdict::win_in(9));
    assert_eq!(within(6).stop, Some(Stop::Depth));
}

#[test]
fn a_deep_search_of_the_largest_board_fits_on_the_stack() {
    let rules = Rules::new(26, 26, 26, true).unwrap();
    let query = Query::weak().with_limits(Limits::none().with_nodes(3000));
    let solution = solver(rules).solve(&Position::new(rules), &query);
    assert!(matches!(solution.verdict.outcome(), None | Some(Outcome::Draw)));
}

#[test]
fn impossible_options_are_refused() {
    let error = |options: SolverOptions| Solver::new(Rules::CONNECT4, &options).unwrap_err();
    assert!(matches!(error(options().with_threads(0)), SolverError::Threads { threads: 0, .. }));
    assert!(matches!(
        error(options().with_memory(10)),
        SolverError::TooLittleMemory { asked: 10, .. }
    ));
    assert!(matches!(error(options().with_memory(u64::MAX)), SolverError::TooMuchMemory { .. }));
}
