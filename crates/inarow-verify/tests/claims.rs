//! False claims, each refused with its cause and its line of play.

use std::io::Write;

use flate2::write::GzEncoder;
use inarow_verify::{Cause, Fault, verify};

fn packed(text: &str) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), flate2::Compression::best());
    file.write_all(text.as_bytes()).unwrap();
    file.finish().unwrap()
}

/// `claim` has the game, length, rule, position, side to move and outcome. `;` ends a line of `body`.
fn text(claim: &str, body: &str) -> String {
    let [game, win, rule, position, to_move, outcome] = claim.split(' ').collect::<Vec<_>>()[..]
    else {
        panic!("{claim}")
    };
    let (width, height) =
        (position.find('/').unwrap_or(position.len()), position.split('/').count());
    format!(
        "inarow certificate 1\ngame {game}\nsize {width}x{height}\nwin {win}\nrule {rule}\n\
         position {position}\nto_move {to_move}\noutcome {outcome}\n{}\n",
        body.replace("; ", "\n")
    )
}

#[track_caller]
fn holds(claim: &str, body: &str) {
    verify(&packed(&text(claim, body))).unwrap();
}

#[track_caller]
fn fails(claim: &str, body: &str, cause: Cause, play: &str) {
    let fault = verify(&packed(&text(claim, body))).unwrap_err();
    assert_eq!((fault.cause, &*fault.moves()), (cause, play));
}

#[test]
fn the_example_of_the_manual_holds() {
    let page = include_str!("../../../docs/reference/certificates.md");
    let example = page.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(verify(&packed(example)).unwrap().entries, 1);
}

#[test]
fn the_first_player_wins_connect_four() {
    let claim =
        verify(include_bytes!("../../inarow-solver/src/shipped/connect4-7x6.cert")).unwrap();
    assert_eq!(
        (&*claim.game, claim.win, claim.position),
        ("connect4", 4, ["......."; 6].join("/"))
    );
    assert_eq!((&*claim.to_move, &*claim.outcome, claim.entries), ("x", "win", 1152));
}

const ROW: &str = "connect4 3 freestyle ...../..x.. x win";

#[test]
fn a_missing_defence_or_a_changed_move_fails() {
    let claim = "tictactoe 3 freestyle .../ox./... x win";
    holds(claim, "fours b1; answer c3>0; move a1 1; strategy x 2");
    fails(claim, "answer; move a1 0; strategy x 1", Cause::NoAnswer, "a1 c3");
    fails(claim, "fours c2; answer c3>0; move a1 1; strategy x 2", Cause::NoAnswer, "a1 c3 c2 a3");
    fails(claim, "fours a2; strategy x 0", Cause::Illegal, "a2");
    fails(claim, "fours a1 b1; strategy o 0", Cause::NoAnswer, "");
    holds(ROW, "fours b1; strategy x 0");
    fails(ROW, "fours b2; strategy x 0", Cause::Illegal, "b2");
    fails(ROW, "fours a1; strategy x 0", Cause::NoAnswer, "a1 b1");
}

#[test]
fn a_draw_is_no_win_and_needs_both_sides() {
    let pairs = "pairs a1 b1; strategy x 0";
    holds("tictactoe 3 freestyle ... x draw", &format!("{pairs}; strategy o 0"));
    fails("tictactoe 3 freestyle ... x draw", pairs, Cause::NoAnswer, "");
    fails("tictactoe 3 freestyle ... x win", pairs, Cause::Misplaced, "");
    fails("tictactoe 3 freestyle xo. x win", "fours c1; strategy x 0", Cause::Drawn, "");
}

#[test]
fn a_pairing_with_a_hole_fails() {
    let (claim, both) = ("tictactoe 3 freestyle ..... x draw", "strategy x 0; strategy o 0");
    holds(claim, &format!("pairs b1 c1 d1 e1; {both}"));
    for pairs in ["b1 c1", "b1 c1 c1 d1", "a1 b1 d1 e1", "c1 c1"] {
        fails(claim, &format!("pairs {pairs}; {both}"), Cause::NoPairing, "");
    }
    fails(
        "tictactoe 3 freestyle x.. x draw",
        &format!("pairs a1 b1; {both}"),
        Cause::NoPairing,
        "",
    );
    holds(claim, &format!("potential; {both}"));
    fails(
        "tictactoe 3 freestyle ...... x draw",
        &format!("potential; {both}"),
        Cause::Potential,
        "",
    );
}

#[test]
fn a_zone_holds_the_cells_on_which_the_opponent_could_make_a_threat() {
    // x makes an open three on the left or on the right, and one stone of o stops only one of them.
    let claim = |rest| format!("tictactoe 4 freestyle .xx..o.xx..{rest} o loss");
    let both = "fours d1; fours j1; answer pass*0 pass*1; strategy x 2";
    holds(&claim("xo..."), both);
    fails(&claim("xo..."), "fours d1; answer pass*0; strategy x 1", Cause::NoAnswer, "a1");
    // Far from the cells that x needs, o's threat is blocked, and then the same answer holds.
    holds(&claim("xoo.."), both);
    fails(&claim("x.oo.."), both, Cause::Lost, "p1 m1 pass d1 q1");
}

#[test]
fn the_rest_stands_for_each_move_that_is_not_listed() {
    let claim = "tictactoe 4 freestyle .xx..o.xx.. o loss";
    let body = |listed| format!("fours d1; fours j1; answer {listed} rest>0; strategy x 2");
    holds(claim, &body("a1>1 d1>1 e1>1"));
    // A defence on a cell that is taken is passed over.
    holds(claim, &body("a1>1 b1>0 d1>1 e1>1"));
    fails(claim, &body("a1>1 e1>1"), Cause::Illegal, "d1 d1");
}

