use proptest::prelude::*;

use crate::notation::testing::{assert_like, config, file, game, options};
use crate::notation::{ReadOptions, Reader};
use crate::{Cell, Position, Record, Rules, Side};

const C4: Rules = Rules::CONNECT4;
const TTT: Rules = Rules::TICTACTOE;

/// The text gives the same as one position, as a file and down a pipe.
#[track_caller]
fn assert_board(rules: Rules, text: &str, expected: &str) {
    let one = Record::parse(rules, text).map_or_else(|it| it.to_string(), |it| it.to_string());
    assert_eq!(one, expected, "{text}");
    assert_eq!(file(rules, text), [expected], "{text}");
    let piped = Reader::new(rules, text.as_bytes(), ReadOptions::default());
    assert_eq!(
        piped.map(|it| it.unwrap().record.unwrap().to_string()).collect::<Vec<_>>(),
        [expected],
        "{text}"
    );
}

#[test]
fn a_small_board_is_read_however_it_is_drawn() {
    for text in [
        "  |   |  \n---------\n  | X | O\n---------\nX |   |  \n",
        "  |   |\n---------\n  | X | O\n---------\nX |   |",
        "   |   |   \n---+---+---\n   | X | O \n---+---+---\n X |   |   ",
        "+---+---+---+\n|   |   |   |\n+---+---+---+\n|   | X | O |\n+---+---+---+\n| X |   |   |\n+---+---+---+",
        "┌───┬───┬───┐\n│   │   │   │\n├───┼───┼───┤\n│   │ X │ O │\n├───┼───┼───┤\n│ X │   │   │\n└───┴───┴───┘",
        " | | \n-+-+-\n |X|O\n-+-+-\nX| | ",
        "---------\n| _ _ _ |\n| _ X O |\n| X _ _ |\n---------",
        "- - -\n- X O\nX - -",
        "[ ][ ][ ]\n[ ][X][O]\n[X][ ][ ]",
        "1 | 2 | 3\n---------\n4 | X | O\n---------\nX | 8 | 9",
        "  0 1 2\n0 . . .\n1 . x o\n2 x . .",
        "3  .  .  .\n2  .  x  o\n1  x  .  .\n   a  b  c",
        ",,\n,x,o\nx,,\n",
        "0 0 0\n0 1 2\n1 0 0",
        "⬜⬜⬜\n⬜❌⭕\n❌⬜⬜",
        "[[None, None, None], [None, 'X', 'O'], ['X', None, None]]",
        "board = [\n  ['', '', ''],\n  ['', 'X', 'O'],\n  ['X', '', ''],\n];",
        "[' ', ' ', ' ']\n[' ', 'X', 'O']\n['X', ' ', ' ']",
        "[0, 1, 2, 3, 'X', 'O', 'X', 7, 8]",
        "[ , , , , 'X', 'O', 'X', null, undefined]",
        "['...', '.xo', 'x..']",
        "[[0. 0. 0.]\n [0. 1. 2.]\n [1. 0. 0.]]",
        "array([[ 0,  0,  0],\n       [ 0,  1, -1],\n       [ 1,  0,  0]], dtype=int8)",
        "[[-1, -1, -1], [-1, 0, 1], [0, -1, -1]]",
        "___|___|___\n___|_X_|_O_\n X |   |   ",
        "   |   |\n   |   |\n   |   |\n-----------\n   |   |\n   | X | O\n   |   |\n-----------\n   |   |\n X |   |\n   |   |",
        "[ [0,0,0],\n[0,1,2],\n[1,0,0] ]",
        "....xox..",
        "0,0,0,0,1,2,1,0,0",
    ] {
        assert_board(TTT, text, ".../.xo/x..");
    }
}

#[test]
fn dropped_stones_need_no_empty_rows() {
    let empty = |row: &str| format!("{row}\n").repeat(4);
    for text in [
        "...x...\n..ox...".to_owned(),
        "O O O R O O O\nO O Y R O O O".to_owned(),
        "...R...\n\n..YR...\n".to_owned(),
        empty("0000000") + "000X000\n00YX000",
        empty("-------") + "---X---\n--OX---\n=======\n1234567",
        " 1 2 3 4 5 6 7\n| | | |X| | | |\n| | |O|X| | | |\n---------------".to_owned(),
        "|      X       |\n|    O X       |\n|==============|\n|0 1 2 3 4 5 6 |".to_owned(),
        empty("[0, 0, 0, 0, 0, 0, 0]") + "[0, 0, 0, 1, 0, 0, 0]\n[0, 0, 2, 1, 0, 0, 0]",
        "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🔴🟡⚪⚪⚪".to_owned(),
        "⚫⚫⚫⚪⚫⚫⚫\n⚫⚫🔵⚪⚫⚫⚫".to_owned(),
    ] {
        assert_board(C4, &text, "......./......./......./......./...x.../..ox...");
    }
    let chat = [[0, 0, 0, 1, 0, 0, 0], [0, 0, 2, 1, 0, 0, 0]].map(|row| {
        row.map(|it| [":white_circle:", ":red_circle:", ":yellow_circle:"][it]).concat()
    });
    assert_board(C4, &chat.join("\n"), "......./......./......./......./...x.../..ox...");
}

