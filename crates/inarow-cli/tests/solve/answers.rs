use serde_json::{Value, json};

use crate::run;

/// The named fields of the one JSON answer.
fn fields(arguments: &str, names: &str) -> Value {
    let answer = run(&format!("{arguments} --output json")).objects().remove(0);
    names.split(' ').map(|name| answer.get(name).unwrap().clone()).collect()
}

#[test]
fn text_says_who_wins_how_soon_and_with_which_move() {
    let answer = run("solve tictactoe .x./.o./oxx");
    assert!(answer.out.starts_with("3  .  x  .\n2  .  o  .\n1  o  x  x\n   a  b  c\n"));
    assert!(answer.out.contains("o wins in 1 move; best: c3"), "{}", answer.out);
    assert_eq!((answer.status, answer.err.as_str()), (0, ""));
    assert!(
        run("analyze tictactoe b2 a2").out.contains("wins in 5  a3 b3 c3 a1 b1 c1\ndraw       c2")
    );
}

#[test]
fn json_has_the_promised_fields() {
    let all = "position to_move outcome plies best line";
    assert_eq!(
        fields("solve tictactoe .X./.O./OXX --line", all),
        json!([".x./.o./oxx", "o", "win", 1, "c3", ["c3"]])
    );
    assert_eq!(fields("solve connect4 4455 --weak", "outcome plies"), json!(["win", null]));
    assert_eq!(fields("solve tictactoe", "position outcome plies"), json!(["", "draw", null]));
    let moves = json!([
        {"move": "c3", "outcome": "win", "plies": 1},
        {"move": "c2", "outcome": "draw", "plies": null},
        {"move": "c1", "outcome": "loss", "plies": 2},
    ]);
    assert_eq!(fields("analyze tictactoe xx./oo./xo.", "moves")[0], moves);
}

#[test]
fn a_win_with_the_last_stone_is_not_a_draw() {
    let game = "connect4 211131416572345677654327654322345677654321";
    assert_eq!(
        fields(&format!("analyze {game}"), "to_move outcome plies best moves"),
        json!(["x", "loss", 0, null, []])
    );
    assert!(run(&format!("solve {game}")).out.contains("o has won"));
    assert!(run(&format!("solve {game} --output pons")).out.ends_with("321 -1\n"));
}

#[test]
fn pons_scores_are_for_the_side_to_move() {
    for threads in [1, 2] {
        let analyze = |moves: &str| {
            run(&format!("analyze connect4 {moves} --output pons --memory 16M --threads {threads}"))
                .out
        };
        assert_eq!(analyze("226744515337"), "226744515337 -1 0 -1 7 6 -2 0\n");
        assert_eq!(analyze("55466554422442623"), "55466554422442623 -4 0 -4 -4 0 -7 -12\n");
    }
    let small = "connect4 1122 --size 3x2 --win 3 --output pons";
    assert_eq!(run(&format!("analyze {small}")).out, "1122 -1000 -1000 1\n");
    assert_eq!(run("solve connect4 4455 --output pons").out, "4455 18\n");
    assert_eq!(run("solve connect4 44553 --output pons --weak").out, "44553 -1\n");
}

#[test]
fn csv_has_columns_for_each_move() {
    let table = run("analyze connect4 1122 --size 3x2 --win 3 --output csv").out;
    let (header, row) = table.trim_end().split_once('\n').unwrap();
    assert!(header.starts_with("position,to_move,outcome,plies,best,"));
    assert!(
        header
            .ends_with(",outcome_1,plies_1,outcome_2,plies_2,outcome_3,plies_3,game,size,win,rule")
    );
    assert!(
        row.starts_with("1122,x,win,1,3,") && row.ends_with(",,,,,win,1,connect4,3x2,3,freestyle"),
        "{row}"
    );
}

#[test]
fn a_limit_gives_no_guess() {
    for (limit, name) in [("--nodes 1000", "node"), ("--time 1ms", "time"), ("--depth 2", "depth")]
    {
        let solve = format!("solve connect4 --size 9x9 45 {limit}");
        assert_eq!(
            fields(&solve, "outcome plies best stopped"),
            json!(["unknown", null, null, format!("{name} limit")])
        );
        let pons = run(&format!("{solve} --output pons"));
        assert_eq!((pons.status, pons.out.as_str()), (3, "45 ?\n"));
    }
}

#[test]
fn a_bad_position_and_a_wrong_call_have_their_status_and_cause() {
    for (arguments, status, cause) in [
        ("solve connect4 14444444", 1, "move 8: column 4 is full"),
        ("analyze tictactoe xxx/ooo/...", 1, "two winners"),
        ("solve connect4 --size 27x6", 2, "1 to 26"),
        ("solve connect4 --win 1", 2, "2 to 26"),
        ("solve chess", 2, "connect4"),
        ("solve connect4 --memory 900T", 2, "machine"),
        ("solve connect4 --memory lots", 2, "64M"),
        ("solve connect4 --threads 0", 2, "threads"),
        ("solve connect4 --to-move z", 2, "x and o"),
        ("solve connect4 44 --input -", 2, "--input"),
        ("solve connect4 --input no-such-file", 2, "cannot read no-such-file"),
        ("solve connect4 --input .", 2, "cannot read ."),
    ] {
        let refusal = run(arguments);
        assert_eq!((refusal.status, refusal.out.as_str()), (status, ""), "{arguments}");
        assert!(refusal.err.contains(cause), "{arguments}: {}", refusal.err);
    }
}

#[test]
fn completions_know_the_options() {
    assert!(run("completions bash").out.contains("--to-move"));
}

#[test]
fn answers_name_the_forbidden_cells() {
    for command in ["solve", "analyze"] {
        let line = format!("{command} gomoku f9a1g9a3h10a5h11a8 --rule renju --nodes 100");
        assert_eq!(run(&format!("{line} --output json")).objects()[0]["forbidden"][0], "h9");
        assert!(run(&line).out.contains("forbidden: h9\n"));
    }
}
