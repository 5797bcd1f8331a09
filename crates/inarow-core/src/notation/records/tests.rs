use proptest::prelude::*;
use serde_json::json;

use crate::notation::testing::{assert_like, config, describe, file, game, game_of, options};
use crate::notation::{Notation, ReadOptions, Reader};
use crate::{Cell, Record, Rule, Rules, Side};

const C4: Rules = Rules::CONNECT4;
const GOMOKU: Rules = Rules::GOMOKU;
const TTT: Rules = Rules::TICTACTOE;

fn read(rules: Rules, text: &str) -> Record {
    Record::read(rules, text, &options(|_| {})).unwrap()
}

#[test]
fn sgf_has_games_variations_and_stones_that_are_set_up() {
    let text = "Club night\n(;GM[1]C[a \\] (;B[aa\\]]PB[A]PW[B];B[hh](;W[ig];B[ja])\n(;W[gg]))(;B[ah];W[];B[resign])\n";
    assert_like(file(GOMOKU, text), &["h8i9j15", "a8"]);
    let first = Reader::whole(GOMOKU, text.as_bytes(), options(|it| it.variations = true)).next();
    let first = first.unwrap().unwrap();
    assert_eq!((first.line, first.title.as_str()), (2, "A – B"));
    assert_eq!(first.variations, [[Cell::new(7, 7), Cell::new(6, 8)]]);
    assert!(Record::parse(GOMOKU, text).unwrap_err().to_string().contains("use --input"));

    assert_like(file(TTT, "(;SZ[3]AB[aa:ba]AW[ac]AE[ba];B[bb])"), &["x../.x./o.."]);
    assert_eq!(read(TTT, "(;SZ[3]AB[aa][ba]PL[B])").position().to_move(), Side::X);
    assert_like(file(TTT, "(;SZ[3]AB[aa][ba])"), &["1: --composed"]);
    assert_like(file(GOMOKU, "(;B[hh];W[];B[ii])"), &["1: move 2: x moves twice"]);
    let served = "(;GM[5]5A[gg][hh]GN[A-B(B) : RIF rule];B[hh];)\n---\n";
    assert_like(file(GOMOKU, served), &["h8"]);
    assert_eq!(read(GOMOKU, served).start().rules().rule(), Rule::Renju);
    assert_like(file(GOMOKU, "(;GM[11];B[hh])"), &["1: GM[11]"]);
    assert_like(file(GOMOKU, "(;B[hh])\n(;B[hh];W[i"), &["h8", "2: cut off"]);
}

#[test]
fn a_records_own_size_and_rule_apply_unless_an_option_clashes() {
    let sgf = "(;SZ[20]RU[4];B[aa])";
    let own = GOMOKU.with_size(20, 20).unwrap().with_rule(Rule::Renju).unwrap();
    assert_eq!(read(GOMOKU, sgf).position().rules(), own);
    let clash = |change: fn(&mut ReadOptions)| {
        Record::read(GOMOKU, sgf, &options(change)).unwrap_err().to_string()
    };
    assert_eq!(
        clash(|it| it.any_size = false),
        "the record needs --size 20x20, but is read with --size 15x15"
    );
    assert_eq!(
        clash(|it| it.any_rule = false),
        "the record needs --rule renju, but is read with --rule freestyle"
    );
    for other in [C4, TTT] {
        assert_like(file(other, sgf), &["1: a game of gomoku, not of"]);
        assert_eq!(
            Record::read(other, sgf, &options(|it| it.any_game = true)).unwrap().start().rules(),
            own
        );
    }
    let league =
        |name| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n1 up.zip\nB.zip\n-1\n2,{name}\n");
    assert_eq!(read(GOMOKU, &league("Standard1")).start().rules().rule(), Rule::Standard);
    assert_like(file(GOMOKU, league("Caro")), &["1: \"Caro\" is not known"]);
    let foul = read(GOMOKU, "(;RU[Renju];B[fg];W[ao];B[gg];W[am];B[hf];W[ak];B[he];W[ai];B[hg])");
    assert_eq!(foul.position().winner(), Some(Side::O));
}

