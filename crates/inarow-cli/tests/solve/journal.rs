//! Long proofs: their journals, and other orders of moves.

use std::process::Stdio;
use std::time::Duration;

use super::{command, run};

const LONG: &str = "solve tictactoe --size 8x4 --win 4 --weak --threads 1 --output json";

#[test]
fn a_proof_goes_on_after_each_kill() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let with_journal = || {
        let mut command = command(LONG);
        command.arg("--journal").arg(&path);
        command
    };
    let journal = || std::fs::read_to_string(&path).unwrap_or_default();
    for _ in 0..3 {
        let before = journal();
        let mut child = with_journal().stdout(Stdio::null()).spawn().unwrap();
        while journal().lines().count() < before.lines().count() + 3
            && child.try_wait().unwrap().is_none()
        {
            std::thread::sleep(Duration::from_millis(5));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(journal().starts_with(&before));
    }
    let [finished, again] = [(); 2].map(|()| {
        serde_json::from_slice::<serde_json::Value>(&with_journal().output().unwrap().stdout)
            .unwrap()
    });
    assert_eq!([&finished["outcome"], &again["outcome"]], ["draw"; 2]);
    assert_eq!(again["nodes"], 0);
    let journal = journal();
    let findings = journal.lines().filter(|line| line.contains('\t'));
    let mut parts: Vec<_> = findings.map(|line| line.split("found").next()).collect();
    parts.sort_unstable();
    assert!(parts.len() > 3 && parts.windows(2).all(|pair| pair[0] != pair[1]), "{journal}");
}

#[test]
fn a_limit_says_how_much_is_left_and_another_position_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let ask = |arguments| {
        let mut command = command(arguments);
        let output = command.arg("--journal").arg(folder.path().join("journal")).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(ask("solve connect4 --size 8x8 --memory 1M --nodes 100").contains("% left"));
    assert!(ask("solve connect4 4 --size 8x8 --memory 1M").contains("for another position"));
}

#[test]
fn another_order_gives_the_same_result_by_another_proof() {
    for game in ["tictactoe --size 5x5 --win 4", "connect4 --size 6x5"] {
        let solve = |order: u64| {
            let line = format!("solve {game} --threads 1 --output json --order {order}");
            run(&line).objects().remove(0)
        };
        let [usual, second, third] = [0, 1, 2].map(solve);
        assert_eq!([&usual["outcome"], &second["outcome"], &third["outcome"]], ["draw"; 3]);
        assert!(usual["nodes"] != second["nodes"] && second["nodes"] != third["nodes"]);
    }
}
