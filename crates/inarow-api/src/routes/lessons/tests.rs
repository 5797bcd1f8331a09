use serde_json::{Value, json};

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
    assert_eq!(small.last().unwrap()["perfect"], json!({ "percent": 100.0, "error": 0.0 }));
    let gain = &rows(
        json!({ "game": "connect4", "size": "5x4", "depth": 1, "eval": "lines", "weights": "windows=-1" }),
    )[0]["gain"];
    assert!(gain["percent"].as_f64().unwrap() < -gain["error"].as_f64().unwrap(), "{gain}");
}
