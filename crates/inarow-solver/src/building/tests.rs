use std::collections::HashSet;

use inarow_search::{Cancel, Game, Limits, Outcome, Stop};

use super::{Builder, likely};
use crate::book::format::{self, Entry};
use crate::book::{Book, key};
use crate::error::BookError;
use crate::testing::Minimax;
use crate::{
    Position, Query, Record, Rule, Rules, Side, Solver, SolverError, SolverOptions, Verdict,
};

fn small() -> Rules {
    Rules::new(4, 3, 3, true).unwrap()
}

fn connect4(moves: &str) -> Position {
    Record::parse(Rules::CONNECT4, moves).unwrap().position().to_owned()
}

fn placed(width: usize, height: usize, win: usize, rule: Rule) -> Rules {
    Rules::new(width, height, win, false).unwrap().with_rule(rule).unwrap()
}

fn solver(rules: Rules) -> Solver {
    Solver::new(
        rules,
        &SolverOptions::default().with_threads(2).with_memory(1 << 18).without_book(),
    )
    .unwrap()
}

fn build(mut builder: Builder, rules: Rules) -> Book {
    builder.solve(&solver(rules), &Limits::none(), |_, _| {}).unwrap();
    builder.finish().unwrap()
}

fn book(rules: Rules, plies: usize) -> Book {
    build(Builder::new(rules, plies).unwrap(), rules)
}

#[test]
fn every_entry_equals_minimax_in_every_orientation() {
    let games = [
        (small(), 5),
        (Rules::new(1, 1, 2, true).unwrap(), 3),
        (Rules::TICTACTOE, 4),
        (Rules::TICTACTOE, 20),
        (Rules::new(4, 2, 3, false).unwrap(), 3),
        (placed(5, 2, 3, Rule::Standard), 3),
        (placed(7, 1, 5, Rule::Renju), 5),
    ];
    for (rules, plies) in games {
        let builder = Builder::new(rules, plies).unwrap().with_deeper(20).with_likely(20).unwrap();
        let book = build(builder, rules);
        let mut minimax = Minimax::default();
        minimax.score(&Position::new(rules));
        let positions: Vec<Position> = minimax.solved().map(|(position, _)| *position).collect();
        for position in positions {
            let found = book.look_up(&position);
            assert!(found.is_some() || position.stones() > plies, "{position:?}");
            if let Some((verdict, best)) = found {
                assert_eq!(verdict, minimax.verdict(&position));
                assert_eq!(verdict, minimax.verdict(&position.after(best)).for_previous_move());
            }
        }
    }
}

#[test]
fn deeper_positions_are_added_up_to_their_number() {
    let deeper = build(Builder::new(small(), 2).unwrap().with_deeper(30), small());
    assert_eq!(deeper.positions(), book(small(), 2).positions() + 30);
}

#[test]
fn the_likeliest_positions_are_those_that_most_orders_of_moves_reach() {
    let rules = Rules::CONNECT4;
    let builder = Builder::new(rules, 2).unwrap();
    let last: Vec<_> = builder.pending().map(|it| key::encode(&it).unwrap().0).collect();
    let likeliest = likely::likeliest(rules, &last, 400).unwrap();
    let chance = |moves| {
        let key = key::encode(&connect4(moves)).unwrap().0;
        likeliest.iter().find(|it| it.0 == key).map(|it| (it.1 * 2401.0).round())
    };
    // Of the 2,401 games of four moves, so many pass through a position or its mirror image.
    let chances = ["123", "121", "444", "1234", "1111"].map(chance);
    assert_eq!(chances, [Some(28.0), Some(14.0), Some(7.0), Some(8.0), None]);
}

