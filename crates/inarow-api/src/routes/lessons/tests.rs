use inarow::classic::{Algorithm, Searcher};
use inarow::words::Voice;
use inarow::{Position, Rules, Stop};
use serde_json::{Value, json};

use super::measure::{Measure, Share};
use super::sweep::run;
use super::swept::Swept;
use crate::tests::ask;

const TEXTBOOK: &str = "[[3,12,8],[2,4,6],[14,5,2]]";

#[test]
fn a_tree_of_numbers_is_searched_to_its_end_from_either_side() {
    let cost = |from_right: bool| {
        let tree = ask(
            "tree",
            json!({ "game": "numbers", "position": TEXTBOOK, "from_right": from_right }),
        );
        json!([tree["score"], tree["nodes"], tree["leaves"], tree["tree"][0]["value"]["text"]])
    };
    assert_eq!([cost(false), cost(true)], [json!([3, 11, 7, "3"]), json!([3, 13, 9, "3"])]);
}

#[test]
fn an_unknown_field_is_refused_wherever_it_stands() {
    for route in ["tree", "svg", "compare", "sweep", "numbers", "exercise"] {
        let refusal = ask(route, json!({ "game": "tictactoe", "dept": 3 }));
        assert!(refusal["error"].as_str().unwrap().contains("dept"), "{route}");
    }
}

#[test]
fn a_picked_leaf_has_terms_that_add_up_to_its_value() {
    let body = json!({ "game": "connect4", "position": "4453", "depth": 1, "weights": "crossings=50", "view": { "picked": 3 } });
    let picked = &ask("svg", body)["picked"];
    let scores = picked["evaluated"]["terms"].as_array().unwrap().iter().map(|it| &it["score"]);
    let for_root = -scores.filter_map(Value::as_i64).sum::<i64>();
    assert!(
        for_root > 0 && picked["sentence"].as_str().unwrap().ends_with(&format!("≈{for_root}."))
    );
}

#[test]
fn every_drawn_task_has_a_cut_and_its_solution_is_marked_right() {
    for (game, seed) in ["numbers", "tictactoe", "connect4"]
        .into_iter()
        .flat_map(|it| (0..8).map(move |seed| (it, seed)))
    {
        let task = ask("exercise", json!({ "game": game, "seed": seed, "sheets": true }));
        let answers = &task["sheets"]["answers"];
        assert!(
            answers.as_object().unwrap().keys().any(|id| id.starts_with("cut-")),
            "{game} {seed}"
        );
        let marked = ask("exercise", json!({ "game": game, "seed": seed, "answers": answers }));
        for mark in marked["marks"].as_array().unwrap().iter().map(|it| &it[0]) {
            assert_eq!(
                mark["status"] == "right",
                mark["is_needed"] == true,
                "{game} {seed}: {mark}"
            );
        }
    }
}

#[test]
fn a_sweep_to_the_end_is_perfect_and_bad_weights_lose_to_the_default() {
    let rows = |body: Value| ask("sweep", body)["rows"].as_array().unwrap().clone();
    let small = rows(json!({ "game": "tictactoe", "depth": 9, "positions": 30 }));
    let perfect = json!({ "percent": 100.0, "low": 88.6, "high": 100.0, "error": 0.0 });
    assert_eq!(
        small.iter().rfind(|it| it["algorithm"] == "deepening").unwrap()["perfect"],
        perfect
    );
    let gain = &rows(
        json!({ "game": "connect4", "size": "5x4", "depth": 1, "eval": "lines", "weights": "windows=-1" }),
    )[0]["gain"];
    assert!(gain["high"].as_f64().unwrap() < 0.0, "{gain}");
}

#[test]
fn the_steps_say_why_a_branch_is_cut() {
    let body = json!({ "game": "tictactoe", "position": "xox/o../.xo", "scoring": "simple", "depth": "end" });
    let tree = ask("tree", body);
    let steps = tree["steps"].as_array().unwrap().iter().filter(|step| step["node"] == 6);
    let told = |step: &Value| format!("{} {}", step["kind"], step["beta"]["text"]).replace('"', "");
    assert_eq!(steps.map(told).collect::<Vec<_>>(), ["enter +∞", "choose 0", "cut 0", "leave 0"]);
    assert_eq!(tree["tree"][6]["cut"]["skipped"], json!(["a1"]));
    assert_eq!(tree["tree"][6]["bound"], "at_most");
}

#[test]
fn an_unfinished_row_of_a_comparison_has_an_estimate_and_no_result() {
    let body = json!({ "game": "tictactoe", "scoring": "simple", "depth": "end", "nodes": 10_000 });
    let rows = &ask("compare", body)["rows"];
    let fields = |row: usize| {
        json!(["finished", "best", "value", "outcome", "stopped"].map(|it| &rows[row][it]))
    };
    assert_eq!(fields(0), json!([false, null, null, "unknown", "node limit"]));
    assert!(rows[0]["estimate"].as_str().unwrap().ends_with("e5") && rows[2]["estimate"].is_null());
    assert_eq!([&rows[2]["outcome"], &rows[4]["value"]["kind"]], ["draw", "estimate"]);
}

