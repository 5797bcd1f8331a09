//! An answer names its game, and no option is accepted and then ignored.

use serde_json::json;

use super::{command, run, run_on};

const RENJU: &str = "xx.xxx/xxo.xo/ox.ooo/oxoxox/x.xx.o/oxoooo";

#[test]
fn an_answer_names_its_game_and_reads_back_as_its_question() {
    for name in ["solve", "analyze", "explain"] {
        let question = format!("{name} gomoku --size 6x6 --rule renju {RENJU} --output");
        let first = run(&format!("{question} json")).objects().remove(0);
        let game = json!([first["size"], first["win"], first["rule"], first["outcome"]]);
        assert_eq!(game, json!(["6x6", 5, "renju", "win"]), "{name}");
        for format in ["json", "csv"] {
            let saved = run(&format!("{question} {format}")).out;
            let again = run_on("solve gomoku --input - --output json", saved).objects().remove(0);
            for field in ["position", "to_move", "size", "win", "rule", "outcome", "plies"] {
                assert_eq!(again[field], first[field], "{field} of {name} as {format}");
            }
        }
        assert!(run(&format!("{question} text")).out.lines().next().unwrap().contains("6x6"));
    }
    assert!(!run("solve connect4 4455").out.contains("7x6"));
}

#[test]
fn each_option_of_solve_and_analyze_changes_the_answer() {
    let options = [
        "--weak",
        "--line",
        "--size 7x7",
        "--win 5",
        "--notation moves0",
        "--no-book",
        "--time 0s",
        "--depth 2",
        "--nodes 9",
        "--memory 1K",
    ];
    for name in ["solve", "analyze"] {
        let answer = |position: &str, option: &str| {
            let call = format!("{name} connect4 {position} --threads 1 --output json {option}");
            let mut answer = run(&call).objects().remove(0);
            answer["seconds"].take();
            answer
        };
        for option in options {
            let position = if option == "--no-book" { "44112" } else { "5156631333341155" };
            assert_ne!(answer(position, option), answer(position, ""), "{name} {option}");
        }
    }
}

#[test]
fn an_option_without_effect_is_refused() {
    let calls = [
        ("solve connect4 44 --line --output pons", "--line"),
        ("analyze connect4 44 --line --output pons", "--line"),
        ("solve connect4 44 --column 2", "--column"),
        ("solve connect4 --column 2", "--input"),
        ("solve connect4 --journal x --depth 2", "--depth"),
        ("solve connect4 --no-book --book x", "--book"),
    ];
    for (call, option) in calls {
        let refused = run(call);
        assert!(refused.status == 2 && refused.err.contains(option), "{call}: {}", refused.err);
    }
}

#[test]
fn a_journal_goes_on_only_by_the_method_that_made_it() {
    let (placed, dropped) = ("solve tictactoe --size 4x3", "solve connect4 4455");
    let cases = [
        (placed, "", "--order 1", "--order 0"),
        (placed, "--order 2", "", "--order 2"),
        (dropped, "", "--no-book", "with the opening book"),
        (dropped, "--no-book", "", "without an opening book"),
    ];
    for (call, made, otherwise, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        let solve = |options| {
            let mut command = command(&format!("{call} {options} --journal"));
            command.arg(folder.path().join("journal")).output().unwrap()
        };
        assert!(solve(made).status.success());
        let refused = solve(otherwise);
        assert_eq!(refused.status.code(), Some(2));
        assert!(String::from_utf8(refused.stderr).unwrap().contains(cause), "{call} {otherwise}");
        assert!(solve(made).status.success());
    }
}

#[test]
#[cfg(unix)]
fn no_escape_code_of_a_file_or_its_name_reaches_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let [missing, journal, games] = ["a\x1b[2J", "b\x1b[2J", "c"].map(|it| folder.path().join(it));
    std::fs::write(&journal, "{\"inarow_journal\":1,\"position\":\"\\u001b[2J\\u009b\"}\n")
        .unwrap();
    std::fs::write(&games, "44\x1b[2J\n{\"position\":\"44\",\"x\":\"\u{9b}2J\"}\n").unwrap();
    for (option, file) in
        [("--input", &missing), ("--book", &missing), ("--journal", &journal), ("--input", &games)]
    {
        let output = command("solve connect4").arg(option).arg(file).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(printed.contains("2J") && !printed.contains(['\x1b', '\u{9b}']), "{printed:?}");
    }
}

#[test]
fn answers_and_errors_are_in_the_language_that_is_asked_for() {
    let calls = [
        ("solve connect4 4455", "x ist am Zug"),
        ("analyze connect4 4455", "gewinnt"),
        ("solve connect4 4444444", "Fehler: Zug 7: Spalte 4 ist voll"),
        ("solve connect4 --threads 0", "nicht möglich"),
        ("solve connect4 --size 9x7 --nodes 9", "Knotenlimit"),
        ("book check connect4 --size 5x4", "kein Buch"),
    ];
    for (call, words) in calls {
        let printed = run(&format!("{call} --lang de"));
        let printed = printed.out + &printed.err;
        assert!(printed.contains(words), "{call}: {printed}");
        for english in [" wins", " to move", " nodes", "error", " in a row"] {
            assert!(!printed.contains(english), "{call}: {printed}");
        }
    }
}
