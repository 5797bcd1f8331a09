//! Every exact search against minimax, and minimax against the theory of Nim.

use inarow_search::{Keyed, Limits, NoEvaluation, Outcome, Score, Scoring, Search, Worth};
use proptest::prelude::*;

use crate::nim::Nim;
use crate::{Track, noise, seeded};

fn settings() -> impl Strategy<Value = (Option<u32>, Scoring, usize)> {
    let scoring = prop_oneof![Just(Scoring::Simple), Just(Scoring::Distance)];
    (prop::option::of(0..9_u32), scoring, prop_oneof![Just(0), Just(600), Just(1 << 20)])
}

/// The score at the end of `line`, for the player at its start.
fn worth<G: Keyed>(game: &G, line: &[G::Move], scoring: Scoring) -> Score {
    let end = line.iter().fold(game.clone(), |game, &mv| {
        assert!(game.moves().any(|legal| legal == mv));
        game.after(mv)
    });
    let plies = line.len() as u32;
    let score = end.outcome().map_or(Score::estimate(noise(&end)), |end| scoring.score(end, plies));
    if plies.is_multiple_of(2) { score } else { -score }
}

fn check<G: Keyed>(game: &G, (depth, scoring, memory): (Option<u32>, Scoring, usize)) {
    let limits = depth.map_or(Limits::none(), |depth| Limits::none().with_depth(depth));
    let mut search = Search::new(noise::<G>).with_scoring(scoring).with_memory(memory);
    let truth = search.minimax(game);
    let mut search = search.with_limits(limits);
    let minimax = search.minimax(game);
    let (alphabeta, table, deepening) =
        (search.alphabeta(game), search.table(game), search.deepening(game));
    assert_eq!((&alphabeta.line, &table.line), (&minimax.line, &minimax.line));
    assert!(alphabeta.nodes <= minimax.nodes);
    for report in [&minimax, &alphabeta, &table, &deepening] {
        assert_eq!(report.score.score(), minimax.score.score());
        assert_eq!(report.score.is_estimate(), report.outcome.is_none());
        assert_eq!(worth(game, &report.line, scoring), report.score.score());
        assert!(report.outcome.is_none() && depth.is_some() || report.outcome == truth.outcome);
        assert!(
            scoring == Scoring::Simple || report.outcome.is_none() || report.plies == truth.plies
        );
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn exact_searches_agree_on_nim(heaps in [0..4_u8, 0..4_u8, 0..5_u8], settings in settings()) {
        check(&Nim(heaps), settings);
    }

    #[test]
    fn exact_searches_agree_on_random_games(seed: u64, left in 0..17_u32, settings in settings()) {
        check(&Track { seed, left }, settings);
    }
}

#[test]
fn nim_is_lost_exactly_where_the_heaps_cancel_out() {
    for heaps in (0..8 * 8 * 8).map(|n: u32| [n / 64, n / 8 % 8, n % 8].map(|heap| heap as u8)) {
        let report = Search::new(NoEvaluation).table(&Nim(heaps));
        let lost = heaps[0] ^ heaps[1] ^ heaps[2] == 0;
        assert_eq!(report.outcome, Some(if lost { Outcome::Loss } else { Outcome::Win }));
        assert_eq!(report.plies, Some(report.line.len() as u32));
    }
}

#[test]
fn a_win_on_the_last_ply_counts() {
    let report = Search::new(NoEvaluation)
        .with_limits(Limits::none().with_depth(1))
        .minimax(&Nim([0, 3, 0]));
    assert_eq!((report.best, report.score), (Some((1, 3)), Worth::Proven(Score::win_in(1))));
    assert_eq!((report.nodes, report.leaves), (4, 3));
}

#[test]
fn no_estimate_passes_for_a_win() {
    let boast = |_: &Nim| i32::MIN;
    let report =
        Search::new(boast).with_limits(Limits::none().with_depth(1)).alphabeta(&Nim([3, 4, 5]));
    assert_eq!((report.score.number(), report.outcome), (Score::MAX_ESTIMATE, None));
}

#[test]
fn a_table_keeps_its_entries_as_it_grows() {
    // There are 1,771 positions with up to 60 moves each, and the table starts with room for fewer.
    let limits = Limits::none().with_nodes(2 * 1771 * 60);
    let report = Search::new(NoEvaluation).with_limits(limits).table(&Nim([20; 3]));
    assert_eq!((report.outcome, report.stop), (Some(Outcome::Win), None));
}
