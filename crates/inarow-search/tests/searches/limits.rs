//! Limits and cancelling.

use std::time::Duration;

use inarow_search::{Cancel, Game, Limits, Outcome, Search, Stop};
use proptest::prelude::*;

use crate::nim::Nim;
use crate::{Track, all_searches, noise, seeded};

const HUGE: Nim = Nim([50, 60, 70]);

fn assert_all_stop(limits: Limits, stop: Stop) {
    for report in all_searches(&HUGE, limits) {
        assert_eq!((report.stop, report.outcome), (Some(stop), None));
        assert!(HUGE.moves().any(|mv| Some(mv) == report.best));
    }
}

#[test]
fn a_search_that_is_stopped_at_once_still_has_a_legal_move() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_all_stop(Limits::none().with_cancel(&cancel), Stop::Cancelled);
    assert_all_stop(Limits::none().with_time(Duration::ZERO), Stop::Time);
    assert_all_stop(Limits::none().with_nodes(0), Stop::Nodes);
    assert_all_stop(Limits::none().with_depth(0), Stop::Depth);
}

#[test]
fn a_running_search_is_cancelled() {
    let cancel = Cancel::new();
    let pull_the_plug = |_: &Nim| {
        cancel.cancel();
        0
    };
    let report = Search::new(pull_the_plug)
        .with_limits(Limits::none().with_cancel(&cancel))
        .deepening(&HUGE);
    assert_eq!(report.stop, Some(Stop::Cancelled));
    assert!(report.nodes < 1000);
}

#[test]
fn the_node_limit_is_exact() {
    for report in all_searches(&HUGE, Limits::none().with_nodes(1000)) {
        assert_eq!((report.nodes, report.stop), (1000, Some(Stop::Nodes)));
    }
}

#[test]
fn a_finished_game_is_reported_under_any_limit() {
    for report in all_searches(&Nim([0; 3]), Limits::none().with_nodes(0).with_depth(0)) {
        assert_eq!(
            (report.best, report.outcome, report.plies),
            (None, Some(Outcome::Loss), Some(0))
        );
        assert_eq!((report.nodes, report.leaves, report.stop), (1, 1, None));
    }
}

#[test]
fn deepening_reports_the_last_depth_that_it_finished() {
    let search = |limits| Search::new(noise::<Nim>).with_limits(limits).deepening(&Nim([5, 6, 7]));
    let whole = search(Limits::none().with_depth(3));
    let cut_short = search(Limits::none().with_nodes(whole.nodes + 5));
    assert_eq!((cut_short.score, cut_short.best), (whole.score, whole.best));
    assert_eq!(cut_short.depth, 3);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_a_stopped_search_claims_is_true(seed: u64, left in 0..14_u32, nodes in 0..80_u64) {
        let game = Track { seed, left };
        let truth = Search::new(noise::<Track>).minimax(&game);
        for report in all_searches(&game, Limits::none().with_nodes(nodes)) {
            prop_assert!(report.outcome.is_none() || report.outcome == truth.outcome);
            prop_assert!(report.plies.is_none() || report.plies == truth.plies);
            prop_assert!(report.score.is_estimate() || report.score == truth.score);
            prop_assert_eq!(report.best.is_none(), game.outcome().is_some());
        }
    }
}