#[test]
fn a_psq_needs_no_times() {
    for rest in [
        "8,8\n9,7\n",
        "8,8,\r\n9,7,\r\n-1\r\n",
        "8,8\n9,7,120\n",
        "8,8\n9,7\nA.zip\nB.zip\n-1\n1,2\n",
        "8,8,0\n9,7\n-1\n",
    ] {
        let game = read(GOMOKU, &format!("Piskvorky 15x15, 11:11, 0\n{rest}"));
        assert_eq!(game, read(GOMOKU, "h8 i9"), "{rest}");
    }
    let renju = read(GOMOKU, "Piskvorky 15x15, 11:11, 0\n8,8\nA\nB\n-1\n1,Renju");
    assert_eq!(renju.position().rules().rule(), Rule::Renju);
}

#[test]
fn a_damaged_record_is_refused_and_not_cut_short() {
    for (text, cause) in [
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,1", "1: \"9,1\""),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n7,7,0", "1: \"9,x,0\""),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n9,x\n7,7", "1: \"9,x\""),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n9,x", "1: \"9,x\""),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n9,", "1: \"9,\""),
        ("Piskvorky 15x15, 11:11, 0\n8,16,0", "1: row 16"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n\0\n7,7,0", "fatal: binary"),
        ("1. h8 \0 i9", "fatal: binary"),
        ("15\n15\n3\n7 7\n7 8\n", "1: announces 3 moves, but has 2"),
        ("1. h8 i9 3. j8", "1: number 2"),
        ("1. h8 i9 2. j8 3. k8 l8", "1: number 2"),
        ("[Event \"?\"]\n[GameType \"61,15\"]\n", "1: cut off"),
        ("<?xml version=\"1.0\"?>\n<svg></svg>", "fatal: no game"),
        ("7,7, 8,8", "1: offsets"),
        ("0,0, 1", "1: offsets"),
        ("https://www.playok.com/p/?g=gm148862421", "1: nothing is fetched"),
    ] {
        assert_like(file(GOMOKU, text), &[cause]);
    }
    let xml = "<database><games><game><move>h8</move></game><game><move>h8 i";
    assert_like(file(GOMOKU, xml), &["h8", "fatal: cut off"]);
    assert_like(file(C4, "d1 d3"), &["1: move 2: a stone cannot come to d3"]);
}

#[test]
fn size_and_nesting_have_limits() {
    assert_like(file(C4, "[".repeat(100_000) + &"]".repeat(100_000)), &["1: 64 levels"]);
    assert_like(file(GOMOKU, "(;".repeat(100_000)), &["1: 1000 levels"]);
    let endless = std::io::Read::chain(&b"(;C["[..], std::io::repeat(b'a'));
    let reader = Reader::new(GOMOKU, std::io::BufReader::new(endless), ReadOptions::default());
    assert_like(describe(reader), &["fatal: 16 MB"]);
}

#[test]
fn move_lists_and_links_give_their_moves() {
    for text in [
        "1. d1 d2\n2. e1 c1\n",
        "d1 d2 e1 c1",
        "Game 1234\n1.4 2.4 3.5 4.3 5.resign",
        "[4, 4, 5, 3]",
        "['4', '4', '5', '3']",
        "https://connect4.gamesolver.org/en/?pos=4453",
        "?pos=4453",
        "http://127.0.0.1:4646/?mode=analyse&moves=4,4,1,1&ply=2&variation=5%2C3",
        r#"{"game": "connect4", "position": "44", "moves": ["5", "3"]}"#,
    ] {
        assert_like(file(C4, text), &["4453"]);
    }
    assert_like(file(C4, "[3, 0, 4]"), &["1: --notation moves0"]);
    let from_zero = options(|it| it.notation = Notation::Moves0);
    assert_like(
        describe(Reader::whole(C4, b"[[3, 0], [1]]\n[3]", from_zero.clone())),
        &["41", "2", "4"],
    );
    assert_eq!(Record::read(TTT, "[4, 0]", &from_zero).unwrap().to_string(), "b2a3");
    for text in [
        "https://www.playok.com/p/?g=gm+h8i9j8#2",
        "https://www.playok.com/p/?g=gm.MS4gaDggaTkgMi4gajg=",
        "[Black \"a\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j8\nwhite 3. -- 1/2-1/2",
        "1. h8 {centre} i9! 2.\nj8",
        "0,0, 1,-1, 2,0",
    ] {
        assert_like(file(GOMOKU, text), &["h8i9j8"]);
    }
    assert_like(file(GOMOKU, "1. h8 i9\n1. g7\nh8h9\n"), &["h8i9", "g7", "h8h9"]);
}

