//! `prove` and `verify`.

use std::fs::{read, read_to_string, write};
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::{Run, command};

const LONG: &str = "prove connect4 --size 5x4 --threads 1 --save proof --output json";

fn run_in(folder: &TempDir, arguments: &str) -> Run {
    let output = command(arguments).current_dir(folder).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

#[test]
fn verify_says_what_prove_has_written() {
    let folder = tempdir().unwrap();
    let proven = run_in(&folder, "prove tictactoe b2a2 --save proof --output json");
    let verified = run_in(&folder, "verify proof --output json");
    assert_eq!([proven.status, verified.status], [0, 0]);
    let expected = json!({
        "game": "tictactoe", "size": "3x3", "win": 3, "rule": "freestyle",
        "position": ".../ox./...", "to_move": "x", "outcome": "win",
        "entries": proven.objects()[0]["entries"].as_u64().unwrap(),
    });
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(&verified.objects()[0][name], value, "{name}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "the journal is removed");
}

#[test]
fn a_build_goes_on_after_a_limit_and_after_a_kill() {
    let folder = tempdir().unwrap();
    let journal = || read_to_string(folder.path().join("proof.part")).unwrap();
    let stopped = run_in(&folder, &format!("{LONG} --nodes 100000"));
    assert_eq!((stopped.status, &stopped.objects()[0]["entries"]), (3, &Value::Null));
    assert!(!folder.path().join("proof").exists());
    let before = journal();
    let mut child = command(LONG).current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    let part = folder.path().join("proof.part");
    while read_to_string(&part).is_ok_and(|now| now == before)
        && child.try_wait().unwrap().is_none()
    {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!part.exists() || journal().starts_with(&before));
    assert_eq!(run_in(&folder, LONG).objects()[0]["outcome"], "draw");
    assert_eq!(run_in(&folder, "verify proof").status, 0);
}

#[test]
fn only_a_certificate_of_the_same_position_is_replaced() {
    let folder = tempdir().unwrap();
    write(folder.path().join("notes"), "mine").unwrap();
    for _ in 0..2 {
        assert_eq!(run_in(&folder, "prove tictactoe b2 --save proof").status, 0);
    }
    let proof = read(folder.path().join("proof")).unwrap();
    for arguments in [
        "a1 --save proof",
        "b2 --save notes",
        "b2 --save new --journal notes",
        "b2 --save new --journal new",
        "b2 --save missing/new",
        "a1b1a2b2a3 --save new",
    ] {
        let refused = run_in(&folder, &format!("prove tictactoe {arguments}"));
        assert!(refused.status != 0 && !refused.err.is_empty(), "{arguments}");
    }
    assert_eq!(read(folder.path().join("proof")).unwrap(), proof);
    assert_eq!(read_to_string(folder.path().join("notes")).unwrap(), "mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_file_that_proves_nothing_fails() {
    let folder = tempdir().unwrap();
    run_in(&folder, "prove tictactoe --save proof");
    let proof = read(folder.path().join("proof")).unwrap();
    write(folder.path().join("short"), &proof[..proof.len() - 5]).unwrap();
    write(folder.path().join("empty"), "").unwrap();
    for file in ["short", "empty", "missing", "."] {
        let failed = run_in(&folder, &format!("verify {file} --output json"));
        assert!(failed.status != 0 && failed.out.is_empty() && failed.err.contains(file), "{file}");
    }
}