#[test]
fn of_the_likely_positions_the_costliest_are_taken_in_also_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        let builder = Builder::new(small(), 0).unwrap().with_likely(2).unwrap();
        builder.with_journal(folder.path().join("journal")).unwrap()
    };
    let (mut builder, solver) = (open(), solver(small()));
    let add = |builder: &mut Builder, position: &Position, nodes| {
        let solution = solver.solve(position, &Query::exact());
        builder.add(position, solution.verdict, solution.best.unwrap(), nodes).unwrap();
    };
    add(&mut builder, &Position::new(small()), 1);
    let candidates: Vec<Position> = builder.pending().collect();
    for (index, position) in candidates.iter().enumerate() {
        add(&mut builder, position, if index % 4 == 1 { u64::MAX } else { 1 });
    }
    drop(builder);
    let book = open().finish().unwrap();
    let taken = (0..candidates.len()).filter(|&index| book.look_up(&candidates[index]).is_some());
    assert_eq!((candidates.len(), taken.collect()), (6, vec![1, 5]));
}

#[test]
fn an_analysis_at_the_edge_of_a_book_equals_minimax_and_searches_less() {
    for rules in [small(), Rules::new(4, 4, 4, true).unwrap(), Rules::TICTACTOE] {
        let options = SolverOptions::default().with_threads(1).with_memory(1 << 18);
        let options = [options.clone().with_book(book(rules, 2)), options];
        let (mut minimax, mut nodes) = (Minimax::default(), [0, 0]);
        for position in Builder::new(rules, 2).unwrap().pending() {
            for (options, nodes) in options.iter().zip(&mut nodes) {
                let solver = Solver::new(rules, options).unwrap();
                let analysis = solver.analyze(&position, &Query::exact());
                for (cell, verdict) in analysis.moves {
                    assert_eq!(verdict, minimax.verdict(&position.after(cell)).for_previous_move());
                }
                *nodes += analysis.nodes;
            }
        }
        assert!(nodes[0] < nodes[1], "{rules}: {nodes:?}");
    }
}

#[test]
fn a_solver_with_a_book_searches_nothing_and_refuses_another_game() {
    let options = SolverOptions::default().with_book(book(small(), 2));
    let analysis =
        Solver::new(small(), &options).unwrap().analyze(&Position::new(small()), &Query::exact());
    let searched = solver(small()).analyze(&Position::new(small()), &Query::exact());
    assert_eq!((analysis.nodes, analysis.moves), (0, searched.moves));
    let error = Solver::new(Rules::TICTACTOE, &options).unwrap_err();
    assert!(matches!(error, SolverError::Book(BookError::OtherGame { .. })));
}

#[test]
fn any_change_to_the_file_is_refused() {
    let bytes = book(small(), 2).as_bytes().to_vec();
    assert_eq!(Book::from_bytes(bytes.clone()).unwrap().as_bytes(), bytes);
    for index in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[index] ^= 4;
        let error = Book::from_bytes(changed).unwrap_err();
        match index {
            0..8 => assert!(matches!(error, BookError::NotABook)),
            8..10 => assert!(matches!(error, BookError::BookVersion { .. })),
            _ => assert!(matches!(error, BookError::Damaged { .. })),
        }
        assert!(Book::from_bytes(bytes[..index].to_vec()).is_err());
    }
}

#[test]
fn check_finds_a_wrong_score_and_a_wrong_move() {
    let good = book(Rules::TICTACTOE, 2);
    let wrong = |book: &Book| {
        book.check(&solver(Rules::TICTACTOE), 1000, 0, &Limits::none(), || {}).unwrap().len()
    };
    assert_eq!(wrong(&good), 0);
    let spoiled = |spoil: fn(Entry) -> Entry| {
        Book::from_entries(
            Rules::TICTACTOE,
            2,
            (0..good.positions()).map(|index| spoil(good.entry(index))),
        )
    };
    assert_eq!(
        wrong(&spoiled(|entry| Entry { score: entry.score + 1, ..entry })),
        good.positions()
    );
    assert!(wrong(&spoiled(|entry| Entry { best: crate::Cell::new(1, 0), ..entry })) > 0);
}

