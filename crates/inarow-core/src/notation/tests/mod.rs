mod claims;
mod dialects;
mod limits;

use std::collections::HashSet;

use proptest::prelude::*;

use super::testing::{config, game};
use super::{Notation, ParseError, ReadOptions, parse_memory};
use crate::{Cell, Game, Position, Record, Rules, Side};

const C4: Rules = Rules::CONNECT4;
const TTT: Rules = Rules::TICTACTOE;

fn moves(rules: Rules, text: &str) -> String {
    Record::parse(rules, text).unwrap().to_string()
}

fn parse_as(
    rules: Rules,
    text: &str,
    notation: Notation,
    to_move: Option<Side>,
) -> Result<Record, ParseError> {
    Record::read(rules, text, &ReadOptions { notation, to_move, ..ReadOptions::default() })
}

#[track_caller]
fn assert_refused(rules: Rules, text: &str, cause: &str) {
    let message = Record::parse(rules, text).unwrap_err().to_string();
    assert!(message.contains(cause), "{text:?}: {message}");
}

#[test]
fn case_quotes_and_separators_make_no_difference() {
    for text in ["4453", "4 4 5 3", "4,4;5, 3", "\"4453\"", " '44 53' ", "“4453”"] {
        assert_eq!(moves(C4, text), "4453");
    }
    for text in ["h8i9j10", "H8 I9 J10", "\"h8\",\"i9\";j10"] {
        assert_eq!(moves(Rules::GOMOKU, text), "h8i9j10");
    }
    assert_eq!(moves(C4.with_size(12, 9).unwrap(), "10 3;4"), "10,3,4");
    assert_eq!(Record::parse(C4, "START"), Ok(Record::new(C4)));
}

#[test]
fn every_form_of_a_board_is_recognised() {
    for text in [
        ".X./.O./OXX",
        ". x .\n. o .\no x x\n",
        "[0,1,0,0,2,0,2,1,1]",
        "[0 1 0 0 2 0 2 1 1]",
        "[[0,1,0],[0,2,0],[2.0,1,1]]",
        r#"{"step": 5, "Board": [0,1,0,0,2,0,2,1,1], "mark": 2}"#,
        "{'board': [0,1,0,0,2,0,2,1,1]}",
        "b,x,b,b,o,b,o,x,x",
        "B;X;B;B;O;B;O;X;X;negative",
    ] {
        assert_eq!(moves(TTT, text), ".x./.o./oxx", "{text}");
    }
}

#[test]
fn uci_lists_dropped_stones_by_column_from_the_bottom() {
    let rules = C4.with_size(3, 2).unwrap();
    assert_eq!(moves(rules, "x,o,b,b,x,b,win"), "o../x.x");
}

#[test]
fn an_illegal_move_is_named() {
    assert_refused(C4, "14444444", "move 8: column 4 is full");
    assert_refused(C4, "48", "move 2: there is no column 8");
    assert_refused(C4, "12121212", "move 8: the game is already over");
    assert_refused(C4, "44é", "move 3: \"é\" is not a column");
    assert_refused(C4.with_size(12, 9).unwrap(), "4453", "with commas");
    assert_refused(TTT, "b2b2", "move 2: b2 is already taken");
    assert_refused(TTT, "a0", "a0 is not on the board");
    assert_refused(TTT, "a257", "a257 is not on the board");
    assert_refused(TTT, "b2a", "move 2: \"a\" is not a cell");
}

#[test]
fn columns_from_zero_are_never_guessed() {
    assert_refused(C4, "33333330", "--notation moves0");
    let read = |text| parse_as(C4, text, Notation::Moves0, None);
    assert_eq!(read("3340").unwrap().to_string(), "4451");
    assert_eq!(read("3333333").unwrap_err().to_string(), "move 7: column 3 is full");
}

#[test]
fn a_spreadsheets_number_is_refused_as_such() {
    for text in ["4.45E+15", "4,45E+15", "4e15", "4453.0", "225257625346224000000"] {
        assert_refused(C4, text, "spreadsheet");
    }
}

