//! `match` and `gomocup`, run as a user would.

mod matches;
mod programs;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::Command;

const INAROW: &str = env!("CARGO_BIN_EXE_inarow");

fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn gomocup_gives_one_answer_to_a_long_or_binary_line() {
    let mut script = b"INFO timeout_turn 0\r\nSTART 20\r\n\xff\0\r\n".to_vec();
    script.extend(b"A".repeat(200_000).iter().chain(b"\r\nRECTSTART 5,3\r\nBEGIN"));
    let answers = stdout(Command::new(INAROW).arg("gomocup").write_stdin(script));
    let first_words: Vec<_> = answers.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(first_words, ["OK", "UNKNOWN", "UNKNOWN", "OK", "2,1"]);
}

#[cfg(unix)]
#[test]
fn a_binary_named_as_a_brain_speaks_the_protocol() {
    let folder = tempfile::tempdir().unwrap();
    let brain = folder.path().join("pbrain-inarow");
    std::os::unix::fs::symlink(INAROW, &brain).unwrap();
    assert_eq!(stdout(Command::new(brain).write_stdin("START 15\nEND\n")), "OK\n");
}

#[test]
fn the_brain_reads_while_it_thinks() {
    for (interruption, moves) in [("INFO timeout_turn 0", 1), ("yxstop", 1), ("END", 0)] {
        let mut command = std::process::Command::new(INAROW);
        let mut brain =
            command.arg("gomocup").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) = (brain.stdin.take().unwrap(), brain.stdout.take().unwrap());
        let mut lines = BufReader::new(output).lines().map(Result::unwrap);
        writeln!(input, "INFO timeout_turn 3600000\nstart 15 15\nturn 7,7").unwrap();
        assert!(lines.any(|line| line.starts_with("MESSAGE depth 2")));
        writeln!(input, "{interruption}").unwrap();
        drop(input);
        assert_eq!(
            lines.filter(|line| !line.starts_with("MESSAGE")).count(),
            moves,
            "{interruption}"
        );
        assert!(brain.wait().unwrap().success());
    }
}