#[test]
fn a_build_resumes_from_a_journal_cut_at_any_byte() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let open = || Builder::new(small(), 2).unwrap().with_journal(&path).unwrap();
    let all = open().pending().len();
    let whole = build(open(), small());
    let journal = std::fs::read(&path).unwrap();
    for length in 0..=journal.len() {
        std::fs::write(&path, &journal[..length]).unwrap();
        assert_eq!(open().pending().len(), all - length.saturating_sub(format::HEADER_BYTES) / 28);
        assert_eq!(build(open(), small()).as_bytes(), whole.as_bytes());
        assert_eq!(open().pending().len(), 0);
    }
}

#[test]
fn a_journal_loses_only_its_damaged_record_and_serves_one_build_of_one_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let open = |rules| Builder::new(rules, 2).unwrap().with_journal(&path);
    build(open(small()).unwrap(), small());
    let mut journal = std::fs::read(&path).unwrap();
    journal[20] ^= 1;
    std::fs::write(&path, journal).unwrap();

    assert!(matches!(open(Rules::TICTACTOE), Err(BookError::OtherGame { .. })));
    assert!(matches!(Book::load(&path), Err(BookError::Unfinished)));
    let builder = open(small()).unwrap();
    assert_eq!(builder.pending().len(), 1);
    assert!(matches!(open(small()), Err(BookError::InUse)));
}

#[test]
fn no_book_comes_of_unproven_results() {
    let (mut builder, cancel) = (Builder::new(small(), 1).unwrap(), Cancel::new());
    cancel.cancel();
    let stopped = builder.solve(&solver(small()), &Limits::none().with_cancel(&cancel), |_, _| {});
    assert!(matches!(stopped, Err(BookError::Stopped { stop: Stop::Cancelled })));
    let position = builder.pending().next().unwrap();
    let cell = position.moves().next().unwrap();
    assert!(matches!(builder.add(&position, Verdict::UNKNOWN, cell, 0), Err(BookError::BadResult)));
    assert!(matches!(builder.finish(), Err(BookError::Missing { positions: 2 })));
}

/// Files that users have stored must open for ever, so these bytes never change.
#[test]
fn files_of_format_version_1_open() {
    let book = Book::from_bytes(include_bytes!("../book/fixtures/v1-tictactoe.book")).unwrap();
    assert_eq!((book.rules(), book.plies(), book.positions()), (Rules::TICTACTOE, 2, 16));
    let book = Book::from_bytes(include_bytes!("../book/fixtures/v1-connect4-4x3.book")).unwrap();
    assert_eq!(book.check(&solver(small()), 1000, 0, &Limits::none(), || {}).unwrap(), []);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    std::fs::write(&path, include_bytes!("../book/fixtures/v1-connect4-4x3.book.part")).unwrap();
    let builder = Builder::new(small(), 2).unwrap().with_journal(&path).unwrap();
    assert_eq!(builder.finish().unwrap().as_bytes(), book.as_bytes());
}

#[test]
fn books_and_journals_serve_only_their_own_rule() {
    let folder = tempfile::tempdir().unwrap();
    for &rule in Rule::ALL {
        let (rules, path) = (placed(6, 1, 5, rule), folder.path().join(rule.name()));
        let built = build(Builder::new(rules, 1).unwrap().with_journal(&path).unwrap(), rules);
        let book = Book::from_bytes(built.as_bytes().to_vec()).unwrap();
        assert_eq!((book.rules(), book.as_bytes()[8] == 1), (rules, rule == Rule::Freestyle));
        for &other in Rule::ALL.iter().filter(|&&other| other != rule) {
            let other = placed(6, 1, 5, other);
            assert_eq!(book.look_up(&Position::new(other)), None);
            assert!(Solver::new(other, &SolverOptions::default().with_book(book.clone())).is_err());
            let resumed = Builder::new(other, 1).unwrap().with_journal(&path);
            assert!(matches!(resumed, Err(BookError::OtherGame { .. })));
        }
        let o_begins = Position::from_columns(rules, Default::default(), Side::O, false);
        assert_eq!(book.look_up(&o_begins).is_some(), rule != Rule::Renju);
    }
}

