use inarow_search::{Game, Keyed, Search};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rustc_hash::FxHashSet;

use super::count::Counter;
use super::*;
use crate::{Limits, Outcome, Position, Record, Rule, Rules, Side, Stop};

pub(super) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(super) fn at(rules: Rules, text: &str) -> Position {
    *Record::parse(rules, text).unwrap().position()
}

pub(super) fn depth(plies: u32) -> Limits {
    Limits::none().with_depth(plies)
}

/// Positions of random games on boards with sides up to `side`.
pub(super) fn positions(side: usize, win: usize) -> impl Strategy<Value = Position> {
    let picks = prop::collection::vec(any::<usize>(), 0..side * side / 2);
    (1..=side, 1..=side, 2..=win, any::<bool>(), picks).prop_map(
        |(width, height, win, gravity, picks)| {
            let mut position = Position::new(Rules::new(width, height, win, gravity).unwrap());
            for pick in picks {
                let quiet = |&cell: &crate::Cell| pick % 16 == 0 || !position.after(cell).is_over();
                let moves: Vec<_> = position.moves().filter(quiet).collect();
                if !moves.is_empty() {
                    position.play(moves[pick / 16 % moves.len()]);
                }
            }
            position
        },
    )
}

pub(super) fn simple(algorithm: Algorithm) -> Searcher<'static> {
    Searcher { scoring: Scoring::Simple, ..Searcher::new(algorithm) }
}

#[test]
fn the_figures_of_the_empty_3x3_board() {
    let cost = |algorithm| {
        let report = simple(algorithm).search(&Position::new(Rules::TICTACTOE), &Limits::none());
        assert_eq!((report.outcome, report.score.number()), (Some(Outcome::Draw), 0));
        (report.nodes, report.leaves)
    };
    assert_eq!(cost(Algorithm::Minimax), (549_946, 255_168));
    assert_eq!(cost(Algorithm::AlphaBeta), (18_297, 7330));
    assert!(cost(Algorithm::Table).0 < 1500);
}

#[test]
fn deepening_visits_a_fixed_number_of_nodes() {
    let report =
        Searcher::new(Algorithm::Deepening).search(&at(Rules::CONNECT4, "4453"), &depth(9));
    assert_eq!((report.nodes, report.leaves), (48_121, 28_336));
}

#[test]
fn simple_scoring_dawdles_and_distance_scoring_wins_at_once() {
    let position = at(Rules::TICTACTOE, ".x./.o./oxx");
    let play = |searcher: Searcher| {
        let report = searcher.search(&position, &Limits::none());
        (report.best.unwrap().to_string(), report.score.number(), report.plies)
    };
    assert_eq!(play(simple(Algorithm::Minimax)), ("a3".to_owned(), 1, None));
    for &algorithm in Algorithm::ALL.iter().filter(|it| !it.samples()) {
        assert_eq!(play(Searcher::new(algorithm)), ("c3".to_owned(), 999_999, Some(1)));
    }
}

#[test]
fn simple_scoring_gives_up_and_distance_scoring_blocks() {
    let position = at(Rules::TICTACTOE, ".../..o/.xx");
    let play =
        |searcher: Searcher| searcher.search(&position, &Limits::none()).best.unwrap().to_string();
    assert_eq!(play(simple(Algorithm::AlphaBeta)), "a3");
    assert_eq!(play(Searcher::new(Algorithm::AlphaBeta)), "a1");
}

#[test]
fn a_beam_on_7x6_has_49_leaves_and_then_147_a_round() {
    let searcher = Searcher { evaluation: Evaluation::Lines, ..Searcher::new(Algorithm::Beam) };
    let leaves = |plies| searcher.search(&Position::new(Rules::CONNECT4), &depth(plies)).leaves;
    assert_eq!([2, 4, 6].map(leaves), [49, 49 + 147, 49 + 2 * 147]);
    assert!((4..21).all(|rounds| leaves(2 * rounds) <= 49 + 147 * u64::from(rounds - 1)));
}

#[test]
fn a_search_that_cannot_finish_deepens_within_its_limit() {
    let position = at(Rules::CONNECT4, "71727");
    for &algorithm in Algorithm::ALL {
        let report = Searcher::new(algorithm).search(&position, &Limits::none().with_nodes(5000));
        assert_eq!(report.best.unwrap().column(), 6, "{algorithm}");
        assert!(report.nodes <= 5000 && report.depth >= 3);
    }
    // This one is tried in full first.
    let report = Searcher::new(Algorithm::Minimax)
        .search(&at(Rules::TICTACTOE, "a1b2b1"), &Limits::none().with_nodes(800));
    assert_eq!(
        (report.best.unwrap().to_string(), report.nodes, report.stop),
        ("c1".to_owned(), 800, Some(Stop::Nodes))
    );
}

