//! `search`, `eval`, `compare`, `tree` and `count` as a script sees them.

use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn inarow(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    command.args(arguments.split_whitespace());
    command
}

fn printed(arguments: &str) -> String {
    let Output { status, stdout, stderr } = inarow(arguments).output().unwrap();
    assert!(status.success(), "{arguments}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// Some fields of the JSON answer, as a list.
fn fields(arguments: &str, names: &str) -> Value {
    let object: Value =
        serde_json::from_str(&printed(&format!("{arguments} --output json"))).unwrap();
    names.split(' ').map(|name| object.pointer(&format!("/{name}")).expect(name).clone()).collect()
}

#[test]
fn search_reports_the_move_the_proof_and_the_cost() {
    let simple = "search tictactoe --algorithm alphabeta --scoring simple";
    assert_eq!(
        fields(simple, "outcome plies best score depth nodes leaves"),
        json!(["draw", null, "a3", 0, 9, 18_297, 7330])
    );
    let table = "search connect4 4455 --algorithm table --depth 3";
    assert_eq!(
        fields(table, "position to_move outcome plies line"),
        json!(["4455", "x", "win", 3, ["3", "1", "2"]])
    );
    assert_eq!(
        fields("search tictactoe .x./.o./oxx --nodes 100000", "outcome plies best"),
        json!(["win", 1, "c3"])
    );
}

#[test]
fn a_guess_is_never_an_outcome() {
    assert_eq!(
        fields("search connect4 4455 --algorithm beam", "outcome plies best"),
        json!(["unknown", null, "3"])
    );
    assert_eq!(
        fields("search connect4 --algorithm minimax --eval none --depth 2", "outcome score"),
        json!(["unknown", 0])
    );
}

#[test]
fn a_win_with_the_last_stone_is_no_draw() {
    for algorithm in ["minimax", "alphabeta", "table", "deepening", "beam", "best"] {
        let search = format!(
            "search connect4 211131416572345677654327654322345677654321 --algorithm {algorithm}"
        );
        assert_eq!(fields(&search, "outcome plies best"), json!(["loss", 0, null]), "{algorithm}");
    }
}

#[cfg(unix)]
#[test]
fn an_endless_search_says_so_first_and_stops_on_ctrl_c() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let mut search = inarow("search connect4 --algorithm minimax --output json");
    let mut child = search.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut warning = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut warning).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(["--depth", "--time", "--nodes"].iter().all(|option| warning.contains(option)));
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &answer["outcome"]), (Some(130), &json!("unknown")));
    assert!(answer["best"].is_string());
}

#[test]
fn eval_gives_the_terms_and_their_windows() {
    let names = "score terms/0/name terms/0/side terms/0/findings/0/windows";
    assert_eq!(
        fields("eval tictactoe a1 --size 3x1", names),
        json!([-1, "windows", "x", [["a1", "b1", "c1"]]])
    );
    assert_eq!(fields("eval connect4 4 --eval none", "score terms"), json!([0, []]));
}

#[test]
fn count_gives_the_games_by_result() {
    let names = "games first_wins second_wins draws positions stopped";
    assert_eq!(
        fields("count tictactoe", names),
        json!([255_168, 131_184, 77_904, 46_080, 5478, null])
    );
    assert!(printed("count connect4 --size 1x26 --output csv").contains("start,x,1,0,0,1,27,27,"));
}

#[test]
fn a_count_that_does_not_fit_names_the_way_out() {
    let output = inarow("count connect4 --memory 1M").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(message.contains("--memory") && message.contains("--depth 6"), "{message}");
    assert_eq!(fields("count connect4 --memory 1M --depth 6", "stopped"), json!(["depth limit"]));
}

#[test]
fn compare_marks_what_it_estimates() {
    let text = printed("compare tictactoe --nodes 100000");
    let row = |name: &str| text.lines().find(|line| line.starts_with(name)).unwrap();
    assert!(row("minimax").contains("≈5e5") || row("minimax").contains("≈6e5"), "{text}");
    assert!(row("alphabeta").contains(" 20,866 ") && row("best").contains("draw"), "{text}");
}

#[test]
fn tree_is_alpha_beta_by_default() {
    assert_eq!(
        fields("tree tictactoe b2 --max-nodes 9", "position algorithm tree/8/move"),
        json!(["b2", "alphabeta", "c1"])
    );
}

