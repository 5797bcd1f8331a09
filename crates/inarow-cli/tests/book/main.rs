//! `inarow book` and `inarow bench`, as a user runs them.

use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

/// The exit status, standard output and standard error of a command that runs in `folder`.
fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    let output =
        cargo_bin_cmd!("inarow").current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json(folder: &Path, arguments: &str) -> Value {
    let (status, answer, errors) = run(folder, &format!("{arguments} --output json"));
    assert_eq!((status, errors.as_str()), (0, ""));
    serde_json::from_str(&answer).unwrap()
}

/// A change here means that the search has changed. If that was meant, update the number.
#[test]
fn bench_visits_the_same_nodes_as_ever() {
    assert_eq!(json(Path::new("."), "bench")["nodes"], 1_147_307);
}

#[test]
fn a_book_is_built_checked_and_used() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_eq!(run(folder, "book build connect4 --size 6x4 --plies 2 --deeper 5").0, 0);
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), 1, "the journal is gone");

    let (status, report, _) =
        run(folder, "book check connect4 --size 6x4 connect4-6x4-4.book --seed 1");
    assert_eq!(
        (status, report.lines().last()),
        (0, Some("27 solved again with --seed 1: 0 wrong"))
    );

    let answer = json(folder, "solve connect4 --size 6x4 --book connect4-6x4-4.book");
    assert_eq!(
        (&answer["outcome"], &answer["plies"], &answer["nodes"]),
        (&"loss".into(), &24.into(), &0.into())
    );
}

#[test]
fn a_bad_book_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    run(folder, "book build tictactoe --plies 2 good");
    let good = std::fs::read(folder.join("good")).unwrap();
    std::fs::write(folder.join("cut"), &good[..good.len() - 1]).unwrap();
    std::fs::write(folder.join("notes"), "my notes").unwrap();

    for (arguments, cause) in [
        ("solve connect4 --book good", "the book is for tictactoe 3x3"),
        ("book check connect4 good", "the book is for tictactoe 3x3"),
        ("solve tictactoe --book cut", "checksum"),
        ("solve tictactoe --book notes", "not written by"),
        ("solve tictactoe --book missing", "missing"),
        ("book check tictactoe", "no built-in book"),
        ("book build tictactoe --plies 2 notes", "is not a book"),
    ] {
        let (status, _, errors) = run(folder, arguments);
        assert!(status == 2 && errors.contains(cause), "{arguments}: {errors}");
    }
    assert_eq!(std::fs::read(folder.join("notes")).unwrap(), b"my notes");
}
