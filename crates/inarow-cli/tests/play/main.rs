//! `play` without a terminal, `review`, `explain` and `puzzle`.

mod coaching;

use std::collections::HashMap;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// Limits that every proof here stays within, however slow the machine.
const AMPLE: &str = "--nodes 10000000 --threads 1";

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("inarow");
    let output = command.args(arguments.split_whitespace()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_computer_answers_and_the_moves_are_printed() {
    let (status, out, _) = run(&format!("play tictactoe {AMPLE}"), "a1\na2\nb1\n");
    assert_eq!(status, 0);
    assert!(out.contains("o plays b2") && out.contains("3 [o] .  .\n2  x [o] ."), "{out}");
    assert!(out.contains("o has won") && out.ends_with("moves: a1b2a2a3b1c1\n"), "{out}");
}

#[test]
fn a_bad_line_is_refused_and_the_game_goes_on() {
    let input = "\u{feff}4\r\n\n# a note\n9\nfour\nundo\nundo\nredo\n5\nquit\n6\n";
    let (status, out, errors) = run("play connect4 -x person -o person", input);
    assert_eq!((status, errors.lines().count()), (0, 3), "{errors}");
    assert!(errors.contains("no column 9") && errors.contains("no move to take back"));
    assert!(out.ends_with("moves: 45\n"), "{out}");
}

#[test]
fn input_that_is_not_text_ends_the_game_with_its_cause() {
    for (input, cause) in [(vec![b'4', 0, 1], "binary"), (vec![b'4'; 70_000], "64 KB")] {
        let (status, _, errors) = run("play tictactoe", input);
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_person_has_the_next_move_and_can_ask_for_help() {
    let (_, out, _) = run(&format!("play tictactoe .x./.o./oxx {AMPLE}"), "hint\nvalues\nC3\n");
    assert!(out.contains("hint: c3 (wins in 1)") && out.contains("  c3  wins in 1\n"), "{out}");
    assert!(out.ends_with("from: .x./.o./oxx\nmoves: c3\n"), "{out}");
}

#[test]
fn a_seed_repeats_a_game() {
    let game = |seed: u64| {
        let (_, out, _) = run(&format!("play connect4 -x random -o random --seed {seed}"), "");
        out.lines().last().unwrap().to_owned()
    };
    assert_eq!(game(7), game(7));
    assert_ne!(game(7), game(8));
}

#[test]
fn wrong_calls_name_their_cause() {
    for (arguments, status, cause) in [
        ("", 2, "needs a terminal"),
        ("play connect4 -o nobody", 2, "unknown player"),
        ("play connect4 4444444", 1, "column 4 is full"),
        ("review connect4 4444444", 1, "column 4 is full"),
    ] {
        let (actual, _, errors) = run(arguments, "");
        assert!(actual == status && errors.contains(cause), "{arguments}: {actual}, {errors}");
    }
}

#[test]
fn a_review_in_words() {
    let (status, out, _) = run(&format!("review tictactoe a1b1c1a2b2a3c3 {AMPLE}"), "");
    assert_eq!(status, 0);
    assert!(
        out.contains("   3 x  c1      mistake      draw                 b2 wins in 5"),
        "{out}"
    );
    assert!(
        out.contains("turning point: move 4, a2, turned a draw into a loss; b2 draws\nbest play")
    );
    assert!(!out.contains('~'));
}

#[test]
fn a_review_marks_its_estimates() {
    let (_, out, _) = run("review gomoku h7h8 --nodes 2000", "");
    assert!(out.contains("~good") && out.contains("estimate "), "{out}");
}

#[test]
fn reviews_of_a_file_in_json() {
    let (_, out, _) =
        run(&format!("review tictactoe --input - --output json {AMPLE}"), "a1b1\nb2\n");
    let reviews: Vec<Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        (&reviews[0]["turning_point"], &reviews[1]["turning_point"]),
        (&json!(2), &json!(null))
    );
    let blunder = &reviews[0]["moves"][1];
    assert_eq!((&blunder["grade"], &blunder["better"]), (&json!("blunder"), &json!("b2")));
    assert_eq!(
        blunder["after"],
        json!({"outcome": "loss", "plies": 6, "estimate": null, "prospects": -1.0})
    );
    assert_eq!(blunder["line"].as_array().unwrap().len(), 5);
}

#[test]
fn a_review_in_csv_has_a_row_for_each_move() {
    let (_, out, _) = run(&format!("review tictactoe a1b1c1 --output csv --lang de {AMPLE}"), "");
    let mut table = csv::Reader::from_reader(out.as_bytes());
    let rows: Vec<HashMap<String, String>> = table.deserialize().map(Result::unwrap).collect();
    let fields = ["number", "move", "grade", "after_outcome", "after_plies", "better"];
    assert_eq!(fields.map(|name| &rows[1][name]), ["2", "b1", "blunder", "loss", "6", "b2"]);
    assert!(rows.len() == 3 && rows[1]["reasons_text"].contains("gewinnt"), "{out}");
}

#[test]
fn explain_gives_the_fields_of_solve_and_the_reasons() {
    let answer = |command: &str| -> Value {
        run(&format!("{command} connect4 44553 --output json {AMPLE}"), "").1.parse().unwrap()
    };
    let (solved, explained) = (answer("solve"), answer("explain"));
    assert!(solved.as_object().unwrap().keys().all(|field| explained.get(field).is_some()));
    let fork = &explained["reasons"][0];
    let claim = json!([fork["kind"], fork["side"], fork["after"], fork["cells"]]);
    assert_eq!(claim, json!(["fork", "x", [], ["b1", "f1"]]));
}

#[test]
fn a_puzzle_is_listed_and_solved_line_by_line() {
    let (_, out, _) = run("puzzle connect4 --plies 1 --count 2 --seed 5", "");
    let puzzles: Vec<Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    assert!(puzzles.len() == 2 && puzzles[0] != puzzles[1], "{out}");
    let best = puzzles[0]["best"].as_str().unwrap();
    let (_, out, errors) = run("puzzle connect4 --plies 1 --seed 5 --play", format!("9\n{best}\n"));
    assert!(errors.contains("no column 9") && out.contains("Solved!"), "{out}");
    assert!(out.ends_with("1 of 2 solved at the first try\n"), "{out}");
    let (status, _, errors) = run("puzzle connect4 --plies 4", "");
    assert!(status == 2 && errors.contains("--plies is an odd number"), "{errors}");
}

#[test]
fn a_game_of_renju_opens_with_swap2_and_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "play gomoku --rule renju --swap2 -x person -o person --save game.sgf";
    let mut command = cargo_bin_cmd!("inarow");
    command.current_dir(&folder).args(arguments.split(' '));
    let output = command.write_stdin("f9\na1\ng9\nx\na3\nh10\na5\nh11\na7\nh9\n").output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(out.contains("forbidden: h9 (a double three)") && errors.contains("h9 is forbidden"));
    assert!(out.contains("players: o person, x person"), "{out}");
    let saved = std::fs::read_to_string(folder.path().join("game.sgf")).unwrap();
    assert!(saved.contains(";B[fg];W[ao]"), "{saved}");
}