#[test]
fn only_a_search_without_an_end_in_sight_is_endless() {
    let endless = |algorithm, rules, limits| {
        Searcher::new(algorithm).is_endless(&Position::new(rules), &limits)
    };
    assert!(endless(Algorithm::Minimax, Rules::CONNECT4, Limits::none()));
    assert!(endless(Algorithm::Minimax, Rules::CONNECT4, depth(20)));
    assert!(endless(Algorithm::Table, Rules::GOMOKU, Limits::none()));
    assert!(!endless(Algorithm::Minimax, Rules::CONNECT4, depth(8)));
    assert!(!endless(Algorithm::Minimax, Rules::CONNECT4, Limits::none().with_nodes(9)));
    assert!(!endless(Algorithm::Minimax, Rules::TICTACTOE, Limits::none()));
    assert!(!endless(Algorithm::Beam, Rules::GOMOKU, Limits::none()));
}

#[test]
fn the_cost_of_an_unfinished_search_is_estimated() {
    let (start, limits) = (Position::new(Rules::TICTACTOE), Limits::none().with_nodes(10_000));
    let whole = |it: Searcher| it.whole_nodes(&start, &limits, &it.run(&start, &limits));
    let error = |algorithm, truth: f64| (whole(simple(algorithm)).unwrap().0 - truth.log10()).abs();
    assert!(
        error(Algorithm::Minimax, 549_946.0) < 0.05 && error(Algorithm::AlphaBeta, 18_297.0) < 0.5
    );
    assert_eq!(whole(simple(Algorithm::Table)), None);
}

#[test]
fn of_equal_moves_every_search_keeps_the_first_in_the_order_given() {
    let position = at(Rules::TICTACTOE, "b2");
    let mut moves: Vec<_> = position.moves().collect();
    moves.reverse();
    for &algorithm in Algorithm::ALL.iter().filter(|it| !it.samples()) {
        let searcher = Searcher {
            root_order: &moves,
            evaluation: Evaluation::None,
            ..Searcher::new(algorithm)
        };
        assert_eq!(searcher.search(&position, &depth(2)).best, Some(moves[0]), "{algorithm}");
    }
}

#[test]
fn magnitudes_round_to_one_digit() {
    let texts = [1.0, 9.4, 9.6, 149.0, 5e300].map(|number| Magnitude::of(number).to_string());
    assert_eq!(texts, ["1e0", "9e0", "1e1", "1e2", "5e300"]);
}

#[test]
fn counts_of_empty_boards() {
    let known = [
        (Rules::new(3, 3, 3, false), [255_168, 131_184, 77_904, 46_080], 5478),
        (Rules::new(4, 3, 3, false), [151_188_768, 79_797_600, 56_875_968, 14_515_200], 111_973),
        (Rules::new(4, 4, 4, true), [47_982_540, 8_768_620, 8_543_744, 30_670_176], 161_029),
    ];
    for (rules, games, positions) in known {
        let total = count(&Position::new(rules.unwrap()), &Limits::none(), 1 << 26).unwrap().total;
        assert_eq!(
            ([total.games, total.first_wins, total.second_wins, total.draws], total.positions),
            (games, positions)
        );
    }
}

#[test]
fn a_count_that_stops_covers_whole_plies_and_says_so() {
    let by_ply = |rules, limits| {
        let counts = count(&Position::new(rules), &limits, 1 << 26).unwrap();
        (counts.plies.iter().map(|ply| ply.positions).collect::<Vec<_>>(), counts.stop)
    };
    assert_eq!(
        by_ply(Rules::CONNECT4, depth(6)),
        (vec![1, 7, 49, 238, 1120, 4263, 16_422], Some(Stop::Depth))
    );
    assert_eq!(
        by_ply(Rules::CONNECT4, Limits::none().with_nodes(500)),
        (vec![1, 7, 49, 238], Some(Stop::Nodes))
    );
    assert_eq!(by_ply(Rules::GOMOKU, depth(2)).0, [1, 225, 225 * 224]);
    assert_eq!(by_ply(Rules::GOMOKU.with_size(26, 26).unwrap(), depth(1)).0, [1, 676]);
}

#[test]
fn a_count_is_refused_rather_than_wrong() {
    let error = count(&Position::new(Rules::CONNECT4), &Limits::none(), 1 << 20).unwrap_err();
    assert!(matches!(error, CountError::Memory { ply: 7, .. }), "{error}");
    let start = Position::new(Rules::TICTACTOE);
    let counted = |ways| Counter::new(&start, &Limits::none(), 1 << 20).count::<2>(ways);
    assert!(counted(u128::MAX / 255_168).is_ok());
    assert!(matches!(counted(u128::MAX / 255_168 + 1), Err(CountError::Overflow)));
    assert!(matches!(counted(u128::MAX / 2), Err(CountError::Overflow)));
}

