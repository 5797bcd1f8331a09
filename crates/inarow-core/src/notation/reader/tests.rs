use std::io::{self, BufReader, Read};

use super::Reader;
use crate::Rules;
use crate::notation::ReadOptions;
use crate::notation::testing::{assert_like, describe};

const C4: Rules = Rules::CONNECT4;

fn stream(rules: Rules, bytes: impl AsRef<[u8]>) -> Vec<String> {
    describe(Reader::new(rules, bytes.as_ref(), ReadOptions::default()))
}

fn file_with(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    describe(Reader::open(C4, &file, options).unwrap())
}

fn file(bytes: impl AsRef<[u8]>) -> Vec<String> {
    file_with(bytes, ReadOptions::default())
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("4453{end}{end}# é{end}48{end}12");
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let latin1 = text.chars().map(|letter| letter as u8).collect();
        let utf8 = [&text, &marked].map(|it| it.clone().into_bytes());
        for bytes in
            utf8.into_iter().chain([latin1, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        {
            let byte_by_byte = BufReader::with_capacity(1, &bytes[..]);
            let entries = describe(Reader::new(C4, byte_by_byte, ReadOptions::default()));
            assert_like(entries, &["4453", "4: no column 8", "12"]);
        }
    }
}

#[test]
fn a_score_is_told_from_a_move() {
    let wide = C4.with_size(12, 9).unwrap();
    for (rules, line, expected) in [
        (C4, "13712 3", "13712"),
        (C4, "13712,-3", "13712"),
        (C4, "13712\t0  # a draw", "13712"),
        (C4, "4 4 5 3", "4453"),
        (C4, "4, 4, 5, 3", "4453"),
        (C4, "4 4 5 3 -2", "4453"),
        (C4, "4,4,5,3 2", "4453"),
        (C4, "\"4,4,5,3\",2", "4453"),
        (C4, "4 -1", "4"),
        (C4, "4 18", "4"),
        (C4, "start 1", ""),
        (C4, "4 1", "1: ambiguous"),
        (C4, "4.45E+15 3", "1: spreadsheet"),
        (C4, "4,45E+15", "1: spreadsheet"),
        (wide, "10,3,4", "10,3,4"),
        (wide, "10, 3, 4 5", "10,3,4"),
        (wide, "10 3", "1: ambiguous"),
        (wide, "10 13", "10"),
        (wide, "10 -3", "10"),
        (wide, "10 3 4", "1: commas"),
        (Rules::TICTACTOE, "b2 a1 0", "b2a1"),
        (Rules::TICTACTOE, ".x./.o./oxx 2", ".x./.o./oxx"),
        (Rules::TICTACTOE, "[0, 1, 0, 0, 2, 0, 2, 1, 1] -2", ".x./.o./oxx"),
        (Rules::TICTACTOE, r##"{"id": "#1", "board": [0,1,0,0,2,0,2,1,1]}"##, ".x./.o./oxx"),
    ] {
        assert_like(stream(rules, line), &[expected]);
    }
}

#[test]
fn a_score_is_not_guessed_where_it_could_be_moves() {
    for table in ["1,12\n2,13\n", "1 12\n2 13\n", "11\t12\n12\t13\n", "4453;2\n"] {
        assert_like(file(table), &["fatal: --column"]);
        assert!(stream(C4, table).iter().all(|it| it.contains("--column")), "{table}");
    }
    assert_like(file("4453,2\n44,-1\n"), &["4453", "44"]);
    assert_like(file("64 1\n37 3\n6146 18\n"), &["64", "37", "6146"]);
    let rows = "moves score\n4 4 5 5 3\n4 4 5 5 -3\n4 4\n4455 3 # note\n";
    assert_like(file(rows), &["2: ambiguous", "4455", "4", "4455"]);
    let pons = ReadOptions { pons: true, ..ReadOptions::default() };
    let wide = C4.with_size(10, 6).unwrap();
    assert_like(describe(Reader::new(wide, &b"4 4\n"[..], pons)), &["4"]);
}

#[test]
fn the_pons_protocol_has_blank_lines_in_streams_only() {
    let pons = ReadOptions { pons: true, ..ReadOptions::default() };
    let text = "4 1\n\n# note\n44\n";
    assert_like(describe(Reader::new(C4, text.as_bytes(), pons.clone())), &["4", "", "44"]);
    assert_like(file_with(text, pons), &["4", "44"]);
}

#[test]
fn tables_are_read_as_spreadsheets_save_them() {
    for table in [
        "id,moves,note\n1,4453,a\n,,\n2,12,b\n",
        "Best moves of the year\nBoard,7x6\nDate,today\n\nid;Position\n1;4453\n2;12\n",
        "sep=|\nid|moves\n1|4453\n2|12||\n",
        "\"id\"\t\" MOVES \"\n\"1\"\t\"4 4 5 3\"\n\"2\"\t\"1 2\"\n",
        "#,note,moves\n1,\"two\nlines, \"\"quoted\"\"\",\"4,4,5,3\"\n2,board,12\n",
        "moves score\n4453 1\n12\n",
        "id  moves\n1   4453\n2   12\n",
        "moves\n4453\nmoves\n12\n",
    ] {
        assert_like(file(table), &["4453", "12"]);
    }
}

#[test]
fn a_bad_row_costs_only_itself() {
    let table = "id,moves,note\n1,48,\n2,44,\n3,4,4,5\n4,,sum\n5,49,board\n6\n7,\"44\n8,12\n";
    let expected =
        ["2: column 8", "44", "4: has 4", "5: empty", "6: column 9", "7: has 1", "8: quote", "12"];
    assert_like(file(table), &expected);
    assert_like(file("moves,id\n#N/A,1\n#44,2\n12,3\n"), &["2: #N/A", "12"]);
}

#[test]
fn only_a_line_above_a_header_in_a_file_is_a_title() {
    assert_like(file("Club results\n1. d1 d2\n2. e1\n"), &["445"]);
    assert_like(file("Openings\n44\n"), &["1: not a column", "44"]);
    assert_like(stream(C4, "Openings\nid,moves\n1,44\n"), &["1: not a column", "44"]);
}

#[test]
fn the_column_can_be_chosen_and_is_not_guessed() {
    let column = |name: &str| ReadOptions { column: Some(name.into()), ..ReadOptions::default() };
    assert_like(file_with("1234\nmoves,Züge\n2,44\n", column("züge")), &["44"]);
    assert_like(file_with("moves\n44\n", column("game")), &["fatal: \"game\""]);
    assert_like(file("moves,board\n2,44\n"), &["fatal: --column"]);
}

#[test]
fn an_id_is_never_answered_as_a_position() {
    let second = ReadOptions { column: Some("2".into()), ..ReadOptions::default() };
    for table in [
        "1,4455\n2,4453\n",
        "1 4455\n2 4453\n",
        "1\t4455\t-2\n2\t4453\t3\n",
        "1;4455;win\n2;4453;loss\n",
        "1,\"4,4,5,5\"\n2,\"4,4,5,3\"\n",
        "id,game\n1,4455\n2,4453\n",
        "id game\n1 4455\n2 4453\n",
    ] {
        assert_like(file(table), &["fatal: --column"]);
        assert!(stream(C4, table).iter().all(|it| it.contains("--column")), "{table}");
        assert_like(file_with(table, second.clone()), &["4455", "4453"]);
        assert_like(describe(Reader::new(C4, table.as_bytes(), second.clone())), &["4455", "4453"]);
    }
    assert_like(file("My games\nid,game\n1,12\n2,11\n"), &["fatal: \"id\", \"game\""]);
    assert_like(file("1;44\n2;12\n3;11\n4;21\n5;13\n"), &["fatal: --column"]);
    assert_like(file("1,12\n2,4453\n"), &["fatal: \"1\", \"12\""]);
    assert_like(stream(Rules::GOMOKU, "1,h8i9\n"), &["1: --column"]);
    assert_like(stream(C4.with_size(12, 9).unwrap(), "1 10,3,4\n"), &["1: --column"]);
    assert_like(file("game,score\n4453,2\n"), &["4453"]);
    assert_like(file("44\n1,4455\n44 53 21\n"), &["44", "2: --column", "445321"]);
    assert_like(file_with("id,game\nA,NaN\nB,44\n", second.clone()), &["2: NaN", "44"]);
    assert_like(file("121.0\n12121.0\n"), &["1: spreadsheet", "2: spreadsheet"]);
    assert_like(file_with("4455\n", second), &["1: no column 2"]);
}

#[test]
fn a_uci_file_may_have_a_header() {
    for header in ["TL,TM,TR,ML,MM,MR,BL,BM,BR,class", "V1,V2,V3,V4,V5,V6,V7,V8,V9,V10"] {
        let text = format!("{header}\nx,b,b,b,b,b,b,b,b,positive\n");
        assert_like(stream(Rules::TICTACTOE, text), &["x../.../..."]);
    }
}

#[test]
fn a_table_may_say_whose_turn_it_is() {
    let table = &b"position,to_move\nx../.o./...,o\n"[..];
    let entry = Reader::new(Rules::TICTACTOE, table, ReadOptions::default()).next().unwrap();
    assert_eq!(entry.unwrap().record.unwrap().position().to_move(), crate::Side::O);
}

#[test]
fn binary_data_and_long_lines_are_named() {
    let text = format!("\0\x01\n{}\n44\n", "4".repeat(200_000));
    assert_like(file(text), &["1: binary", "2: 64 KB", "44"]);
    assert_like(file(b"PK\x03\x04\0\n".repeat(1000)), &["fatal: binary file"]);
    let mut endless = Reader::new(C4, BufReader::new(io::repeat(b'4')), ReadOptions::default());
    assert!(endless.next().unwrap().unwrap().record.is_err());
}

#[test]
fn a_stream_is_not_read_past_the_line_that_is_answered() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the client is waiting for its answer")
        }
    }
    for line in ["\n", "4\n", "4\r", "?\n"] {
        let pons = ReadOptions { pons: true, ..ReadOptions::default() };
        let mut reader = Reader::new(C4, BufReader::new(line.as_bytes().chain(Silent)), pons);
        assert_eq!(reader.next().unwrap().unwrap().line, 1);
    }
    let lines = [
        "4", "123", "1234567", "48", "4444444", "1 2 1", "0", "hello", "[4, 4]", "{}", "x../...",
        "b2a1", "12", "111",
    ];
    for rules in [C4, Rules::TICTACTOE] {
        for line in lines
            .map(|line| format!("{line}\n"))
            .iter()
            .filter(|it| rules == C4 || !it.starts_with('1'))
        {
            let input = BufReader::new(line.as_bytes().chain(Silent));
            assert!(Reader::new(rules, input, ReadOptions::default()).next().is_some());
        }
    }
}
