//! Wins that take threes and quiet moves, under every rule.

use inarow_search::{Limits, Outcome};

use super::pruning::{wins, with_search};
use super::rules::{planted, ruled};
use super::*;
use crate::Record;

#[test]
fn a_proof_number_search_finds_only_wins_that_a_search_without_zones_confirms() {
    for (rules, empty) in [
        (game(6, 5, 4), 18),
        (ruled(7, 5, 4, Rule::Standard), 15),
        (ruled(9, 9, 5, Rule::Renju), 16),
    ] {
        let make = if rules.rule() == Rule::Freestyle { random_position } else { planted };
        let plain = Techniques::without(&[Technique::WinSearches, Technique::Zones]);
        let plain = solver_with(rules, plain, 16 << 20, 1);
        with_search(rules, |ask| {
            let (mut random, mut beyond_fours) = (seeded(5), 0);
            for position in (0..1200).filter_map(|_| make(rules, empty, &mut random)) {
                for attacking in [true, false] {
                    let pn = Question { attacking, moves: 6, style: Style::ProofNumber };
                    if ask(&position, Question { style: Style::Direct, ..pn }).0.win.is_some() {
                        continue;
                    }
                    let Some(moves) = ask(&position, pn).0.win else { continue };
                    let claim = Question { moves, ..pn };
                    assert!(wins(&position, score(&plain, &position), claim), "{position:?}");
                    beyond_fours += 1;
                }
            }
            assert!(beyond_fours >= 5, "{beyond_fours} wins on {rules}");
        });
    }
}

fn outcome(rule: Rule, moves: &str) -> Option<Outcome> {
    let rules = Rules::GOMOKU.with_rule(rule).unwrap();
    let query = Query::weak().with_limits(Limits::none().with_nodes(100_000));
    solver(rules).solve(Record::parse(rules, moves).unwrap().position(), &query).verdict.outcome()
}

#[test]
fn proves_a_long_win_on_an_open_board() {
    assert_eq!(outcome(Rule::Freestyle, "h7j9g11k8g8i10h11f9"), Some(Outcome::Win));
}

#[test]
fn a_proof_number_search_blocks_the_defenders_threes_and_goes_on() {
    for moves in ["j8k7g5h11h7e6e5g11g8", "e10j9f9g11g6i6g10f10f11", "f8j8h7e6h6f11i8j10k8f10k6"] {
        assert_eq!(outcome(Rule::Freestyle, moves), Some(Outcome::Loss), "{moves}");
    }
}

#[test]
fn fours_of_either_side_are_looked_for_first() {
    for (moves, outcome, nodes) in [
        ("h8a1i8a3j8o1", Outcome::Win, 2),
        ("g6h8e6j11e8k5j9i8i7i10k8j10f5e7g10f8j7g8e5k9", Outcome::Loss, 20),
    ] {
        let record = Record::parse(Rules::GOMOKU, moves).unwrap();
        let solution = solver(Rules::GOMOKU).solve(record.position(), &Query::weak());
        assert_eq!(solution.verdict.outcome(), Some(outcome), "{moves}");
        assert!(solution.nodes <= nodes, "{moves} took {} nodes", solution.nodes);
    }
}

#[test]
fn o_wins_with_a_four_whose_block_is_forbidden() {
    // o's four on the ninth rank can only be blocked on h9, a double three of x.
    let moves = "f7i9g8j9h10k9h11a1l9";
    assert_eq!(outcome(Rule::Renju, moves), Some(Outcome::Win));
    let rules = Rules::GOMOKU.with_rule(Rule::Renju).unwrap();
    let position = *Record::parse(rules, moves).unwrap().position();
    let solution = solver(rules).solve(&position, &Query::exact());
    assert_eq!((solution.verdict, solution.best), (Verdict::win_in(3), Some(Cell::new(6, 8))));
}

#[test]
fn a_proof_number_search_that_has_to_forget_still_finds_its_win() {
    let position = played(Rules::GOMOKU, "h7 j9 g11 k8 g8 i10 h11 f9");
    let solver = solver_with(Rules::GOMOKU, Techniques::default(), 2 << 20, 1);
    let query = Query::weak().with_limits(Limits::none().with_nodes(1_000_000));
    assert_eq!(solver.solve(&position, &query).verdict.outcome(), Some(Outcome::Win));
}

#[test]
fn the_first_proof_can_keep_its_length() {
    let position = played(Rules::GOMOKU, "h8 a1 i8 a3 j9 o1 j10 o3");
    let [weak, bounded] = [Query::weak(), Query::weak().with_length()]
        .map(|query| solver(Rules::GOMOKU).solve(&position, &query));
    assert_eq!((weak.nodes, weak.verdict.plies_at_most()), (bounded.nodes, None));
    assert!(bounded.verdict.plies_at_most() >= Some(5));
}
