use serde_json::{Value, json};

use crate::tests::ask;

fn on(position: &str, mut more: Value) -> Value {
    (more["game"], more["position"]) = ("numbers".into(), position.into());
    more
}

#[test]
fn an_answer_uses_the_names_of_the_tree() {
    let tree = ask("tree", on("['R', ['S', ('T', 0.5), ('U', 1)], ('V', -inf)]", json!({})));
    assert_eq!(json!([tree["score"], tree["best"], tree["line"]]), json!([0.5, "S", ["S", "T"]]));
    assert_eq!(tree["tree"][2]["board"], "T");
    assert_eq!(ask("tree", on("[1, ∞]", json!({})))["score"], "inf");
}

#[test]
fn only_a_strict_cut_goes_on_at_equality() {
    let leaves = |cut| ask("tree", on("[[3,5],[3,9]]", json!({ "cut": cut })))["leaves"].clone();
    assert_eq!([leaves("equal"), leaves("strict")], [3, 4]);
}

#[test]
fn a_comparison_leaves_out_the_searches_that_a_tree_does_not_suit() {
    let unfit = |position| {
        let unfit = ask("compare", on(position, json!({})))["unfit"].as_array().unwrap().clone();
        json!(unfit.iter().map(|it| &it["algorithm"]).collect::<Vec<_>>())
    };
    assert_eq!(unfit("[[3,5],[2,x]]"), json!(["minimax", "beam", "mcts"]));
    assert_eq!(unfit("[chance(1,2),0]"), json!(["beam"]));
    assert_eq!(unfit("[1,inf]"), json!(["mcts"]));
}

#[test]
fn a_wish_that_cannot_be_met_is_refused_with_its_cause() {
    for (route, body, cause) in [
        ("tree", on("[[3,5],[4,x]]", json!({})), "leaf \"x\""),
        ("exercise", on("[[3,5],[3,x]]", json!({ "cut": "strict" })), "leaf \"x\""),
        ("tree", on("[[3,5],[2,x]]", json!({ "order": "best" })), "leaf \"x\""),
        ("tree", on("max(1,2)", json!({ "to_move": "o" })), "says itself"),
        ("tree", on("[1,2]", json!({ "algorithm": "beam", "cut": "strict" })), "alphabeta, table"),
        ("tree", on("[1,2]", json!({ "playouts": 5 })), "for mcts"),
        ("tree", on("[1,2]", json!({ "algorithm": "mcts", "exploration": -1 })), "exploration"),
        ("tree", json!({ "game": "connect4", "algorithm": "mcts", "eval": "lines" }), "eval"),
        ("exercise", on("[1,2]", json!({ "cuts": 2 })), "cuts"),
        ("exercise", json!({ "game": "numbers", "seed": 1, "levels": 2, "cuts": 5 }), "5 cuts"),
    ] {
        let refusal = ask(route, body);
        assert!(refusal["error"].as_str().is_some_and(|it| it.contains(cause)), "{refusal}");
    }
}

#[test]
fn stepping_through_a_large_tree_meets_its_first_cut_and_tells_of_every_gap() {
    let at = |step: &Value| {
        ask(
            "svg",
            json!({ "game": "tictactoe", "depth": "end", "view": { "step": step, "bare": true, "frame": [900, 500] } }),
        )
    };
    let whole =
        ask("tree", json!({ "game": "tictactoe", "position": "xox/ox./...", "depth": "end" }));
    let first_cut = whole["steps"].as_array().unwrap().iter().position(|it| it["kind"] == "cut");
    let savings = at(&Value::Null)["savings"].as_array().unwrap().clone();
    // The search enters five positions on its way to that one.
    assert_eq!(savings[0], first_cut.unwrap() + 5);
    let told = savings.iter().step_by(40).map(|step| at(step)["narration"].to_string());
    let (cuts, gaps): (Vec<_>, Vec<_>) = told.partition(|it| it.contains("Cut:"));
    assert!(!cuts.is_empty() && !gaps.is_empty());
    assert!(gaps.iter().all(|it| it.contains("not drawn") && it.contains(" cut")), "{gaps:?}");
}

#[test]
fn a_sweep_doubles_the_playouts_with_each_depth() {
    let swept =
        ask("sweep", json!({ "game": "tictactoe", "depth": 3, "positions": 10, "playouts": 5 }));
    let rows = swept["rows"].as_array().unwrap().iter().filter(|it| it["algorithm"] == "mcts");
    assert_eq!(rows.map(|it| it["playouts"].clone()).collect::<Vec<_>>(), [5, 10, 20]);
}
