use inarow_search::Keyed;

use super::*;
use crate::{Game, IllegalMove, Outcome, Position, Record, Rule, Rules, RulesError, Side, Verdict};

fn under(rule: Rule) -> Rules {
    Rules::GOMOKU.with_rule(rule).unwrap()
}

fn cell(name: &str) -> Cell {
    Cell::new(usize::from(name.as_bytes()[0] - b'a'), name[1..].parse::<usize>().unwrap() - 1)
}

fn board(rules: Rules, x: &str, o: &str, to_move: Side) -> Position {
    let mut stones = [[0; Rules::MAX_SIDE]; 2];
    for (columns, names) in stones.iter_mut().zip([x, o]) {
        names.split_whitespace().map(cell).for_each(|it| columns[it.column()] |= 1 << it.row());
    }
    Position::from_columns(rules, stones, to_move, false)
}

#[test]
fn each_foul_is_named_and_false_threes_are_none() {
    let cases = [
        ("f8 g8 h9 h10", "", Some(Foul::DoubleThree)),
        ("e8 g8 h9 h11", "", Some(Foul::DoubleThree)),
        ("f8 g8 h9 h10", "e8", None),
        // No room for a straight four, and a straight four that would have only one five.
        ("f8 g8 h9 h10", "d8 j8", None),
        ("c8 f8 g8 k8 h9 h10", "", None),
        ("e8 f8 g8 h9 h10", "", None),
        ("e8 f8 g8 h9 h10 h11", "d8 h12", Some(Foul::DoubleFour)),
        ("e8 g8 i8 k8", "", Some(Foul::DoubleFour)),
        ("d8 e8 f8 j8 k8 l8", "", Some(Foul::DoubleFour)),
        ("e8 f8 g8 i8 j8", "", Some(Foul::Overline)),
        // Five wins, whatever else the stone makes.
        ("e8 f8 g8 i8 j8 h9 h10 h11 h12", "", None),
        // The three e8 g8 h8 needs f8, which would be a double four, an overline or a five.
        ("e8 g8 h9 h10 f3 f4 f5", "", Some(Foul::DoubleThree)),
        ("e8 g8 h9 h10 f4 f5 f6", "", None),
        ("e8 g8 h11 h10 f5 f6 f7 f9 f10", "", None),
        ("e8 g8 h9 h10 f4 f5 f6 f7", "", None),
        // There f8 would be a double three, unless one of its own threes is false.
        ("e8 g8 h6 h5 f6 f7 e7 d6", "", None),
        ("e8 g8 h6 h5 f6 f7 e7 d6", "f4 f10", Some(Foul::DoubleThree)),
    ];
    for (x, o, expected) in cases {
        let position = board(under(Rule::Renju), x, o, Side::X);
        assert_eq!(position.foul(cell("h8")), expected, "{x} against {o}");
        assert_eq!(position.moves().any(|it| it == cell("h8")), expected.is_none());
        assert_eq!(board(under(Rule::Standard), x, o, Side::X).foul(cell("h8")), None);
    }
}

#[test]
fn an_overline_wins_only_where_the_rule_says_so() {
    let six = "c8 d8 e8 g8 h8";
    for (rule, wins) in Rule::ALL.iter().zip([[true, true], [false, false], [false, true]]) {
        let boards = [board(under(*rule), six, "", Side::X), board(under(*rule), "", six, Side::O)];
        assert_eq!(boards.map(|it| it.completes_line(it.to_move(), cell("f8"))), wins, "{rule}");
    }
}

#[test]
fn a_forbidden_move_is_refused_but_may_end_a_record() {
    let mut game = Record::parse(under(Rule::Renju), "f9a1g9a3h10a5h11a7").unwrap();
    let h9 = cell("h9");
    assert_eq!(game.position().forbidden().collect::<Vec<_>>(), [(h9, Foul::DoubleThree)]);
    assert_eq!(game.play(h9), Err(IllegalMove::Forbidden { cell: h9, foul: Foul::DoubleThree }));
    game.play_recorded(h9).unwrap();
    let end = *game.position();
    assert_eq!((end.winner(), end.outcome()), (Some(Side::O), Some(Outcome::Win)));
    assert_eq!((end.moves().count(), end.canonical().0.winner()), (0, Some(Side::O)));
    assert_eq!(
        Verdict::at_end(&end).unwrap().sentence(end.to_move(), Default::default()),
        "o has won"
    );
    assert_eq!((game.undo(), game.redo(), game.position()), (Some(h9), Some(h9), &end));
}

#[test]
fn x_loses_when_only_forbidden_cells_are_left() {
    let rules = under(Rule::Renju).with_size(8, 1).unwrap();
    let position = board(rules, "a1 b1 c1 e1 f1", "g1", Side::O);
    assert_eq!(position.after(cell("h1")).winner(), Some(Side::O));
    assert_eq!(board(rules, "a1 b1 c1 e1 f1", "g1 h1", Side::X).winner(), Some(Side::O));
    assert_eq!(position.after(cell("d1")).outcome(), None);
}

#[test]
fn a_threat_counts_on_a_cell_that_x_may_not_block() {
    let position = board(under(Rule::Renju), "f8 g8 h9 h10", "d4 e5 f6 g7", Side::X);
    assert!(position.winning_moves(Side::O).any(|it| it == cell("h8")));
}

#[test]
fn keys_tell_the_colours_apart_only_under_renju() {
    for &rule in Rule::ALL {
        let first = board(under(rule), "h8", "a1", Side::X);
        let swapped = board(under(rule), "a1", "h8", Side::O);
        assert_eq!(first.key() == swapped.key(), rule != Rule::Renju);
        assert_ne!(first.key(), board(under(rule), "h8", "a1", Side::O).key());
    }
}

#[test]
fn a_rule_needs_a_game_that_it_fits() {
    assert_eq!(
        Rules::CONNECT4.with_rule(Rule::Standard),
        Err(RulesError::RuleNeedsPlacedStones { rule: Rule::Standard })
    );
    assert_eq!(Rules::TICTACTOE.with_rule(Rule::Renju), Err(RulesError::RenjuNeedsFive { win: 3 }));
    assert_eq!(under(Rule::Renju).with_win(6), Err(RulesError::RenjuNeedsFive { win: 6 }));
    assert_eq!(under(Rule::Renju).with_size(9, 9).unwrap().rule(), Rule::Renju);
    assert_eq!(" Renju".parse(), Ok(Rule::Renju));
}
