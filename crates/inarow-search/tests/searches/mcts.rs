//! Monte Carlo tree search, and its trace.

use inarow_search::numbers::Numbers;
use inarow_search::trace::{Action, Language, Viewpoint};
use inarow_search::{Game, Limits, NoEvaluation, Search, Stop, Tuning};

use crate::kalah::Kalah;
use crate::nim::Nim;

fn with(playouts: u64, seed: u64) -> Search<NoEvaluation> {
    Search::new(NoEvaluation).with_tuning(Tuning {
        playouts: Some(playouts),
        seed,
        ..Tuning::DEFAULT
    })
}

#[test]
fn it_finds_the_winning_move_and_still_proves_nothing() {
    for (seed, heaps) in [[0, 0, 3], [1, 2, 2], [1, 3, 4], [0, 2, 5]].into_iter().enumerate() {
        let report = with(5000, seed as u64).mcts(&Nim(heaps));
        let Nim([a, b, c]) = Nim(heaps).after(report.best.unwrap());
        assert_eq!(a ^ b ^ c, 0, "{heaps:?}");
        assert!(report.score.is_estimate() && report.score.real() > 0.5);
        assert_eq!((report.outcome, report.stop, report.leaves), (None, None, 5000));
    }
}

#[test]
fn an_extra_turn_stays_with_its_player() {
    let game = Kalah::<2>::new(2);
    let value = |mv| {
        let next = game.after(mv);
        let outcome = Search::new(NoEvaluation).alphabeta(&next).outcome.unwrap();
        if next.mover() == game.mover() { outcome } else { -outcome }
    };
    assert_eq!(with(2000, 0).mcts(&game).best.map(value), game.moves().map(value).max());
}

#[test]
fn the_mean_nears_the_value_for_min_and_for_chance() {
    for (text, best, value) in [
        ("min(max(30, 120), max(20, 90))", 1, -90.0),
        ("max(chance(0.9: 0, 0.1: 10), chance(0.8: 5, 0.2: -5))", 1, 3.0),
    ] {
        let report = with(20_000, 0).mcts(&text.parse::<Numbers>().unwrap());
        assert_eq!(report.best, Some(best));
        assert!((report.score.real() / value - 1.0).abs() < 0.05, "{}", report.score);
    }
}

#[test]
fn a_seed_names_the_playouts_and_limits_end_them() {
    let game = Nim([3, 4, 5]);
    let nodes = |seed| with(100, seed).mcts(&game).nodes;
    assert!(nodes(1) == nodes(1) && nodes(1) != nodes(2));
    let within = |limits| Search::new(NoEvaluation).with_limits(limits).mcts(&game);
    let (usual, long) =
        (within(Limits::none().with_depth(2)), within(Limits::none().with_nodes(30_000)));
    assert_eq!((usual.leaves, usual.depth), (1000, 2));
    assert_eq!((long.nodes, long.stop), (30_000, Some(Stop::Nodes)));
    assert!(within(Limits::none().with_nodes(1)).best.is_some());
}

#[test]
fn its_trace_has_the_four_phases_and_the_visits_of_the_real_search() {
    let game = Nim([2, 3, 4]);
    for most in [12, 500] {
        let trace = with(60, 3).trace(most, |search| search.mcts(&game));
        assert_eq!(trace.report.line, with(60, 3).mcts(&game).line);
        let actions: Vec<_> = trace.steps[..4].iter().map(|step| step.action).collect();
        use Action::{Backpropagate, Expand, Select, Simulate};
        assert!(matches!(actions[..], [Select(None), Expand, Simulate(..), Backpropagate(_)]));
        let visits = |id: &usize| trace.nodes[*id].visits.unwrap().count;
        assert_eq!([visits(&0), trace.nodes[0].children.iter().map(visits).sum()], [60; 2]);
        let chosen = trace.nodes[1..].iter().find(|node| node.chosen).unwrap();
        assert_eq!(chosen.value.unwrap().1, trace.report.score);
        let result = trace.narrate(None, Language::ENGLISH);
        assert_eq!(result.contains("only the first 11 playouts"), most == 12, "{result}");
        let mut view = Viewpoint::default();
        view.step = Some(7);
        assert!(trace.picture(&view).svg.contains(">2 visits<"));
    }
}
