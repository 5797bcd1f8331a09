use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use crate::{command, run, run_on};

/// A program that talks to `inarow` down a pipe.
struct Client {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Client {
    fn start(arguments: &str) -> Self {
        let mut command = command(&format!("{arguments} --input - --output pons"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn send(&mut self, line: &str) {
        self.child.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    fn ask(&mut self, line: &str) -> String {
        self.send(line);
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        answer
    }
}

#[test]
fn a_client_gets_one_line_for_each_of_its_own() {
    for threads in [1, 2] {
        let mut client = Client::start(&format!("solve connect4 --size 4x4 --threads {threads}"));
        assert_eq!(client.ask(""), " 0\n");
        assert_eq!(client.ask("9"), "\n");
        assert_eq!(client.ask("121212 0"), "121212 5\n");
        let end = client.child.wait_with_output().unwrap();
        assert_eq!(end.status.code(), Some(1));
        assert!(
            String::from_utf8_lossy(&end.stderr).contains("line 2: move 1: there is no column 9")
        );
    }
}

#[test]
fn answers_keep_their_order_around_bad_lines() {
    let input = "b2\nb2b2\n\n# comment\na1b1\n".repeat(300);
    let answers = run_on("solve tictactoe --input - --output json --threads 2", input);
    let objects = answers.objects();
    assert_eq!((answers.status, objects.len(), answers.err.lines().count()), (1, 900, 300));
    for (index, three) in objects.chunks(3).enumerate() {
        assert_eq!((&three[0]["outcome"], &three[2]["outcome"]), (&"draw".into(), &"win".into()));
        assert_eq!(
            three[1]["error"],
            format!("line {}: move 2: b2 is already taken", index * 5 + 2)
        );
    }
}

#[test]
fn a_table_that_was_written_can_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let solve = "solve connect4 --size 10x1 --win 3 --output csv --input";
    let table = run_on(&format!("{solve} -"), "start\n10,3,4\n").out;
    std::fs::write(folder.path().join("table.csv"), format!("A title\n{table}")).unwrap();
    let again = command(&format!("{solve} table.csv")).current_dir(&folder).output().unwrap();
    let rows: Vec<_> = again.stdout.lines().map(Result::unwrap).collect();
    assert!(again.status.success() && rows.len() == 3);
    assert!(rows[1].starts_with("start,x,draw,") && rows[2].starts_with("\"10,3,4\",o,draw,"));
}

#[test]
fn a_binary_file_gets_one_message() {
    let mut solve = command("solve connect4 --input");
    let end = solve.arg(env!("CARGO_BIN_EXE_inarow")).output().unwrap();
    assert_eq!((end.status.code(), end.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&end.stderr).contains("binary file"));
    assert_eq!(run("solve connect4 --input -").status, 0);
}

#[test]
fn a_closed_pipe_ends_the_program_silently() {
    let Client { mut child, answers } = Client::start("solve tictactoe --threads 2");
    drop(answers);
    let mut questions = child.stdin.take().unwrap();
    // Another test's child may hold the pipe for a moment, so one question is not enough.
    while questions.write_all(b"b2\n").is_ok() {}
    let end = child.wait_with_output().unwrap();
    assert_eq!((end.status.code(), end.stderr.len()), (Some(0), 0));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_search_and_a_wait_alike() {
    for (threads, searches) in [(1, false), (1, true), (2, false), (2, true)] {
        let mut client = Client::start(&format!("solve connect4 --size 9x9 --threads {threads}"));
        assert_eq!(client.ask("121212"), "121212 38\n");
        if searches {
            client.send("5");
        }
        let _still_open = client.child.stdin.take();
        let kill = format!("kill -INT {}", client.child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(client.child.wait().unwrap().code(), Some(130));
        assert!(client.answers.lines().all(|line| line.unwrap() == "5 ?"));
    }
}

#[test]
fn each_record_is_solved_under_its_own_rules() {
    let games = "(;SZ[3];B[bb];W[ba])\n(;SZ[4]WIN[4];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])";
    let answers = run_on("solve tictactoe --input - --output json", games).objects();
    let fields: Vec<_> = answers.iter().map(|it| (&it["position"], &it["plies"])).collect();
    assert_eq!(fields, [(&"b2b3".into(), &5.into()), (&"a4a3b4b3c4c3".into(), &1.into())]);
    let clash = run_on("solve tictactoe --size 3x3 --input -", games);
    assert!(clash.status == 1 && clash.err.contains("--size 4x4, but is read with --size 3x3"));
}

#[test]
fn its_own_json_is_read_again() {
    let first = run("analyze tictactoe x../.o./... --to-move o --output json");
    let again = run_on("solve tictactoe --input - --output json", first.out.clone()).objects();
    for field in ["position", "to_move", "outcome"] {
        assert_eq!(again[0][field], first.objects()[0][field]);
    }
}

#[test]
fn a_position_may_be_composed_or_begin_with_a_dash() {
    let answer = run("solve tictactoe xx./.../... --composed --to-move x --output json");
    assert_eq!(answer.objects()[0]["plies"], 1);
    assert_eq!(run("eval gomoku -1,0,0,0 --output json").objects()[0]["position"], "g8h8");
    let file = run("review connect4 games.txt");
    assert!(file.status == 1 && file.err.contains("--input games.txt"));
}

#[test]
fn the_options_for_a_board_are_refused_with_moves() {
    for (option, name) in [("--composed", "--composed"), ("--to-move x", "--to-move")] {
        for command in ["solve", "tree", "exercise"] {
            let end = run(&format!("{command} tictactoe b2a1 {option}"));
            let is_refused = end.status == 2 && end.err.contains(&format!("{name} has no effect"));
            assert!(is_refused, "{command} {option}: {}", end.err);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_table_fits_under_a_limit_on_memory() {
    let script = r#"ulimit -v 600000 && "$0" solve gomoku h8a1i8a3j8a5k8a7 --threads 2"#;
    let mut shell = std::process::Command::new("sh");
    let end = shell.args(["-c", script, env!("CARGO_BIN_EXE_inarow")]).output().unwrap();
    assert!(end.status.success(), "{}", String::from_utf8_lossy(&end.stderr));
}
