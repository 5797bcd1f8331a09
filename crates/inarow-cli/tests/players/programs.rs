//! `run:COMMAND`, with programs that the shell runs.
#![cfg(unix)]

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;

use super::{INAROW, stdout};

/// Sets `$n` to the first free cell.
const FIRST: &str = r#"cells=$(echo "$board" | tr -d /); before=${cells%%.*}; n=${#before}"#;

/// A player that does `answer` for each question.
fn program(answer: &str) -> String {
    format!("run:sh -c 'while read board side; do {FIRST}; {answer}; done'")
}

fn inarow(folder: &Path, arguments: &str, players: &[&str]) -> Command {
    let mut command = Command::new(INAROW);
    command.current_dir(folder).args(arguments.split(' ')).args(players);
    command
}

fn json(arguments: &str, players: &[&str]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let output = inarow(folder.path(), arguments, players).arg("--output=json").output().unwrap();
    assert!(output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout.split(|&it| it == b'\n').flat_map(serde_json::from_slice).collect()
}

#[test]
fn a_program_is_started_once_with_its_game_and_may_debug() {
    let folder = tempfile::tempdir().unwrap();
    let player = format!(
        "run:sh -c 'echo $INAROW_GAME $INAROW_WIN $INAROW_RULE >> starts; while read board side; do \
         {FIRST}; echo move 9 is no good; echo move 9 >&2; echo move $n; done'"
    );
    let report = stdout(&mut inarow(
        folder.path(),
        "match connect4 --win 3 --games 4 --output json",
        &[&player, "random"],
    ));
    assert!(report.contains(r#""forfeits":[0,0]"#), "{report}");
    assert_eq!(
        std::fs::read_to_string(folder.path().join("starts")).unwrap(),
        "connect4 3 freestyle\n"
    );
}

#[test]
fn each_failure_has_its_cause_its_position_and_its_last_words() {
    let cases = [
        ("echo oops >&2; exit 7", "crash", "oops"),
        ("echo oops; kill -s SEGV $$", "crash", "oops"),
        ("echo oops; sleep 600", "timeout", "oops"),
        ("echo Move: $n", "unreadable", "Move: "),
        ("echo move None", "unreadable", "move None"),
        (r#"printf "move $n\nvalue 0\n""#, "twice", "value 0"),
    ];
    for (answer, kind, printed) in cases {
        let time = if ["oops; sleep", "Move"].iter().any(|it| answer.contains(it)) {
            "1s"
        } else {
            "1min"
        };
        let found = &json(&format!("check tictactoe --move-time {time}"), &[&program(answer)])[0];
        let forfeit = &found["forfeit"];
        assert_eq!(
            (&forfeit["kind"], &forfeit["position"]),
            (&kind.into(), &found["counterexample"])
        );
        assert!(forfeit["printed"].as_str().unwrap().contains(printed), "{found}");
    }
    let flood = &json("check tictactoe --move-time 5min", &["run:cat /dev/zero"])[0];
    assert_eq!(flood["bug"], "flood");
}

#[test]
fn a_class_goes_on_past_every_failure() {
    let [fine, now_and_then] =
        [program("echo move $n"), program("[ $n = 0 ] && exit; echo move $n")];
    let players =
        [&*fine, &now_and_then, "run:./missing", "run:false", &program("echo move $((n+1))")];
    let grades = json("grade tictactoe --count 30", &players);
    let forfeits: Vec<u64> = grades.iter().map(|it| it["forfeits"].as_u64().unwrap()).collect();
    assert!(matches!(forfeits[..], [0, 1..30, 30, 30, _]), "{forfeits:?}");
    assert_eq!(
        (&grades[0]["reading"], &grades[4]["reading"]["ways"][0]),
        (&Value::Null, &"from_one".into())
    );
    let table = &json("tournament tictactoe --games 2", &players[..3])[0]["players"];
    assert_eq!((&table[0]["name"], &table[0]["forfeits"]), (&fine.into(), &0.into()));
    assert!(table[0]["elo"].as_f64() > table[2]["elo"].as_f64() && table[2]["elo_error"].is_f64());
}

#[test]
fn a_forfeit_ends_a_game_and_a_missing_command_is_an_error() {
    let here = Path::new(".");
    let game = stdout(&mut inarow(here, "play tictactoe -x random -o", &[&program("echo move 9")]));
    assert!(game.contains("o forfeits the game") && game.contains("9 is off the board"), "{game}");
    let game = stdout(&mut inarow(here, "play tictactoe -x best -o", &[&program("echo move $n")]));
    assert!(game.contains("x has won"), "{game}");
    for player in ["run:./missing", "run:", "run:'open"] {
        inarow(here, "match tictactoe random", &[player]).assert().code(2);
        inarow(here, "check tictactoe", &[player]).assert().code(2);
    }
}

#[test]
fn names_and_output_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("=1+<b>"), "printf '<script>\\033[2J'; exit 1").unwrap();
    let run = |options| stdout(&mut inarow(folder.path(), options, &["=1+<b>", "random"]));
    let table = run("grade tictactoe --count 9 --run sh --output csv --pages pages");
    assert!(table.contains("\n'=1+<b>,9,") && !table.contains('\x1b'), "{table}");
    assert!(!run("tournament tictactoe --games 2 --run sh").contains('\x1b'));
    let page = std::fs::read_to_string(folder.path().join("pages/001-1-b.html")).unwrap();
    assert!(
        page.contains("=1+&lt;b&gt;")
            && page.contains("&lt;script&gt;")
            && !page.contains("<script")
    );
    assert_eq!(page.matches("<svg").count(), 6);
    inarow(folder.path(), "grade tictactoe --pages pages random", &[]).assert().code(2);
}

/// Waits for what has to happen soon.
fn eventually(is_so: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        is_so() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

#[test]
fn a_kill_leaves_no_process_and_the_journal_keeps_what_was_done() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap_or_default();
    let counted = program("echo >> asked; echo move $n");
    // Its child holds a pipe, which ends only when that child does.
    let stuck = program("[ -e stuck ] || { sleep 600 3> pipe & touch stuck; wait; }; echo move $n");
    let options = "grade tictactoe --count 9 --threads 1 --move-time 10min --journal journal";
    std::process::Command::new("mkfifo").arg(folder.path().join("pipe")).status().unwrap();
    let mut first = std::process::Command::new(INAROW);
    first
        .current_dir(&folder)
        .args(options.split(' '))
        .args([&counted, &stuck])
        .stdout(Stdio::null());
    let mut first = first.spawn().unwrap();
    let mut pipe = std::fs::File::open(folder.path().join("pipe")).unwrap();
    assert!(eventually(|| folder.path().join("stuck").exists()));
    first.kill().and_then(|()| first.wait()).unwrap();
    let reader = std::thread::spawn(move || std::io::copy(&mut pipe, &mut std::io::sink()));
    assert!(eventually(|| reader.is_finished()), "the program's child lives on");
    let asked = read("asked");
    let table = stdout(inarow(folder.path(), options, &[&counted, &stuck]).arg("--output=csv"));
    assert_eq!((table.lines().count(), asked.is_empty(), read("asked")), (3, false, asked));
}
