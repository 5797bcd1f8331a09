//! Positions in which a proof and an estimate are easily mixed up.

use super::{nodes, review_of, solver};
use crate::explain::explain;
use crate::notation::ReadOptions;
use crate::review::*;
use crate::words::{Say, Voice};
use crate::{Query, Record, Rule, Rules, Side, Verdict};

const LOST_GOMOKU: &str =
    "e11f9f11e9d11g11c11b11d9f10d8d10e10g12c10c8e12f13b9a8c12c13d12h12i13f12e13e14b10a9f14";

fn renju(width: usize, height: usize, text: &str, to_move: Side) -> Record {
    let rules = Rules::new(width, height, 5, false).unwrap().with_rule(Rule::Renju).unwrap();
    let mut options = ReadOptions::default();
    (options.composed, options.to_move) = (true, Some(to_move));
    Record::read(rules, text, &options).unwrap()
}

#[test]
fn two_bounds_that_meet_in_a_draw_prove_no_move() {
    let rules = Rules::CONNECT4.with_size(6, 5).unwrap();
    for limit in [400, 30_000] {
        let review = review_of(rules, "133335454454435111516666622222", &nodes(limit));
        let (played, advice) = (&review.moves[9], review.moves[9].say_advice(Voice::default()));
        assert!(!played.is_proven() || advice.unwrap() == "1 draws", "{played:?}");
        assert!(played.is_proven() || limit == 400);
    }
}

#[test]
fn x_does_not_hold_where_it_runs_out_of_legal_moves() {
    let game = renju(6, 6, "xx.xxx/xxo.xo/ox.ooo/oxoxox/x.xx.o/oxoooo", Side::O);
    let solver = solver(game.position().rules());
    for depth in [2, 3] {
        let query = Query::exact().with_limits(nodes(10_000).with_depth(depth));
        let (solution, reasons) = explain(&solver, &game, &query);
        assert!(reasons.iter().all(|it| it.side == Side::O || !it.is_conclusive()), "{reasons:?}");
        if depth == 3 {
            assert_eq!(solution.verdict, Verdict::win_in(3));
            assert!(reasons[0].to_string().ends_with("leaves x only forbidden cells."));
        }
    }
}

#[test]
fn a_block_that_leads_to_being_stranded_avoids_no_loss() {
    let mut game = renju(6, 2, "xxx.xx/oooo..", Side::X);
    ["f1", "e1"].iter().for_each(|text| game.play_text(text).unwrap());
    let review = review(&solver(game.position().rules()), &game, &nodes(10_000), |_| {});
    let played = &review.moves[0];
    assert_eq!((played.grade, played.after.verdict()), (Grade::Best, Verdict::loss_in(2)));
    assert_eq!((played.better, &played.overlooked), (None, &None));
}

#[test]
fn a_win_whose_start_is_not_proven_began_no_later() {
    let win = review_of(Rules::GOMOKU, LOST_GOMOKU, &nodes(10)).proven_win().unwrap();
    assert!(win.say(Voice::default()).contains("began no later than after move"));
    let win = review_of(Rules::TICTACTOE, "a1 b1", &nodes(1 << 30)).proven_win().unwrap();
    assert_eq!(win.say(Voice::default()), "x's proven win began after move 2.");
}

#[test]
fn a_second_try_finds_what_the_review_advises() {
    let (solver, limits) = (solver(Rules::GOMOKU), nodes(1000));
    let review =
        review(&solver, &Record::parse(Rules::GOMOKU, LOST_GOMOKU).unwrap(), &limits, |_| {});
    let mistakes: Vec<_> = review.moves.iter().filter(|it| it.better.is_some()).collect();
    assert!(!mistakes.is_empty());
    for mistake in mistakes {
        let advice = mistake.better.map(RatedMove::cell);
        for better in [advice, None] {
            let played = Played { cell: mistake.cell, better };
            let again = retry(&solver, &mistake.position, played, advice, &limits).unwrap();
            let is_better = matches!(again.judgement(), Some(Judgement::Found | Judgement::Better));
            assert!(is_better && again.is_worth_it(), "{mistake:?}\n{again:?}");
        }
    }
}

#[test]
fn the_threat_that_decided_a_game_is_named() {
    let cases = [
        ("444444333335555521272253227777766666611", "a3", Ending::Zugzwang),
        ("444445555332333757453777172222266666611", "a3", Ending::Zugzwang),
        ("4455326", "f1", Ending::Fork),
        ("23342747155", "e2", Ending::Under),
        ("1212131", "a4", Ending::Unblocked),
    ];
    for (moves, cell, ending) in cases {
        let threat = review_of(Rules::CONNECT4, moves, &nodes(1)).decided_by.unwrap();
        assert_eq!(
            (threat.side, &*threat.cell.to_string(), threat.ending),
            (Side::X, cell, ending)
        );
        assert!(threat.say(Voice::default()).starts_with(&format!("x's threat on {cell}, made")));
    }
    assert_eq!(review_of(Rules::CONNECT4, "121213", &nodes(1)).decided_by, None);
}
