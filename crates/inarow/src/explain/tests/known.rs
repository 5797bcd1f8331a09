//! Positions whose reasons are known, and their sentences.

use inarow_search::Limits;

use super::{claims, solver};
use crate::explain::{Kind, Parity, Reason, explain};
use crate::words::{FrontEnd, Say, Voice};
use crate::{Outcome, Query, Record, Rule, Rules, Side};

/// The reasons, each of which has been checked on the board where it holds.
fn reasons(rules: Rules, moves: &str) -> Vec<Reason> {
    let game = Record::parse(rules, moves).unwrap();
    let query = Query::weak().with_limits(Limits::none().with_nodes(200_000));
    let (_, reasons) = explain(&solver(rules), &game, &query);
    for reason in &reasons {
        let mut position = reason.position;
        reason.after.iter().for_each(|&cell| position.try_play(cell).unwrap());
        claims::check_board(
            &position,
            reason,
            reason.after.last().or(game.moves().last()).copied(),
        );
    }
    reasons
}

fn gomoku(rule: Rule) -> Rules {
    Rules::GOMOKU.with_rule(rule).unwrap()
}

#[test]
fn a_stone_under_a_threat_is_named_in_both_languages() {
    let under = &reasons(Rules::CONNECT4, "2334274715")[0];
    assert_eq!(under.to_string(), "o has played e1, under x's threat on e2.");
    assert_eq!(
        under.say(Voice::new("de".parse().unwrap(), FrontEnd::Page)),
        "O hat e1 gespielt, unter die Drohung von X auf e2."
    );
}

#[test]
fn a_fork_to_come_follows_best_play() {
    let fork = &reasons(Rules::CONNECT4, "4455")[0];
    assert_eq!((fork.kind(), fork.side, fork.after.len()), (Kind::Fork, Side::X, 1));
    assert_eq!(fork.sequence().count(), 3);
}

#[test]
fn the_row_of_a_threat_decides_the_zugzwang() {
    let odd = &reasons(Rules::CONNECT4, "4444433333431661255655565")[0];
    assert_eq!((odd.kind(), odd.side, odd.parity), (Kind::Zugzwang, Side::X, Some(Parity::Odd)));
    let even = &reasons(Rules::CONNECT4, "4444434333331175555117")[0];
    assert_eq!(
        (even.kind(), even.side, even.parity),
        (Kind::Zugzwang, Side::O, Some(Parity::Even))
    );
}

#[test]
fn a_line_of_six_is_a_threat_only_where_it_wins() {
    let threatens = |rule| {
        let position = *Record::parse(gomoku(rule), "c8c2d8e2e8g2g8i2h8k2").unwrap().position();
        !crate::explain::threats(&position).is_empty()
    };
    assert_eq!([Rule::Freestyle, Rule::Standard, Rule::Renju].map(threatens), [true, false, false]);
}

#[test]
fn a_double_three_wins_unless_it_is_forbidden() {
    let wins = |rule| {
        let reasons = reasons(gomoku(rule), "f9a1g9o1h10a15h11o15");
        reasons
            .iter()
            .any(|it| it.sequence().next().is_some_and(|(_, cell)| cell.to_string() == "h9"))
    };
    assert_eq!([Rule::Freestyle, Rule::Standard, Rule::Renju].map(wins), [true, true, false]);
}

#[test]
fn a_four_wins_where_its_block_is_forbidden() {
    let reason = &reasons(gomoku(Rule::Renju), "f9i8g9j7h10k6h11a1m4l5")[0];
    assert_eq!(reason.to_string(), "o threatens to complete a line on h9, where x may not play.");
    assert!(reason.is_conclusive());
}

#[test]
fn a_win_of_unknown_length_is_followed_to_a_run() {
    let run = &reasons(Rules::GOMOKU, "h7j9g11k8g8i10h11f9")[0];
    assert_eq!((run.kind(), run.side, run.after.is_empty()), (Kind::Forcing, Side::X, false));
}

#[test]
fn a_reason_settles_what_the_solver_left_open() {
    let game = Record::parse(Rules::GOMOKU, "f9a1g9o1h10a15h11o15").unwrap();
    let query = Query::exact().with_limits(Limits::none().with_depth(1));
    let (solution, reasons) = explain(&solver(Rules::GOMOKU), &game, &query);
    assert_eq!(
        (solution.verdict.outcome(), reasons[0].kind()),
        (Some(Outcome::Win), Kind::Forcing)
    );
    assert_eq!(solution.best, reasons[0].then.first().copied());
}