/// Walks through every game of up to `plies` moves: x's wins, o's wins and the draws.
fn enumerate(position: Position, plies: u32, ends: &mut [u128; 3], seen: &mut FxHashSet<Position>) {
    seen.insert(position);
    if position.is_over() {
        ends[position.winner().map_or(2, |side: Side| side as usize)] += 1;
    } else if plies > 0 {
        position.moves().for_each(|cell| enumerate(position.after(cell), plies - 1, ends, seen));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_count_equals_an_enumeration(position in positions(4, 4)) {
        let plies = if position.moves().count() > 7 { 3 } else { 7 };
        let (mut ends, mut seen) = Default::default();
        enumerate(position, plies, &mut ends, &mut seen);
        let total = count(&position, &depth(plies), 1 << 26).unwrap().total;
        prop_assert_eq!([total.first_wins, total.second_wins, total.draws], ends);
        prop_assert_eq!(total.positions, seen.len() as u64);
    }

    #[test]
    fn pruning_keeps_the_value_under_every_evaluation(position in positions(5, 4), plies in 0..7_u32, is_simple: bool, kind in 0..4_usize) {
        let plies = if position.moves().count() > 6 { plies.min(3) } else { plies };
        let evaluation = |position: &Position| match Evaluation::ALL.get(kind) {
            Some(evaluation) => inarow_search::Evaluate::evaluate(evaluation, position),
            None => (position.key()[0] % 41) as i32 - 20,
        };
        let scoring = if is_simple { Scoring::Simple } else { Scoring::Distance };
        let mut search = Search::new(evaluation).with_scoring(scoring).with_limits(depth(plies));
        let minimax = search.minimax(&position);
        for report in [search.alphabeta(&position), search.table(&position)] {
            prop_assert_eq!((report.score.score(), &report.line), (minimax.score.score(), &minimax.line));
        }
        prop_assert_eq!(search.deepening(&position).score.score(), minimax.score.score());
    }
}

#[test]
fn the_5478_positions_of_3x3_have_765_keys() {
    let mut seen = FxHashSet::default();
    enumerate(Position::new(Rules::TICTACTOE), 9, &mut [0; 3], &mut seen);
    let keys: FxHashSet<_> = seen.iter().map(Keyed::key).collect();
    assert_eq!((seen.len(), keys.len()), (5478, 765));
}

/// Crowded boards under each of the other rules, with overlines and forbidden cells close at hand.
pub(super) fn ruled_positions() -> impl Strategy<Value = Position> {
    (any::<bool>(), prop::collection::vec(any::<usize>(), 14..34)).prop_map(|(is_renju, picks)| {
        let (win, rule) = if is_renju { (5, Rule::Renju) } else { (4, Rule::Standard) };
        let rules = Rules::new(6, 6, win, false).unwrap().with_rule(rule).unwrap();
        picks.into_iter().fold(Position::new(rules), |position, pick| {
            // x keeps to the middle and o to the rim, so that x gets long lines.
            let is_rim = |cell: &crate::Cell| cell.row().is_multiple_of(5);
            let mut moves: Vec<_> =
                position.moves().filter(|&it| !position.after(it).is_over()).collect();
            moves.sort_by_key(|cell| is_rim(cell) == (position.to_move() == Side::X));
            moves.get(pick % 9 % moves.len().max(1)).map_or(position, |&cell| position.after(cell))
        })
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn searches_and_counts_keep_to_the_rule(position in ruled_positions()) {
        let minimax = Searcher::new(Algorithm::Minimax).search(&position, &depth(3));
        for algorithm in [Algorithm::AlphaBeta, Algorithm::Table, Algorithm::Deepening] {
            let report = Searcher::new(algorithm).search(&position, &depth(3));
            prop_assert_eq!(report.score.score(), minimax.score.score());
            prop_assert!(report.best.is_none_or(|cell| position.check(cell).is_ok()));
        }
        let (mut ends, mut seen) = Default::default();
        enumerate(position, 3, &mut ends, &mut seen);
        let total = count(&position, &depth(3), 1 << 26).unwrap().total;
        prop_assert_eq!(([total.first_wins, total.second_wins, total.draws], total.positions), (ends, seen.len() as u64));
    }
}

#[test]
fn a_forbidden_move_is_a_win_for_the_side_to_move() {
    let lost = at(Rules::GOMOKU.with_rule(Rule::Renju).unwrap(), "f9a1g9a3h10a5h11a7h9");
    let report = Searcher::default().search(&lost, &depth(2));
    assert_eq!((report.outcome, report.best), (Some(Outcome::Win), None));
    assert!(Evaluation::Lines.explain(&Weights::DEFAULT, &lost).score > 0);
    assert_eq!(count(&lost, &Limits::none(), 1 << 26).unwrap().total.second_wins, 1);
}

#[test]
fn the_table_keeps_mirror_images_apart_for_a_lopsided_evaluation() {
    struct Lopsided;
    impl inarow_search::Evaluate<Position> for Lopsided {
        fn evaluate(&self, position: &Position) -> i32 {
            (position.oriented_key()[0] % 101) as i32 - 50
        }

        fn is_symmetric(&self) -> bool {
            false
        }
    }
    for plies in 2..6 {
        let score = |&algorithm: &Algorithm| {
            let searcher = Searcher { own: Some(&Lopsided), ..Searcher::new(algorithm) };
            searcher.search(&Position::new(Rules::TICTACTOE), &depth(plies)).score
        };
        assert!(Algorithm::ALL[1..4].iter().map(score).all(|it| it == score(&Algorithm::Minimax)));
    }
}
