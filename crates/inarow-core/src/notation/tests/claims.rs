//! Whatever an input says of its game is heeded or refused.

use crate::notation::testing::{assert_like, describe, file, options};
use crate::notation::{Notation, ReadOptions, Reader};
use crate::{Record, Rule, Rules, Side};

const C4: Rules = Rules::CONNECT4;
const GOMOKU: Rules = Rules::GOMOKU;
const TTT: Rules = Rules::TICTACTOE;

/// The game of each entry, or its line and cause.
fn games(rules: Rules, text: &str, options: ReadOptions) -> Vec<String> {
    let game = |entry: crate::notation::Entry| match entry.record {
        Ok(record) => record.start().rules().to_string(),
        Err(cause) => format!("{}: {cause}", entry.line),
    };
    let entries = Reader::whole(rules, text.as_bytes(), options);
    entries.map(|entry| entry.map_or_else(|cause| format!("fatal: {cause}"), game)).collect()
}

#[test]
fn an_inputs_own_game_applies_and_an_option_against_it_is_refused() {
    let (wide, five) = ("connect4 8x7, 4 in a row", "connect4 7x6, 5 in a row");
    let (renju, standard) =
        ("gomoku 15x15, 5 in a row, renju", "gomoku 15x15, 5 in a row, standard");
    for (rules, text, own) in [
        (
            C4,
            r#"{"position":"44","game":"connect4","size":"8x7","win":4,"rule":"freestyle"}"#,
            wide,
        ),
        (C4, r#"{"moves":"44","width":8,"height":7}"#, wide),
        (C4, r#"{"moves":"44","configuration":{"columns":8,"rows":7,"inarow":4}}"#, wide),
        (C4, r#"{"moves":"44","win":5}"#, five),
        (C4, "position,to_move,game,size,win,rule\n44,x,connect4,8x7,4,freestyle", wide),
        (C4, "Size;Moves\n8×7;44", wide),
        (C4, "moves win\n44 5.0", five),
        (C4, "44 # connect4 8x7, 4 in a row", wide),
        (C4, "44 # connect4 8x7, 4 in a row, freestyle # a won", wide),
        (C4, "# connect4 8x7, 4 in a row\n44", wide),
        (C4, "Vier gewinnt 8×7, 4 in einer Reihe\n\n...x....", wide),
        (C4, "44 # Connect4\u{a0}8x7;4 in a row", wide),
        (C4, "44 # connect4 8x7", wide),
        (C4, "?pos=44&size=8x7", wide),
        (GOMOKU, r#"{"moves":"h8","size":[9,9]}"#, "gomoku 9x9, 5 in a row"),
        (GOMOKU, r#"{"moves":"h8","board_size":9}"#, "gomoku 9x9, 5 in a row"),
        (GOMOKU, r#"{"moves":"h8","rule":4}"#, renju),
        (GOMOKU, r#"{"moves":"h8","game":"Renju"}"#, renju),
        (GOMOKU, "moves,rule\nh8,Renju", renju),
        (GOMOKU, "h8 # gomoku 15x15, 5 in a row, renju", renju),
        (GOMOKU, "[Rule \"renju\"]\n1. h8", renju),
        (GOMOKU, "15\n2\n1\n7 7\n", renju),
        (GOMOKU, "(;GM[1]SZ[15]KM[6.5]RU[standard];B[hh])", standard),
        (TTT, r#"{"moves":"h8","game":"gomoku","win":5}"#, "gomoku 15x15, 5 in a row"),
    ] {
        assert_eq!(games(rules, text, options(|_| {})), [own], "{text}");
        let refused = games(rules, text, ReadOptions::default());
        assert!(refused[0].contains("the record needs --"), "{text}: {refused:?}");
    }
    let link = "https://www.playok.com/p/?g=gm+h8i9";
    assert_eq!(games(GOMOKU, link, options(|_| {})), [standard]);
    let by_number = options(|it| it.column = Some("2".into()));
    assert_eq!(games(C4, "size,played\n8x7,44\n7x6,44", by_number), [wide, &C4.to_string()]);
}

#[test]
fn what_cannot_be_heeded_is_refused() {
    for (rules, text, cause) in [
        (C4, r#"{"moves":"44","size":[8,7]}"#, "1: as in 7x6"),
        (C4, r#"{"moves":"44","size":7}"#, "1: as in 7x6"),
        (C4, r#"{"moves":"44","size":"8x7","width":7,"height":6}"#, "1: --size 8x7"),
        (C4, r#"{"moves":"44","win":"five"}"#, "1: a whole number"),
        (C4, r#"{"moves":"44","game":"chess"}"#, "1: \"chess\""),
        (C4, r#"{"moves":"44","game":"gomoku"}"#, "1: a game of gomoku"),
        (C4, r#"{"moves":"44","rule":"renju"}"#, "1: placed stones"),
        (C4, r#"{"moves":"44","to_move":"red"}"#, "1: unknown side"),
        (C4, r#"{"moves":"44","to_move":"o"}"#, "1: x's turn"),
        (C4, "size;moves\n8x7;44 # connect4 9x7, 4 in a row", "2: --size 9x7"),
        (C4, "https://example.org/watch?game=1234", "1: nothing is fetched"),
        (GOMOKU, r#"{"moves":"h8","rule":"renjuu"}"#, "1: \"renjuu\" is not known"),
        (GOMOKU, "(;RU[Pente];B[hh])", "1: \"Pente\" is not known"),
        (GOMOKU, "(;GM[1]SZ[19];B[pd];W[dp])", "1: a game of Go"),
        (GOMOKU, "(;RU[Japanese]KM[6.5];B[dd])", "1: a game of Go"),
        (GOMOKU, "<game rule=\"25\"><move>h8</move></game>", "1: \"25\" is not known"),
        (GOMOKU, "[GameType \"70\"]\n1. f5 d6", "1: GameType 70"),
    ] {
        assert_like(file(rules, text), &[cause]);
    }
    let renju = GOMOKU.with_rule(Rule::Renju).unwrap();
    let named = options(|it| it.any_rule = false);
    assert_eq!(
        games(renju, "<game rule=\"25\"><move>h8</move></game>", named),
        [renju.to_string()]
    );
}

#[test]
fn a_label_or_an_id_says_nothing_of_the_game() {
    assert_like(
        file(C4, "game,moves,win,size\n1,44,1,\ng-2,45,False,NaN\ngame3,4,0.5,"),
        &["44", "45", "4"],
    );
    assert_like(file(C4, r#"{"position":"44","moves":["4","4"],"best":"4"}"#), &["44"]);
}

#[test]
fn a_reading_option_is_never_passed_over() {
    let read = |text: &str, options| describe(Reader::whole(TTT, text.as_bytes(), options));
    for text in [
        r#"{"position":"x../.o./...","to_move":"x"}"#,
        "position,to_move\nx../.o./...,x",
        "(;SZ[3]AB[aa]AW[bb]PL[B])",
        "?game=tictactoe&start=x../.o./...&turn=x",
    ] {
        let entries = read(text, options(|it| it.to_move = Some(Side::O)));
        assert!(
            entries[0].ends_with("needs --to-move x, but is read with --to-move o"),
            "{entries:?}"
        );
    }
    for text in ["(;SZ[3];B[bb])", "?game=tictactoe&moves=b2"] {
        assert_like(
            read(text, options(|it| it.notation = Notation::Moves0)),
            &["1: --notation has no"],
        );
    }
    let column = || options(|it| it.column = Some("played".into()));
    assert_like(read("[[0,0,0,0,1,0,0,0,0]]", column()), &["1: \"played\""]);
    assert_like(
        read("{\"moves\":\"b2\"}\n{\"played\":\"a1\"}", column()),
        &["1: \"played\"", "a1"],
    );
    let puzzle = r#"{"position":"xx./.../...","to_move":"x","composed":true}"#;
    assert_eq!(Record::parse(TTT, puzzle).unwrap().position().to_move(), Side::X);
}

#[test]
fn a_null_is_no_position() {
    for text in [
        r#"{"game":"connect4","position":null,"moves":["4","5"]}"#,
        "{'board': None, 'position': '45', 'moves': None}",
        "{'start': None, 'first': 'x', 'moves': ['4', '5']}",
    ] {
        assert_like(file(C4, text), &["45"]);
    }
    assert_like(file(C4, r#"{"position":null}"#), &["1: the object has no"]);
}