#[test]
fn json_gives_each_board_once() {
    let boards = [json!([1, 0, 0, 0, 0, 0, 0, 0, 0]), json!([[0, 0, 0], [0, 1, 0], [0, 0, 2]])];
    let objects = boards.clone().map(|board| json!({ "step": 1, "board": board }));
    for text in [
        json!(boards).to_string(),
        format!("{:#}", json!(boards)),
        json!(objects).to_string(),
        format!("{:#}", json!(objects)),
        format!("{:#}\n{:#}\n", objects[0], objects[1]),
        format!("{:#}\n{:#}\n", boards[0], boards[1]).replace(' ', ""),
        r#"["x../.../...", ".../.x./..o"]"#.to_owned(),
    ] {
        assert_like(file(TTT, text), &["x../.../...", ".../.x./..o"]);
    }
    let answer = r#"{"position":"x../.o./...","to_move":"o","moves":[{"move":"b3"}]}"#;
    assert_eq!(read(TTT, answer).position().to_move(), Side::O);
    assert_like(
        file(C4, "{\"board\": [0,0,\n{\"moves\": \"44\"}\n[0,0\n12"),
        &["1: cut off", "44", "3: cut off", "12"],
    );
    assert_like(file(C4, "{\n \"board\": [\n  1,\n  2"), &["1: cut off"]);
    assert_like(file(C4, "[\n{\"moves\": \"44\"},\n"), &["44", "fatal: cut off"]);
}

#[test]
fn a_replay_ends_before_an_agents_failure() {
    let step = |action, first, second| json!([{ "action": action, "status": first }, { "action": 0, "status": second }]);
    let steps = [
        step(0, "ACTIVE", "INACTIVE"),
        step(3, "INACTIVE", "ACTIVE"),
        step(0, "ACTIVE", "INACTIVE"),
        step(9, "INVALID", "DONE"),
    ];
    let replay =
        json!({ "configuration": { "columns": 8, "rows": 7, "inarow": 5 }, "steps": steps });
    assert_eq!(read(C4, &replay.to_string()), read(Rules::new(8, 7, 5, true).unwrap(), "41"));
    let spiel = json!({ "name": "open_spiel_connect_four", "info": { "actionHistory": ["3", "0"] }, "steps": [] });
    assert_like(file(C4, spiel.to_string()), &["41"]);
    let other_board = json!({ "steps": [[{ "observation": { "board": [1] } }]] });
    assert_like(file(C4, other_board.to_string()), &["1: last board"]);
}

#[test]
fn games_that_were_saved_without_their_whole_name_still_open() {
    assert_eq!(read(C4, "4453\n").line(), "4453 # connect4 7x6, 4 in a row, freestyle");
    let wide = read(C4, "start # connect4 8x7, 5 in a row\n");
    assert_eq!(wide, Record::new(Rules::new(8, 7, 5, true).unwrap()));
    let set_up =
        read(C4, "?game=connect4&size=4x2&win=4&start=..../xx..&turn=o&composed=on&moves=3\n");
    assert_eq!(set_up.to_string(), "..../xxo.");
    let sgf = read(GOMOKU, "(;FF[4]GM[4]SZ[9]RU[renju]\n;B[ee])\n");
    assert_eq!(sgf.line(), "e5 # gomoku 9x9, 5 in a row, renju");
}