#[test]
fn a_book_that_is_too_large_is_refused_without_listing_it() {
    assert!(matches!(
        super::size::estimate(Rules::GOMOKU, 4),
        Err(BookError::TooDeep { plies: 3 })
    ));
    assert!(matches!(
        super::size::estimate(Rules::CONNECT4, 42),
        Err(BookError::TooDeep { plies: 11..=15 })
    ));
    assert!(super::size::estimate(Rules::GOMOKU, 3).is_ok());
    let likely = Builder::new(Rules::CONNECT4, 0).unwrap().with_likely(usize::MAX);
    assert!(matches!(likely, Err(BookError::OutOfMemory { .. })));
    assert!(matches!(super::size::afford(usize::MAX / 2), Err(BookError::OutOfMemory { .. })));
}

fn built_in() -> Book {
    Book::built_in(Rules::CONNECT4).unwrap()
}

/// The counts are Markus Böck's: finished games included, mirror images counted separately.
#[test]
fn the_built_in_book_has_the_published_numbers_of_wins_draws_and_losses() {
    let book = built_in();
    let mut positions = HashSet::from([Position::new(Rules::CONNECT4)]);
    let mut counts = Vec::new();
    for _ in 1..=8 {
        let unfinished = positions.iter().filter(|it| !it.is_over());
        positions = unfinished.flat_map(|it| it.moves().map(|cell| it.after(cell))).collect();
        let outcome = |it: &Position| it.outcome().or_else(|| book.look_up(it)?.0.outcome());
        let count = |wanted| positions.iter().filter(|it| outcome(it) == Some(wanted)).count();
        counts.push([Outcome::Win, Outcome::Draw, Outcome::Loss].map(count));
    }
    assert_eq!(counts[3], [690, 200, 230]);
    assert_eq!(counts[5], [10_889, 1_943, 3_590]);
    assert_eq!(counts[7], [124_624, 14_676, 44_975]);
}

#[test]
fn the_built_in_book_answers_the_first_move_without_a_search() {
    let solver = Solver::new(Rules::CONNECT4, &SolverOptions::default()).unwrap();
    let start = Position::new(Rules::CONNECT4);
    let analysis = solver.analyze(&start, &Query::exact());
    let scores: Vec<_> = analysis.moves.iter().map(|it| it.1.pons_score(&start).unwrap()).collect();
    assert_eq!((scores, analysis.nodes), (vec![-2, -1, 0, 1, 0, -1, -2], 0));
    assert_eq!(solver.solve(&start, &Query::exact()).verdict, Verdict::win_in(41));
    assert!(built_in().as_bytes().len() <= 4_000_000);
}

#[test]
fn noted_scores_of_its_moves_settle_a_position_without_a_search() {
    let (book, solver) = (built_in(), solver(Rules::CONNECT4));
    let position = connect4("4");
    for child in position.moves().map(|cell| position.after(cell)) {
        solver.engine.note(&child, book.score(&child).unwrap().0);
    }
    // Short wins are looked for in the small tables, which have no notes.
    let query = Query::exact().with_limits(Limits::none().with_nodes(100_000));
    assert_eq!(solver.solve(&position, &query).verdict, Verdict::loss_in(40));
}

#[test]
fn analyses_around_the_deeper_positions_agree_with_a_search() {
    let with_book = Solver::new(Rules::CONNECT4, &SolverOptions::default()).unwrap();
    let without = Solver::new(Rules::CONNECT4, &SolverOptions::default().without_book()).unwrap();
    for moves in ["44444433", "4352443561", "71434452366", "123456711"] {
        let position = connect4(moves);
        let [found, searched] =
            [&with_book, &without].map(|it| it.analyze(&position, &Query::exact()).moves);
        assert_eq!(found, searched, "{moves}");
    }
}