#[test]
fn csv_has_a_row_for_each_algorithm_term_and_ply() {
    let csv = |arguments: &str| printed(&format!("{arguments} --output csv"));
    for (arguments, rows) in
        [("compare tictactoe b2", 7), ("eval connect4 445", 3), ("count tictactoe", 11)]
    {
        let table = csv(arguments);
        assert!(table.lines().count() == 1 + rows && !table.contains('{'), "{table}");
    }
    assert_eq!(
        csv("compare connect4 --size 4x4 --sweep 2 --positions 10").lines().count(),
        1 + 5 + 6
    );
}

#[test]
fn numbers_is_a_game_for_tree_search_and_compare() {
    let on = |command: &str| format!("{command} numbers [[3,12,8],[2,4,6],[14,5,2]]");
    for command in ["tree", "search"] {
        assert_eq!(fields(&on(command), "score nodes leaves"), json!([3, 11, 7]));
    }
    assert_eq!(
        fields(&on("compare"), "algorithms/0/nodes algorithms/1/value/number"),
        json!([13, 3])
    );
    assert_eq!(fields(&(on("tree") + " --order best"), "leaves"), json!([5]));
    let broken = inarow("tree numbers [[3,12],[2").output().unwrap();
    assert_eq!(broken.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&broken.stderr).contains("a closing ] is missing"));
}

#[test]
fn weights_reach_a_search_and_a_player() {
    let shy = "search connect4 --algorithm minimax --depth 1 --eval lines --weights windows1=-1";
    assert_eq!(fields(shy, "best score"), json!(["1", -3]));
    let player = "Minimax: windows1=-1, depth=1".parse::<inarow::player::PlayerSpec>().unwrap();
    assert_eq!(player.to_string(), "minimax:depth=1,windows1=-1");
}