#[test]
fn variations_are_saved_as_one_tree() {
    let [main, other] = ["h8i9j8", "h8g7"].map(|text| read(GOMOKU, text));
    let text = main.save_with(&[other], None);
    assert!(text.ends_with(";B[hh]\n(;W[ig];B[jh])\n(;W[gi]))\n"), "{text}");
}

/// The same game of Gomoku in each format.
fn in_every_format(record: &Record) -> Vec<Vec<u8>> {
    let moves = record.moves();
    let each = |write: &dyn Fn(usize, usize, usize, Cell) -> String| -> String {
        moves
            .iter()
            .enumerate()
            .map(|(index, &it)| write(index, it.column(), 14 - it.row(), it))
            .collect()
    };
    let number = |index: usize| {
        if index.is_multiple_of(2) { format!("\n{}.", index / 2 + 1) } else { String::new() }
    };
    let texts = [
        record.save(),
        format!(
            "Piskvorky 15x15, 11:11, 0\r\n{}-1\r\n",
            each(&|_, x, y, _| format!("{},{},7\r\n", x + 1, y + 1))
        ),
        format!("15\n15\n{}\n{}", moves.len(), each(&|_, x, y, _| format!("{y} {x}\n"))),
        format!(
            "<database><!-- <game> --><games><game alt=\"a1\"><move>{}</move></game></games></database>",
            each(&|_, _, _, it| format!("{it} "))
        ),
        format!(
            "[Black \"a\"]\n{} 1-0",
            each(&|index, _, _, it| format!("{} {it}", number(index)))
        ),
        format!("?game=gomoku&moves={}", each(&|_, _, _, it| format!("{it},"))),
        format!("{:#}", json!({ "moves": moves })),
    ];
    let pos = [moves.len() as u8]
        .into_iter()
        .chain(moves.iter().map(|it| (it.column() * 15 + 14 - it.row()) as u8));
    texts.into_iter().map(String::into_bytes).chain([pos.collect()]).collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_saved_game_is_read_back_with_its_rules(record in game(1..=26), ply in 0..3_usize) {
        // Some of the games begin at a board.
        let mut game = record.steps().nth(ply).map_or(record.clone(), |(start, _)| start.into());
        record.moves().iter().skip(game.position().stones()).for_each(|&it| game.play(it).unwrap());
        let named = if game.start().rules().gravity() { C4 } else { GOMOKU };
        let text = game.save();
        let entry = Reader::whole(named, text.as_bytes(), options(|_| {})).next().unwrap().unwrap();
        prop_assert_eq!(entry.record.as_ref(), Ok(&game), "{}", text);
        prop_assert_eq!(&read(named, &text), &game);
        prop_assert_eq!(&read(named, &game.line()), &game);
        let piped = format!("{} # a note\n", game.line());
        let entry = Reader::new(named, piped.as_bytes(), options(|_| {})).next().unwrap().unwrap();
        prop_assert_eq!(entry.record, Ok(game), "{}", piped);
    }

    #[test]
    fn every_format_gives_the_same_game(record in game_of(Just(GOMOKU))) {
        prop_assume!(!record.moves().is_empty());
        for bytes in in_every_format(&record) {
            prop_assert_eq!(file(GOMOKU, &bytes), [record.to_string()], "{}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn damage_gives_a_game_or_a_short_cause(record in game_of(Just(GOMOKU)), at: usize, byte: u8, is_cut: bool) {
        for mut bytes in in_every_format(&record) {
            let at = at % bytes.len();
            bytes[at] = byte;
            bytes.truncate(if is_cut { at } else { usize::MAX });
            for entry in Reader::whole(GOMOKU, &bytes, options(|it| it.variations = true)).flatten() {
                let cause = entry.record.err().map(|it| it.to_string());
                prop_assert!(cause.is_none_or(|it| (10..400).contains(&it.len())));
            }
        }
    }
}