#[test]
fn a_win_has_to_be_as_quick_as_is_claimed() {
    let claim = "tictactoe 3 freestyle .../ox./... x win";
    holds(claim, "fours a1 b1; strategy x 0 within 5");
    fails(claim, "fours a1 b1; strategy x 0 within 4", Cause::TooSlow, "a1 c3 b1");
    fails(ROW, "fours b1; strategy x 0 within 3", Cause::Unreadable, "");
    fails(
        "tictactoe 3 freestyle xx... o loss",
        "answer; strategy x 0 within 1",
        Cause::TooSlow,
        "c1",
    );
}

#[test]
fn a_move_is_wide_only_where_stones_never_hurt() {
    let body = "fours b1; answer c3*0; move a1 1; strategy x 2";
    holds("tictactoe 3 freestyle .../ox./... x win", body);
    fails("tictactoe 3 standard .../ox./... x win", body, Cause::Misplaced, "a1");
    fails(
        "connect4 3 freestyle ...../..x.. o loss",
        "fours b1; answer pass*0; strategy x 1",
        Cause::Misplaced,
        "",
    );
}

#[test]
fn an_overline_wins_only_where_the_rule_says() {
    holds("gomoku 5 freestyle xx.xxx x win", "fours; strategy x 0");
    holds("gomoku 5 renju oo.ooo o win", "fours; strategy o 0");
    fails("gomoku 5 standard xx.xxx x win", "fours c1; strategy x 0", Cause::Drawn, "c1");
    fails("gomoku 5 renju xx.xxx x win", "fours c1; strategy x 0", Cause::Forbidden, "c1");
}

#[test]
fn renju_forbids_an_answer_and_a_pairing_to_x() {
    let double = "gomoku 5 RULE ...../x..../x..../x..../.xxx. x win";
    holds(&double.replace("RULE", "freestyle"), "fours a1; strategy x 0");
    fails(&double.replace("RULE", "renju"), "fours a1; strategy x 0", Cause::Forbidden, "a1");
    holds("gomoku 5 renju xx.xxx/oooxo. o win", "fours f1; strategy o 0");
    fails(
        "gomoku 5 renju ..... x draw",
        "pairs a1 b1; strategy x 0; strategy o 0",
        Cause::Misplaced,
        "",
    );
}

#[test]
fn a_plan_is_played_against_every_defence() {
    let claim = "connect4 3 freestyle ...../...../..x.. x win";
    holds(claim, "plan b1; strategy x 0");
    holds(claim, "plan a1+e1 a1-c1 b1-d1; strategy x 0");
    fails(claim, "plan a1; strategy x 0", Cause::NoAnswer, "a1 b1");
    fails("tictactoe 3 freestyle ..x.. x win", "plan b1; strategy x 0", Cause::Misplaced, "");
    // a1 lies under o's threat, so the step does not apply.
    fails("connect4 3 freestyle .oo/.xo x draw", "plan a1; strategy x 0", Cause::NoAnswer, "");
}

#[test]
fn a_symmetry_is_applied_and_the_line_of_play_turned_back() {
    holds("tictactoe 3 freestyle .../.xo/... x win", "fours a1 b1; strategy x 0~1");
    holds("tictactoe 3 freestyle .o./.x./... x win", "fours a1 b1; strategy x 0~6");
    fails(
        "tictactoe 3 freestyle .o./.x./... x win",
        "fours a1; strategy x 0~6",
        Cause::NoAnswer,
        "a3 c1",
    );
    fails(ROW, "fours b1; strategy x 0~2", Cause::Unreadable, "");
}

#[test]
fn a_circle_and_an_impossible_position_are_refused() {
    fails(ROW, "move b1 0; strategy x 0", Cause::Circle, "");
    fails(ROW, "answer a1>1; move b1 0; strategy x 1", Cause::Circle, "");
    for position in ["..x../.....", "...../xxx..", "...../..?..", "...../..x."] {
        fails(
            &format!("connect4 3 freestyle {position} x win"),
            "fours b1; strategy x 0",
            Cause::BadPosition,
            "",
        );
    }
}

#[test]
fn a_damaged_or_oversized_file_is_refused() {
    let cause = |bytes: &[u8]| verify(bytes).map_err(|fault: Fault| fault.cause);
    let whole = text(ROW, "fours b1; strategy x 0");
    let file = packed(&whole);
    for length in 0..file.len() {
        assert!(cause(&file[..length]).is_err(), "{length}");
    }
    // The first ten bytes are gzip's own, and say nothing about the game.
    for index in 10..file.len() - 1 {
        let mut changed = file.clone();
        changed[index] ^= 1;
        assert!(cause(&changed).is_err(), "{index}");
    }
    assert_eq!(cause(whole.as_bytes()), Err(Cause::Damaged));
    assert_eq!(
        cause(&packed(&whole.replace("certificate 1", "certificate 2"))),
        Err(Cause::Version)
    );
    assert_eq!(
        cause(&packed(&(whole.clone() + &"potential\n".repeat(1 << 18)))),
        Err(Cause::TooLarge)
    );
    for line in [
        "fours é1",
        "fours a0",
        "fours z1",
        "move",
        "pairs a1",
        "answer a1",
        "answer pass>0",
        "plan +",
    ] {
        assert_eq!(cause(&packed(&format!("{whole}{line}\n"))), Err(Cause::Unreadable), "{line}");
    }
}
