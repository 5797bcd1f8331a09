use std::sync::Arc;

use super::{Arena, Opponent, Sampler, all_positions};
use crate::{Limits, Outcome, Position, Query, Rules, Side, Solver, SolverOptions};

fn solver(rules: Rules, threads: usize) -> Arc<Solver> {
    let options = SolverOptions::default().with_threads(threads).with_memory(1 << 20);
    Arc::new(Solver::new(rules, &options).unwrap())
}

fn opponent(name: &str, rules: Rules, threads: usize) -> Opponent {
    Opponent { spec: name.parse().unwrap(), solver: solver(rules, threads) }
}

#[test]
fn tictactoe_has_its_known_numbers_of_positions() {
    let count = |mirrors, most| all_positions(Rules::TICTACTOE, mirrors, most).map(|it| it.len());
    assert_eq!([count(true, 5478), count(false, 5478)], [Some(5478), Some(765)]);
    assert_eq!(count(true, 5477), None);
}

#[test]
fn the_seed_decides_an_opponents_moves_and_the_threads_do_not() {
    let boards = [Position::new(Rules::CONNECT4); 600];
    for name in ["level1", "level2.5"] {
        let moves = |threads, seed| {
            opponent(name, Rules::CONNECT4, threads).choose(&boards, seed, &Limits::none())
        };
        assert_eq!(moves(1, 7), moves(2, 7));
        assert_ne!(moves(1, 7), moves(1, 8));
    }
}

#[test]
fn an_illegal_move_loses_and_the_next_step_begins_a_new_game() {
    let limits = Limits::none();
    let mut arena = Arena::new(Rules::CONNECT4, Some(Side::O), 2);
    let opponent = opponent("level2", Rules::CONNECT4, 1);
    let reply = &mut |boards: &[Position], seed| opponent.choose(boards, seed, &limits);
    arena.reset(&[true; 2], 1, reply);
    let seen = |arena: &Arena| -> Vec<_> {
        arena.episodes.iter().map(|game| (game.position.stones(), game.outcome)).collect()
    };
    arena.step(&[0, 7], reply);
    assert_eq!(seen(&arena), [(3, None), (1, Some(Outcome::Loss))]);
    arena.step(&[0, 0], reply);
    assert_eq!(seen(&arena), [(5, None), (1, None)]);
}

#[test]
fn critical_examples_are_some_of_all() {
    let solver = solver(Rules::CONNECT4.with_size(5, 4).unwrap(), 1);
    let positions = |only_critical| -> Vec<Position> {
        let sampler =
            Sampler { solver: solver.clone(), seed: 1, query: Query::weak(), only_critical };
        (0..10).flat_map(|game| sampler.examples(game)).map(|(position, _)| position).collect()
    };
    let (critical, all) = (positions(true), positions(false));
    assert!(critical.len() > 10 && critical.len() < all.len());
    assert!(critical.iter().all(|position| all.contains(position)));
}
