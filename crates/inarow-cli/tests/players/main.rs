//! `match` and `gomocup`, run as a user would.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::Command;
use inarow::{Record, Rules, Side};
use serde_json::Value;

const INAROW: &str = env!("CARGO_BIN_EXE_inarow");

fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn a_match_saves_the_games_that_it_counts_whatever_the_threads() {
    let folder = tempfile::tempdir().unwrap();
    let [one, two] = ["1", "2"].map(|threads| {
        let file = folder.path().join(threads);
        let call = "match connect4 level2 alphabeta:depth=2 --games 9 --seed 4 --output json";
        let mut command = Command::new(INAROW);
        command.args(call.split(' ')).args(["--threads", threads, "--save"]).arg(&file);
        (stdout(&mut command), std::fs::read_to_string(file).unwrap())
    });
    assert_eq!(one, two);

    let mut counts = [0; 3];
    for (line, side_of_a) in one.1.lines().zip([Side::X, Side::O].into_iter().cycle()) {
        let end = *Record::parse(Rules::CONNECT4, line).unwrap().position();
        assert!(end.is_over());
        counts[end.winner().map_or(1, |winner| if winner == side_of_a { 0 } else { 2 })] += 1;
    }
    let report: Value = serde_json::from_str(&one.0).unwrap();
    assert_eq!(["wins", "draws", "losses"].map(|field| report[field].as_u64().unwrap()), counts);
    assert_eq!(counts.iter().sum::<u64>(), 9);
}

#[test]
fn a_wrong_match_is_refused_with_its_cause() {
    for (call, cause) in [
        ("match gomoku level1 level9", "unknown player"),
        ("match gomoku level1 random --games 0", "--games"),
        ("match gomoku level1 random --threads 0", "threads"),
        ("match gomoku level1 random --save .", "cannot write ."),
        ("match connect4 level1 random --swap2", "Swap2 needs placed stones"),
        ("match gomoku level1 random --sprt 20,0", "the lower first"),
        ("match gomoku level1 random --openings missing.txt", "missing.txt"),
    ] {
        let refusal = Command::new(INAROW).args(call.split(' ')).assert().code(2);
        assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains(cause), "{call}");
    }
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
fn a_match_plays_given_openings_and_names_a_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let (openings, saved) = (folder.path().join("openings"), folder.path().join("saved"));
    let mut command = Command::new(INAROW);
    command.args("match gomoku level2 level1 --rule renju --openings".split(' '));
    command.arg(&openings).arg("--save").arg(&saved);
    std::fs::write(&openings, "# two\r\nh8i9\r\n\r\nC3 D4 E5\r\n").unwrap();
    stdout(&mut command);
    let games = std::fs::read_to_string(saved).unwrap().replace(' ', "");
    assert_eq!(
        games.lines().map(|line| &line[..4]).collect::<Vec<_>>(),
        ["h8i9", "h8i9", "c3d4", "c3d4"]
    );
    for (text, cause) in
        [("h8\nh8h8\n", "line 2"), ("", "no opening"), ("a1b1a2b2a3b3a4b4a5", "is over")]
    {
        std::fs::write(&openings, text).unwrap();
        let refusal = command.assert().failure();
        assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains(cause), "{text}");
    }
}

#[test]
fn a_sequential_test_ends_a_match_of_swap2_whatever_the_threads() {
    let report = |call: &str| stdout(Command::new(INAROW).args(call.split(' ')));
    for (players, passed) in [("level3 level1", true), ("level1 level3", false)] {
        let call = format!(
            "match gomoku {players} --swap2 --nodes 500 --sprt 0,150 --seed 1 --output json"
        );
        let [one, two] = [1, 2].map(|threads| report(&format!("{call} --threads {threads}")));
        assert_eq!(one, two);
        let report: Value = serde_json::from_str(&one).unwrap();
        assert!(report["sprt"]["passed"] == passed && report["games"].as_u64() < Some(30), "{one}");
    }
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