#[test]
fn another_size_is_refused_with_the_option() {
    for text in ["..../..../....", "[0,0,0,0]", "[[0,0,0,0,0,0,0,0,0]]", "b,b,b,b,win"] {
        assert_refused(TTT, text, "--size");
    }
    let turned = format!(r#"{{"rows": 7, "columns": 6, "board": {:?}}}"#, [0; 42]);
    assert_refused(C4, &turned, "--size");
    assert_refused(TTT, ".../../...", "row 2");
    assert_refused(TTT, "[0,0,0,0,3,0,0,0,0]", "only 0, 1 and 2");
}

#[test]
fn an_impossible_board_is_refused_with_its_cause() {
    let low = C4.with_size(4, 2).unwrap();
    assert_refused(TTT, "xx./.../...", "2 for x and 0 for o");
    assert_refused(TTT, "xxx/ooo/...", "two winners");
    assert_refused(TTT, "xxx/oo./o..", "after the end");
    assert_refused(low, "x.../....", "floating");
    assert_refused(low, "x.../o...", "no order of turns");
    let row = Rules::new(9, 1, 2, false).unwrap();
    assert_refused(row, "xxoxxo.o.", "after the end");
}

#[test]
fn the_counts_and_to_move_say_who_moves() {
    let mover =
        |text, side| parse_as(TTT, text, Notation::Auto, side).map(|it| it.position().to_move());
    assert_eq!(mover("o../.../...", None), Ok(Side::X));
    assert_eq!(mover("ox./.../...", None), Ok(Side::X));
    assert_eq!(mover("xxx/oo./o..", Some(Side::O)), Ok(Side::O));
    assert!(mover("x../.../...", Some(Side::X)).is_err());
    assert!(mover("a1b1", Some(Side::O)).is_err());
    let o_begins = parse_as(TTT, "start", Notation::Auto, Some(Side::O)).unwrap();
    assert_eq!(o_begins.to_string(), ".../.../...");
}

#[test]
fn a_cause_is_said_in_the_readers_language_with_their_option() {
    use inarow_words::{FrontEnd, Language, Say, Voice};
    let error = Record::parse(TTT, "xxx/oo./o..").unwrap_err();
    let say = |language, front_end| error.say(Voice::new(language, front_end));
    assert!(say(Language::ENGLISH, FrontEnd::Python).ends_with(r#"use to_move="o")"#));
    assert!(say("de".parse().unwrap(), FrontEnd::Page).ends_with("wähle „Am Zug“: o)"));
    let json = serde_json::json!({ "kind": "moved_after_loss", "winner": "x", "x_assumed": true });
    assert_eq!(serde_json::to_value(&error).unwrap(), json);
    let taken = serde_json::json!({ "kind": "taken", "cell": "b2", "move": 2 });
    assert_eq!(serde_json::to_value(Record::parse(TTT, "b2b2").unwrap_err()).unwrap(), taken);
}

fn reachable(rules: Rules) -> HashSet<Position> {
    let o_begins = parse_as(rules, "", Notation::Auto, Some(Side::O)).unwrap();
    let mut open = vec![Position::new(rules), *o_begins.position()];
    let mut seen = HashSet::new();
    while let Some(position) = open.pop() {
        if seen.insert(position) {
            open.extend(position.moves().map(|cell| position.after(cell)));
        }
    }
    seen
}

#[test]
fn exactly_the_boards_that_games_reach_are_accepted() {
    let games =
        [(3, 3, 3, false), (3, 3, 3, true), (2, 4, 3, true), (4, 2, 2, true), (8, 1, 2, false)];
    for (width, height, win, gravity) in games {
        let rules = Rules::new(width, height, win, gravity).unwrap();
        let stone = |code: usize, index| {
            [None, Some(Side::X), Some(Side::O)][code / 3_usize.pow(index) % 3]
        };
        let accepted: HashSet<Position> = (0..3_usize.pow(rules.cells() as u32))
            .flat_map(|code| [(code, Side::X), (code, Side::O)])
            .filter_map(|(code, side)| {
                let cells = (0..rules.cells() as u32).map(|index| stone(code, index));
                Position::from_cells(rules, cells, Some(side)).ok()
            })
            .collect();
        assert!(accepted == reachable(rules), "{rules}");
    }
}

#[test]
fn a_fault_at_the_bottom_of_a_large_board_is_found() {
    let rules = Rules::new(20, 4, 26, true).unwrap();
    let text = ["xo".repeat(10), "ox".repeat(10), "x".repeat(20), "o".repeat(20)].join("/");
    assert_refused(rules, &text, "no order of turns");
}

#[test]
fn the_picture_marks_a_line_of_any_length() {
    let rules = Rules::new(10, 2, 5, true).unwrap();
    let won = Record::parse(rules, "6,6,7,7,8,8,9,9,10").unwrap();
    let rows = [
        " .  .  .  .  .  o  o  o  o  .",
        " .  .  .  .  . [x][x][x][x][x]",
        " 1  2  3  4  5  6  7  8  9 10",
    ];
    assert_eq!(won.position().to_string(), rows.join("\n"));
}

#[test]
fn a_typed_move_is_one_legal_move() {
    let position = *Record::parse(C4, "44").unwrap().position();
    assert_eq!(position.parse_move(" 4\n"), Ok(Cell::new(3, 2)));
    for text in ["", "44", "0", "+4", "d3", "4 4"] {
        assert!(position.parse_move(text).is_err(), "{text:?}");
    }
    assert!(Record::parse(TTT, "b2").unwrap().position().parse_move("b2").is_err());
}

#[test]
fn memory_has_binary_and_decimal_units() {
    let sizes = ["64m", "2G", "1kB", "1MiB", "512"].map(|text| parse_memory(text).unwrap());
    assert_eq!(sizes, [64 << 20, 2 << 30, 1000, 1 << 20, 512]);
    assert!(parse_memory("lots").is_err());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn what_is_written_is_read_back(record in game(1..=26)) {
        let rules = record.position().rules();
        for &notation in Notation::ALL {
            let text = record.write(notation);
            let guessed = if notation == Notation::Moves0 { notation } else { Notation::Auto };
            for reading in [notation, guessed] {
                let read = parse_as(rules, &text, reading, None).unwrap();
                prop_assert_eq!(read.position(), record.position());
            }
        }
    }

    #[test]
    fn any_text_gets_a_position_or_a_short_cause(text in "[0-9abxoE+é€./,; \"\\[\\]{}-]{0,200}") {
        for rules in [C4, TTT, C4.with_size(12, 9).unwrap()] {
            for &notation in Notation::ALL {
                if let Err(cause) = parse_as(rules, &text, notation, None) {
                    prop_assert!((10..300).contains(&cause.to_string().len()), "{}", cause);
                }
            }
        }
    }
}
