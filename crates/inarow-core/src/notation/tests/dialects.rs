//! Boards and moves as further programs write them.

use crate::notation::testing::{assert_like, describe, file, options};
use crate::notation::{Reader, write_moves};
use crate::{Record, Rules, Side};

const C4: Rules = Rules::CONNECT4;
const GOMOKU: Rules = Rules::GOMOKU;
const TTT: Rules = Rules::TICTACTOE;

#[test]
fn a_board_may_be_in_braces_quoted_escaped_or_between_double_bars() {
    for text in [
        "{{0,0,0}, {0,1,-1}, {1,0,0}}",
        "{0,0,0}, {0,1,-1}, {1,0,0}",
        "{0,0,0},\n{0,1,-1},\n{1,0,0}\n",
        "{{0,0,0},\n{0,1,-1},\n{1,0,0}};\n",
        "{0,0,0,0,1,2,1,0,0}",
        "int board[3][3] = {\n  {0, 0, 0},\n  {0, 1, 2},\n  {1, 0, 0}\n};",
        "char[][] b = new char[][]{{' ',' ',' '},{' ','X','O'},{'X',' ',' '}};",
        "# State 3\n# ...\n# .xo\n# x..\n",
        "> . . .\n> . x o\n> x . .",
        r"...\n.xo\nx..\n",
        "|   ||   ||   |\n---------------\n|   || X || O |\n---------------\n| X ||   ||   |",
    ] {
        assert_eq!(file(TTT, text), [".../.xo/x.."], "{text}");
        assert_eq!(Record::parse(TTT, text).unwrap().to_string(), ".../.xo/x..", "{text}");
    }
    assert_like(file(TTT, "# 1 2 3\n# 4 5 6\n# 7 8 9\n# -----\n# x..\n#\nb2"), &["b2"]);
}

#[test]
fn red_begins_where_e_is_the_empty_cell() {
    let table = "n,state\n1,\"eeeeeee \\nReeeeeY \\n\"\n";
    let entries = describe(Reader::whole(
        C4,
        table.as_bytes(),
        options(|it| it.column = Some("state".into())),
    ));
    assert_like(entries, &["......./......./......./......./......./x.....o"]);
}

#[test]
fn the_winner_after_the_cells_shows_that_o_began() {
    let turns = |rules, text: &str| -> Vec<_> {
        let entries = Reader::whole(rules, text.as_bytes(), options(|_| {})).flatten();
        entries.map(|it| it.record.ok().map(|it| it.position().to_move())).collect()
    };
    let text = "a,b,c,d,e,f,g,h,i,winner\n1.0,1.0,1.0,-1.0,-1.0,0.0,-1.0,0.0,0.0,1.0\n1,1,1,-1,-1,0,-1,0,0,-1";
    assert_eq!(turns(TTT, text), [Some(Side::O), None]);
    assert_eq!(turns(TTT, r#""1";"1";"1";"−1";"−1";"0";"−1";"0";"0";"1""#), [Some(Side::O)]);
    let row = "0,".repeat(28) + "2,2,0,0,0,0,0,1,1,1,1,0,2,2,1";
    assert_eq!(turns(C4, &row), [Some(Side::O)]);
    assert_like(
        file(TTT, "id,aa,bb,cc,dd,ee,ff,gg,hh,ii\n1,0,0,0,0,0,0,0,0,0"),
        &["fatal: --column"],
    );
}

#[test]
fn moves_may_be_joined_by_underscores_in_a_link_or_as_pairs() {
    for text in [
        "h8_i9_j10",
        "https://example.org/#/h8i9j10",
        "https://example.org/board?lang=en&init_steps=h8_i9_j10",
        "[[7, 7], [6, 8], [5, 9]]",
        "{\"moves\": [(7, 7), (6, 8), (5, 9)]}",
    ] {
        assert_like(file(GOMOKU, text), &["h8i9j10"]);
    }
    assert_like(file(TTT, "[[1, 1], [0, 0], [2, 2], [0, 2],]"), &["b2a3c1c3"]);
    assert_like(file(GOMOKU, "https://example.org/#/about"), &["1: no moves can be read"]);
}

#[test]
fn renlib_is_a_tree_with_texts() {
    let header = [b"\xffRenLib\xff\x03\x04".as_slice(), &[0xff; 10]].concat();
    // A root without a move, h8 with a comment, h9 with a label and a sibling, g7, and that sibling.
    let nodes: [&[u8]; 5] =
        [b"\0\x02", b"\x78\x08abc\0", b"\x68\x81\0\x01A\0", b"\x87\x40", b"\x11\x40"];
    let bytes = [header, nodes.concat()].concat();
    let entry =
        Reader::whole(GOMOKU, &bytes, options(|it| it.variations = true)).next().unwrap().unwrap();
    assert_eq!(
        (entry.text, write_moves(GOMOKU, &entry.variations[0])),
        ("h8h9g7".into(), "h8a14".into())
    );
    for length in 8..bytes.len() {
        assert_like(file(GOMOKU, &bytes[..length]), &["1: cut off"]);
    }
    assert_like(file(C4, &bytes), &["1: a game of gomoku"]);
}