#[test]
fn what_is_unclear_is_said() {
    assert_like(file(C4, "..RY...\n"), &["1: use --to-move x for \"r\", or --to-move o for \"y\""]);
    let yellow_moves = options(|it| it.to_move = Some(Side::O));
    let read = Record::read(C4, "..RY...", &yellow_moves).unwrap();
    assert_eq!(read.position().at(Cell::new(2, 0)), Some(Side::X));
    // Only red can have begun this pile.
    assert_like(file(C4, "...Y...\n...R..."), &["......./......./......./......./...o.../...x..."]);
    assert_like(file(TTT, "x.o\n.r.\n..."), &["1: unclear which"]);
    assert_like(file(TTT, "🔴🔵🟢\n🔵🟢🔴\n🔴🟢🔵"), &["1: unclear"]);
    assert_like(file(C4, ".......\n...?...\n...x...\n"), &["1: \"?\" is neither"]);
    assert_like(file(TTT, "x..\n.o.\n"), &["1: 3x2"]);
    assert_like(file(C4, ".......\n".repeat(7)), &["1: 7x7"]);
    assert_like(file(C4, "| | | | | |\n|x|o| | | |"), &["1: 5x2"]);
    assert_like(file(C4, "00000000\n00000000\n12121212"), &["1: 8x3"]);
    assert_like(file(TTT, "[1,1,0,1,1,0,0,0,0]"), &["1: 4 for x and 0 for o"]);
}

#[test]
fn boards_and_lines_share_a_file() {
    let text = "My boards\n\nx..\n...\n...\n\nb2\n\n...\n.x.\no..\nb2b2\n";
    assert_like(file(TTT, text), &["x../.../...", "b2", ".../.x./o..", "12: taken"]);
    let moves = "1234567\n1212120\n121212 0\n1,2,1,2,1,2 0\n";
    assert_like(file(C4, moves), &["1234567", "2: column 0", "121212", "121212"]);
}

#[test]
fn a_composed_board_has_any_counts_but_obeys_gravity() {
    let read = |rules, text, to_move| {
        let options = options(|it| (it.composed, it.to_move) = (true, to_move));
        Record::read(rules, text, &options)
            .map(|it| it.position().to_move())
            .map_err(|it| it.to_string())
    };
    assert_eq!(read(TTT, "xx./.../...", Some(Side::X)), Ok(Side::X));
    assert_eq!(read(C4, "x....../o......", Some(Side::X)), Ok(Side::X));
    assert!(read(TTT, "xx./.../...", None).unwrap_err().contains("--to-move"));
    assert!(read(C4, "x....../.......", Some(Side::O)).unwrap_err().contains("floating"));
    assert!(read(TTT, "xxx/.../...", Some(Side::X)).is_err());
}

fn draw(position: &Position, symbols: [&str; 3], [left, gap, right]: [&str; 3]) -> String {
    let symbol = |letter| symbols[".xo".find(letter).unwrap()];
    let row = |row: &str| row.chars().map(symbol).collect::<Vec<_>>().join(gap);
    position.diagram().split('/').map(|it| format!("{left}{}{right}\n", row(it))).collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_drawn_board_is_read_back(
        record in game(4..=26),
        symbols in prop::sample::select(vec![[".", "X", "O"], ["_", "x", "o"], ["0", "X", "Y"], ["⬜", "❌", "⭕"]]),
        frame in prop::sample::select(vec![["", "", ""], ["", " ", ""], ["| ", " | ", " |"], ["|", "", "|"], ["", ",", ""]]),
    ) {
        let position = record.position();
        for text in [draw(position, symbols, frame), position.to_string()] {
            prop_assert_eq!(file(position.rules(), &text), [Record::from(*position).to_string()], "{}", text);
        }
    }
}
