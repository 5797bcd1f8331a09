//! x wins each game in which it follows a shipped strategy, and in time.

use inarow_search::{Limits, Stop};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::testing::seeded;
use crate::{Query, Record, Solver, SolverOptions};

fn solver(rules: Rules) -> Solver {
    Solver::new(rules, &SolverOptions::default().with_threads(1).with_memory(16 << 20)).unwrap()
}

/// A move in the window that o is nearest to filling, which tries the zones hardest.
fn in_line(position: &Position) -> Option<Cell> {
    let count =
        |window: &[Cell], side| window.iter().filter(|&&it| position.at(it) == Some(side)).count();
    let open = position.rules().windows().filter(|window| count(window, Side::X) == 0);
    let mut cells = open.max_by_key(|window| count(window, Side::O))?.into_iter();
    cells.find(|&cell| position.check(cell).is_ok())
}

/// o blocks, and else mixes the defences that the strategy lists with moves of its own.
fn play(solver: &Solver, random: &mut rand_pcg::Pcg64) {
    let mut game = Record::from(Position::new(solver.rules()));
    let most = solver.opening(game.position()).unwrap().plies;
    let tastes = random.random_range(0..4)..5;
    while !game.position().is_over() {
        let position = *game.position();
        let opening = solver.opening(&position).unwrap_or_else(|| panic!("{:?}", game.moves()));
        assert!(position.stones() + opening.plies <= most, "{:?}", game.moves());
        let listed = opening.defences.iter().take(4).choose(random).map(|it| it.0);
        let to_a_stone = |cell: &Cell| {
            let stone = game.moves().choose(random).unwrap_or(cell);
            cell.column().abs_diff(stone.column()) + cell.row().abs_diff(stone.row())
        };
        let near = position.moves().min_by_key(to_a_stone);
        let any = position.moves().choose(random);
        let defence = [listed, listed, near, any, in_line(&position)]
            [random.random_range(tastes.clone())]
        .or(near);
        let block = position.winning_moves(Side::X).next();
        game.play(opening.best.or(block).or(defence).unwrap()).unwrap();
    }
    assert_eq!(game.position().winner(), Some(Side::X), "{:?}", game.moves());
}

#[test]
fn x_wins_by_each_strategy_against_any_defence() {
    let mut random = seeded(1);
    for rules in GAMES {
        let solver = solver(rules);
        (0..100).for_each(|_| play(&solver, &mut random));
    }
}

#[test]
fn nothing_is_said_once_x_has_left_the_strategy_or_without_books() {
    let after = |moves| *Record::parse(Rules::CONNECT4, moves).unwrap().position();
    assert!(solver(Rules::CONNECT4).opening(&after("41")).is_some());
    assert_eq!(solver(Rules::CONNECT4).opening(&after("14")), None);
    let afresh = Solver::new(Rules::CONNECT4, &SolverOptions::default().without_book()).unwrap();
    assert_eq!(afresh.opening(&after("41")), None);
}

#[test]
fn the_solver_takes_the_win_at_gomoku_with_a_bound_and_a_short_one_exactly() {
    let solver = solver(Rules::GOMOKU);
    let solve = |moves, query: Query| {
        solver.solve(Record::parse(Rules::GOMOKU, moves).unwrap().position(), &query)
    };
    let first = solve("", Query::exact());
    assert_eq!(
        (first.verdict.outcome(), first.best, first.stop),
        (Some(Outcome::Win), Some(Cell::new(7, 7)), Some(Stop::Nodes))
    );
    assert!(first.verdict.plies().is_none() && first.verdict.plies_at_most() < Some(50));
    let second = solve("h8", Query::weak());
    assert_eq!((second.verdict.outcome(), second.stop), (Some(Outcome::Loss), None));
    let start = Position::new(Rules::GOMOKU);
    assert!(solver.analyze(&start.after(Cell::new(7, 7)), &Query::exact()).stop.is_some());
    let few_nodes = Limits::none().with_nodes(100);
    assert_eq!(solve("h7", Query::weak().with_limits(few_nodes)).verdict.outcome(), None);
    // Against moves in the corners, a three soon settles it.
    let mut position = Position::new(Rules::GOMOKU);
    for (column, row) in [(0, 0), (14, 0), (0, 14)] {
        position.play(solver.solve(&position, &Query::weak()).best.unwrap());
        position.play(Cell::new(column, row));
    }
    assert!(solver.solve(&position, &Query::exact()).verdict.is_exact());
}
