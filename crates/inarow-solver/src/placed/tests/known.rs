//! Published values, large boards, threads and limits.

use inarow_search::{Limits, Outcome, Stop};

use super::*;

fn weak_within(nodes: u64) -> Query {
    Query::weak().with_limits(Limits::none().with_nodes(nodes))
}

#[test]
fn proves_empty_boards_within_the_published_nodes_or_few() {
    for (width, height, win, outcome, nodes) in [
        (3, 3, 3, Outcome::Draw, 1_000),
        (4, 3, 3, Outcome::Win, 1_000),
        (4, 4, 3, Outcome::Win, 1_000),
        (4, 4, 4, Outcome::Draw, 1_000),
        (5, 5, 4, Outcome::Draw, 218_000),
        (6, 5, 4, Outcome::Win, 51_000),
        (6, 6, 4, Outcome::Win, 51_000),
        (7, 4, 4, Outcome::Draw, 600_000),
        (5, 5, 5, Outcome::Draw, 1_000),
        (6, 6, 5, Outcome::Draw, 1_000),
        (7, 7, 5, Outcome::Draw, 65_518),
        // A win that begins with no threat, and a draw by the potential.
        (15, 15, 4, Outcome::Win, 50_000),
        (26, 26, 12, Outcome::Draw, 1_000),
    ] {
        let rules = game(width, height, win);
        let solution = solver(rules).solve(&Position::new(rules), &weak_within(nodes));
        assert_eq!(solution.verdict.outcome(), Some(outcome), "{rules}");
    }
}

#[test]
fn takes_the_quickest_win_and_blocks_when_lost() {
    let (rules, exact) = (Rules::TICTACTOE, Query::exact());
    let win = solver(rules).solve(&played(rules, "b3 b2 b1 a1 c1"), &exact);
    assert_eq!((win.verdict, win.best), (Verdict::win_in(1), Some(Cell::new(2, 2))));
    let loss = solver(rules).solve(&played(rules, "b2 b3 a3"), &exact);
    assert_eq!((loss.verdict, loss.best), (Verdict::loss_in(4), Some(Cell::new(2, 0))));
}

#[test]
fn finds_short_wins_and_losses_on_large_boards() {
    for side in [15, 26] {
        let rules = game(side, side, 5);
        for (moves, verdict) in [
            ("h8 a1 i8 a3 j8 o1", Verdict::win_in(3)),
            ("h8 a1 i8 a3 j9 o1 j10 o3", Verdict::win_in(5)),
            ("h8 a1 i8 a3 j9 o1 j10 o3 j8", Verdict::loss_in(4)),
            // Two fours only put it off.
            ("h8 a1 i8 a2 j9 a3 j10 o3 j8", Verdict::loss_in(6)),
        ] {
            for (query, verdict) in [(Query::exact(), verdict), (Query::weak(), verdict.weak())] {
                let query = query.with_limits(Limits::none().with_nodes(20_000));
                let solution = solver(rules).solve(&played(rules, moves), &query);
                assert_eq!(solution.verdict, verdict, "{moves} on {side}");
            }
        }
    }
}

const LONG_ATTACK: &str = "h8 i6 i7 g11 e11 i10 e6 i11 k11 e8 f7 h11 g5 f5 e10";

#[test]
fn win_searches_find_a_win_that_holds_against_the_longest_defence() {
    let (solver, mut position) = (solver(Rules::GOMOKU), played(Rules::GOMOKU, LONG_ATTACK));
    let line = solver.solve(&position, &weak_within(100_000).with_line()).line;
    let attacker = position.to_move();
    line.into_iter().for_each(|cell| position.try_play(cell).unwrap());
    assert_eq!(position.winner(), Some(attacker));
}

#[test]
fn one_thread_repeats_itself() {
    let rules = game(7, 7, 5);
    let [first, second] =
        [(); 2].map(|()| solver(rules).solve(&Position::new(rules), &Query::weak()));
    assert_eq!((first.nodes, first.best), (second.nodes, second.best));
}

#[test]
fn helpers_and_other_callers_leave_the_answers_as_they_are() {
    let rules = game(7, 4, 4);
    let positions = ["", "a1", "b2", "a1 d2", "d2 a1"].map(|moves| played(rules, moves));
    let alone = solver(rules);
    let scores = positions.map(|position| score(&alone, &position));
    for (threads, bytes) in [(2, 16 << 20), (5, 256 << 10)] {
        let shared = solver_with(rules, Techniques::default(), bytes, threads);
        assert_eq!(score(&shared, &positions[0]), scores[0]);
        std::thread::scope(|scope| {
            let callers =
                positions.each_ref().map(|position| scope.spawn(|| score(&shared, position)));
            assert_eq!(callers.map(|caller| caller.join().unwrap()), scores);
        });
    }
}

#[test]
fn a_search_to_the_end_of_the_largest_board_takes_half_of_a_usual_stack() {
    let rules = game(26, 26, 7);
    let search = move || {
        let solver = solver_with(
            rules,
            Techniques::only(&[Technique::ForcedMoves, Technique::Table]),
            1 << 10,
            1,
        );
        let all = solver_with(rules, Techniques::without(&[Technique::WinSearches]), 1 << 10, 1);
        [solver, all].map(|solver| solver.solve(&Position::new(rules), &weak_within(4_000)).stop)
    };
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(search).unwrap();
    assert_eq!(thread.join().unwrap(), [Some(Stop::Nodes); 2]);
}
