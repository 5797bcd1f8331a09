use assert_cmd::Command;
use inarow::{Record, Rules, Side};
use serde_json::{Value, json};

use super::{INAROW, stdout};

fn call(arguments: &str) -> Command {
    let mut command = Command::new(INAROW);
    command.args(arguments.split_whitespace());
    command
}

fn report(command: &mut Command) -> Value {
    stdout(command.args(["--output", "json"])).parse().unwrap()
}

#[track_caller]
fn refusal(command: &mut Command) -> String {
    String::from_utf8(command.assert().failure().get_output().stderr.clone()).unwrap()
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
        let end =
            *Record::parse(Rules::CONNECT4, line.split(' ').next().unwrap()).unwrap().position();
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
        ("match gomoku level1 random --games 0", "games 0 is out of range"),
        ("match tictactoe level1 random --opening-plies 9", "0 to 8"),
        ("match gomoku level1 random --swap2 --opening-plies 2", "--opening-plies has no effect"),
        ("match gomoku level2 random --time 1s", "--time has no effect"),
        ("match gomoku level2 random --depth 1", "--depth has no effect"),
        ("match gomoku level2 random --nodes 1", "--nodes has no effect"),
        ("match gomoku level2 random --memory 8M", "--memory has no effect"),
        ("match connect4 level4 table --no-book", "--no-book has no effect"),
        ("play connect4 -x random -o level1 --nodes 9", "--nodes has no effect"),
        ("play connect4 -x level3 -o table:depth=1 --threads 1", "--threads has no effect"),
        ("match connect4 minimax:depth=1,windows4=1 random", "windows4 has no effect"),
        ("play tictactoe -x random -o table:timely_threats=1", "timely_threats has no effect"),
        ("gomocup --lang de", "immer englisch"),
        ("match gomoku level1 random --threads 0", "threads"),
        ("match gomoku level1 random --save .", "cannot write ."),
        ("match connect4 level1 random --swap2", "Swap2 needs placed stones"),
        ("match gomoku level1 random --sprt 20,0", "the lower first"),
        ("match gomoku level1 random --openings missing.txt", "missing.txt"),
    ] {
        let refusal = self::call(call).assert().code(2);
        assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains(cause), "{call}");
    }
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
        assert!(refusal(&mut command).contains(cause), "{text}");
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
fn saved_games_and_the_report_name_their_game() {
    let folder = tempfile::tempdir().unwrap();
    let within = |arguments: &str| {
        let mut command = call(arguments);
        command.current_dir(&folder);
        command
    };
    let named = |it: &Value| json!([it["game"], it["size"], it["win"], it["rule"]]);
    for (options, file, game) in [
        ("connect4 --size 6x5 --win 3", "small", json!(["connect4", "6x5", 3, "freestyle"])),
        ("gomoku --size 9x9 --rule renju", "renju", json!(["gomoku", "9x9", 5, "renju"])),
    ] {
        let played =
            report(&mut within(&format!("match {options} level1 random --games 1 --save {file}")));
        let read =
            report(&mut within(&format!("solve {} --input {file}", game[0].as_str().unwrap())));
        assert_eq!([named(&played), named(&read)], [game.clone(), game]);
    }
    std::fs::write(folder.path().join("openings"), "34 # connect4 6x5, 4 in a row\n").unwrap();
    let arguments = "match connect4 level1 random --openings openings";
    assert!(stdout(&mut within(arguments)).contains("6x5"));
    assert!(refusal(within(arguments).args(["--size", "7x6"])).contains("6x5"));
}

#[test]
fn no_save_writes_over_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "44\n").unwrap();
    for arguments in ["match connect4 level1 random", "play connect4 -x random -o random"] {
        assert!(refusal(call(arguments).arg("--save").arg(file.path())).contains("exists already"));
        assert_eq!(std::fs::read_to_string(&file).unwrap(), "44\n");
    }
}

#[test]
fn replays_do_not_narrow_the_interval() {
    let call_with = |games| {
        let players = "alphabeta:depth=1 alphabeta:depth=2 --opening-plies 0 --seed 1";
        report(&mut call(&format!("match connect4 --size 4x4 --win 3 {players} --games {games}")))
    };
    let (short, long) = (call_with(100), call_with(400));
    assert!(long["distinct"].as_u64() < Some(50), "{long}");
    assert_eq!((&short["counted"], &short["elo_error"]), (&long["counted"], &long["elo_error"]));
}

#[test]
fn a_match_speaks_german() {
    let text = stdout(&mut call("match tictactoe level2 level1 --sprt 0,50 --games 8 --lang de"));
    assert!(text.contains("level2 gegen level1") && text.contains("der Test ist offen"), "{text}");
    for arguments in ["match gomoku level1 nobody", "play gomoku -x nobody"] {
        assert!(refusal(call(arguments).args(["--lang", "de"])).contains("unbekannter Spieler"));
    }
}