#[test]
fn an_exercise_has_a_worksheet_and_a_solution_for_each_task() {
    let sheets = printed("exercise tictactoe --seed 5 --count 2 --lang de");
    assert_eq!(sheets.matches(r#"width="297.0mm" height="210.0mm""#).count(), 4);
    assert!(sheets.contains("Aufgabe 6") && sheets.contains("Lösung 5"));
    assert!(
        printed("exercise connect4 --size 5x4 --seed 7").contains("exercise 7 (Connect Four 5x4")
    );
}

#[test]
fn min_may_be_at_the_root_and_levels_shape_a_list_of_leaves() {
    for command in ["tree", "search"] {
        let min = format!("{command} numbers [[3,5],[6,1]] --to-move o");
        assert_eq!(
            fields(&min, "game to_move score best leaves"),
            json!(["numbers", "MIN", 5, "1", 3])
        );
        assert!(
            inarow(&format!("{command} numbers -3 5 -2 9 --levels 2"))
                .output()
                .unwrap()
                .status
                .success()
        );
        let flat = format!("{command} numbers [3,5,2,9] --levels 2");
        assert_eq!(fields(&flat, "position score leaves"), json!(["[[3,5],[2,9]]", 3, 3]));
    }
}

#[test]
fn a_file_has_one_tree_in_any_layout_or_one_on_each_line() {
    let run = |command: &str, text: &str| {
        let arguments = format!("{command} numbers --input - --output json");
        let mut child =
            inarow(&arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), text.as_bytes()).unwrap();
        let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        let position = |line| serde_json::from_str::<Value>(line).unwrap()["position"].clone();
        printed.lines().map(position).collect::<Vec<_>>()
    };
    for command in ["tree", "search", "compare", "exercise"] {
        assert_eq!(run(command, "\u{feff}Task 1\r\n[[3, 5],\r\n [2, 9]]\r\n"), ["[[3,5],[2,9]]"]);
        assert_eq!(run(command, "Two trees\n[1, 2]\n\nmin(3, 4)\n"), ["[1,2]", "min(3,4)"]);
    }
}

#[test]
fn mcts_is_a_player_and_a_row_whose_result_is_an_estimate() {
    let search = "search connect4 121212 --algorithm mcts:playouts=300,exploration=1";
    assert_eq!(fields(search, "best outcome leaves"), json!(["1", "unknown", 300]));
    assert!(
        printed("compare tictactoe xox/.oo/.x.")
            .lines()
            .any(|it| it.starts_with("mcts") && it.contains("a2"))
    );
    let played = printed("match tictactoe mcts:playouts=200 random --games 2 --output json");
    assert!(played.contains("mcts:playouts=200"), "{played}");
}

#[test]
fn an_option_without_effect_is_refused_by_its_name() {
    let of_boards = "--size 3x3|--win 3|--rule renju|--notation moves|--composed|--levels 2";
    let of_numbers = "--from-right|--order best|--levels 2";
    let scoring = "--eval none|--weights forks=1|--scoring simple";
    let solver = "--threads 1|--no-book";
    for (commands, subject, options) in [
        ("search compare tree exercise", "numbers [[1,2],[3,4]]", of_boards),
        ("search compare tree exercise", "tictactoe xox/o../.xo", of_numbers),
        ("search tree exercise", "numbers [[1,2],[3,4]]", "--seed 1|--playouts 5|--exploration 1"),
        ("search tree", "tictactoe --algorithm mcts", "--eval none|--cut strict|--width 2"),
        ("search compare tree", "numbers [[1,2],[3,4]]", scoring),
        ("search compare", "numbers [[1,2],[3,4]]", "--threads 1|--no-book|--book b"),
        ("search", "tictactoe", scoring),
        ("search", "tictactoe --algorithm table", solver),
        ("search", "tictactoe --algorithm minimax", "--memory 1M"),
        ("search", "tictactoe --algorithm beam:width=2", "--width 3"),
        ("search", "tictactoe", "--width 2"),
        ("search", "tictactoe --algorithm level1", "--threads 1|--no-book|--memory 1M"),
        ("search", "tictactoe --algorithm random", "--depth 2|--time 1s|--nodes 9"),
        ("search tree", "tictactoe --algorithm table", "--width 2"),
        ("tree exercise", "tictactoe xox/o../.xo", "--seed 1"),
        ("tree", "tictactoe xox/o../.xo", "--fit a4|--step 1|--grey"),
        ("compare", "tictactoe --sweep 2", "--depth 3|--from-right|--order best|--levels 2"),
        ("compare", "numbers random", "--sweep 2"),
        (
            "exercise",
            "tictactoe",
            "--to-move o|--composed|--notation moves|--from-right|--levels 2",
        ),
        ("exercise", "numbers [[1,2],[3,4]] --output json", "--solution|--count 2"),
    ] {
        for (command, option) in
            commands.split(' ').flat_map(|it| options.split('|').map(move |option| (it, option)))
        {
            let arguments = format!("{command} {subject} {option}");
            let output = inarow(&arguments).output().unwrap();
            let (message, name) =
                (String::from_utf8_lossy(&output.stderr), option.split(' ').next().unwrap());
            assert!(!output.status.success() && message.contains(name), "{arguments}: {message}");
        }
    }
}

#[test]
fn a_sweep_or_a_count_that_stops_says_where_and_why_in_every_form() {
    let sweep = "compare connect4 --size 5x4 --sweep 4 --positions 10 --nodes 400";
    assert_eq!(
        fields(sweep, "finished stops/3 size"),
        json!([false, { "algorithm": "minimax", "depth": 4, "stopped": "node limit" }, "5x4"])
    );
    for form in ["", "--chart"] {
        let shown = printed(&format!("{sweep} {form}"));
        assert!(
            shown.contains(
                "Depth 4 and beyond is missing for minimax, alphabeta, deepening (node limit)"
            ) && shown.contains("5x4"),
            "{shown}"
        );
    }
    assert!(
        printed(&format!("{sweep} --output csv")).contains("connect4,5x4,4,freestyle,node limit,4")
    );
    assert!(printed("count connect4 --nodes 500").contains("unfinished (node limit)"));
    assert!(printed("count connect4 --nodes 500 --output csv").contains("node limit,all"));
}

#[test]
fn in_german_no_english_word_is_left() {
    for arguments in [
        "search connect4 4455 --algorithm beam",
        "search connect4 --algorithm table --nodes 50",
        "search numbers [[1,2],[3,4]]",
        "compare connect4 4455 --nodes 2000",
        "compare connect4 --size 4x4 --sweep 3 --positions 10 --nodes 40 --weights forks=0",
        "tree tictactoe xox/.o./.x. --algorithm table",
        "count tictactoe --depth 3",
        "eval connect4 44536",
    ] {
        let text = printed(&format!("{arguments} --lang de"));
        let english =
            ["the", "of", "is", "for", "nodes", "depth", "limit", "win", "wins", "move", "to"];
        let mut words = text.split(|it: char| !it.is_alphabetic() && it != '-');
        assert_eq!(words.find(|word| english.contains(word)), None, "{text}");
    }
}