#[test]
fn an_option_without_effect_is_refused_by_its_name() {
    let board = json!({ "game": "tictactoe", "position": "xox/o../.xo" });
    let numbers = json!({ "game": "numbers", "position": TEXTBOOK });
    let drawn = json!({ "game": "tictactoe", "seed": 1 });
    let of_numbers = json!({ "from_right": true, "order": "best", "levels": 2 });
    let of_boards = json!({ "size": "3x3", "win": 3, "rule": "freestyle", "notation": "moves", "composed": true, "moves": ["1"], "levels": 2 });
    let seed = json!({ "seed": 1 });
    let scoring = json!({ "eval": "lines", "weights": "forks=1", "scoring": "simple" });
    for (routes, base, options) in [
        ("tree svg compare exercise", &board, &of_numbers),
        ("tree svg compare exercise numbers", &numbers, &of_boards),
        ("tree svg exercise", &board, &seed),
        ("tree svg exercise numbers", &numbers, &seed),
        ("tree svg compare", &numbers, &scoring),
        ("tree svg", &board, &json!({ "width": 2, "memory": "1M", "threads": 1, "book": false })),
        ("tree", &board, &json!({ "fit": "a4", "step": 1, "grey": true })),
        ("compare", &board, &json!({ "algorithm": "beam", "threads": 1, "book": false })),
        ("sweep", &board, &json!({ "algorithm": "beam", "from_right": true, "levels": 2 })),
        (
            "weights",
            &json!({ "game": "connect4" }),
            &json!({ "algorithm": "beam", "scoring": "simple", "width": 2, "position": "4", "depth": 1 }),
        ),
        (
            "exercise",
            &drawn,
            &json!({ "to_move": "o", "composed": true, "order": "best", "depth": 2, "eval": "none" }),
        ),
        ("numbers", &json!({ "seed": 1 }), &json!({ "game": "connect4" })),
    ] {
        for (route, (name, value)) in routes
            .split(' ')
            .flat_map(|it| options.as_object().unwrap().iter().map(move |option| (it, option)))
        {
            let mut body = base.clone();
            body[name] = value.clone();
            let answer = ask(route, body);
            assert!(
                answer["error"].as_str().is_some_and(|it| it.contains(name)),
                "{route} {name}: {answer}"
            );
        }
    }
    let marked =
        ask("exercise", json!({ "game": "numbers", "seed": 1, "answers": { "value-99": "1" } }));
    assert_eq!(marked["cause"], json!({ "kind": "no_blank", "id": "value-99" }));
}

#[test]
fn wherever_its_time_runs_out_a_sweep_says_so_and_minimax_is_not_ahead() {
    let share = Share { percent: 50.0, low: 40.0, high: 60.0, error: 10.0 };
    // Four depths have 22 measurements. One of them alone may be slow, or all from it on.
    for (slow, stays_slow) in (0..22).flat_map(|it| [(it, false), (it, true)]) {
        let start = Position::new(Rules::CONNECT4.with_size(5, 4).unwrap());
        let mut experiment = Swept::new(start, &Searcher::default(), 10, 0, 4);
        let mut calls = 0..;
        let measure = |algorithm: Algorithm, depth| match calls.next().unwrap() {
            call if call == slow || call > slow && stays_slow => Err(Stop::Time),
            _ => Ok(Measure {
                algorithm: algorithm.name(),
                depth,
                playouts: None,
                nodes: 9.0,
                perfect: share,
                keeps: share,
                gain: None,
            }),
        };
        let check = |so_far: &Swept| {
            let deepest = |name| so_far.rows.iter().filter(|it| it.algorithm == name).count();
            assert!(deepest("minimax") <= deepest("alphabeta"));
            let swept = so_far.shown(Voice::default(), false, false);
            assert!(!swept.finished && swept.note.starts_with("Unfinished"));
        };
        run(&mut experiment, measure, check);
        check(&experiment);
        let swept = experiment.shown(Voice::default(), true, true);
        let stop_of = |it: &Algorithm| Some((*it, experiment.stop_of(it.name())?.0));
        let (algorithm, depth) = Algorithm::ALL.iter().find_map(stop_of).unwrap();
        let says_so = |line: &str| {
            line.starts_with(algorithm.name())
                && line.ends_with(&format!("connect4,5x4,4,freestyle,time limit,{depth},"))
        };
        assert!(swept.csv.lines().any(says_so), "{}", swept.csv);
        assert!(swept.csv.lines().all(|line| line.split(',').count() == 26));
        assert!(swept.svg.contains(&swept.note) && swept.text.unwrap().contains("(time limit)"));
    }
}

#[test]
fn a_bad_option_is_refused_in_a_sentence_that_names_the_cause() {
    for (route, mut body, cause) in [
        ("tree", json!({ "weights": "luck=1" }), "\"luck\""),
        ("tree", json!({ "weights": "forks=many" }), "\"many\""),
        ("tree", json!({ "weights": "forks=1,forks=2" }), "twice"),
        ("tree", json!({ "weights": "forks=1", "eval": "lines" }), "no term forks"),
        ("tree", json!({ "svg": true, "fit": "a9" }), "\"a9\""),
        ("exercise", json!({ "seed": 1 }), "no suitable ending"),
    ] {
        body["game"] = json!("gomoku");
        let refusal = ask(route, body);
        assert!(refusal["error"].as_str().is_some_and(|it| it.contains(cause)), "{refusal}");
    }
}
