//! Reasons, second tries and puzzles, as the page asks for them.

use serde_json::{Value, json};

use crate::tests::ask;

/// Nodes that no proof here needs.
const AMPLE: u64 = 1 << 40;

fn retry(game: &str, position: &str, played: &str, tried: Option<&str>, nodes: u64) -> Value {
    let body = json!({ "game": game, "position": position, "played": played, "tried": tried, "nodes": nodes });
    ask("retry", body)
}

#[test]
fn a_reason_has_what_it_takes_to_draw_it() {
    let body = json!({ "game": "connect4", "position": "44553", "lang": "de", "nodes": AMPLE });
    let explained = ask("explain", body);
    let fork = &explained["reasons"][0];
    assert_eq!(
        json!([explained["outcome"], fork["kind"], fork["cells"]]),
        json!(["loss", "fork", ["b1", "f1"]])
    );
    assert_eq!(fork["lines"][0], json!(["b1", "c1", "d1", "e1"]));
    assert_eq!(fork["sequence"][1], json!({ "side": "x", "cell": "f1", "move": "6" }));
    assert_eq!(fork["text"], "x hat Drohungen auf b1 und f1. Ein Zug kann nicht beide abwehren.");
    let threats = ask("threats", json!({ "game": "connect4", "position": "44553" }));
    assert_eq!(
        json!([threats["threats"][1]["cell"], threats["threats"][1]["parity"]]),
        json!(["f1", "odd"])
    );
}

#[test]
fn a_much_quicker_loss_is_worth_a_retry_and_the_worst_move_is_not_praised() {
    let judged = |tried| retry("tictactoe", "a1b1b2", "a2", tried, AMPLE);
    let task = judged(None);
    assert_eq!(
        json!([task["worth"], task["best"]["plies"], task["played"]["plies"]]),
        json!([true, 4, 2])
    );
    assert_eq!(judged(Some("a2"))["judgement"], "same");
    let found = judged(task["best"]["move"].as_str());
    assert_eq!(found["judgement"], "found");
    assert!(found["text"].as_str().unwrap().contains("holds out longest, but loses in 4"));
}

#[test]
fn where_every_move_loses_none_is_well_found() {
    let judged = retry("gomoku", "j5g5e8f8f9d7e9e7g9d9", "h9", Some("d8"), 3000);
    assert!(!judged["text"].as_str().unwrap().contains("Well found"), "{judged}");
}

#[test]
fn a_slow_win_is_not_the_solution_where_one_move_wins_at_once() {
    let judged = |tried| retry("connect4", "22674451", "5", Some(tried), 2000);
    assert_eq!(judged("3")["text"], "Well found! Column 3 wins at once.");
    for other in ["1", "2", "4", "5", "6", "7"] {
        assert_ne!(judged(other)["judgement"], "found");
    }
}

#[test]
fn a_puzzle_is_posed_and_its_tries_are_judged() {
    let puzzle = ask("puzzle", json!({ "game": "connect4", "seed": 1, "seconds": 300 }));
    let attempt = |plies: u64, tried: &Value| {
        ask(
            "attempt",
            json!({ "game": "connect4", "moves": puzzle["moves"], "plies": plies, "move": tried }),
        )
    };
    assert_eq!(attempt(3, &Value::Null)["reply"], puzzle["best"]);
    let right = attempt(3, &puzzle["best"]);
    assert_eq!(json!([right["progress"], right["plies"]]), json!(["right", 1]));
    assert_eq!(attempt(1, &puzzle["best"])["cause"], json!({ "kind": "no_win", "plies": 1 }));
    assert_eq!(attempt(0, &puzzle["best"])["cause"], json!({ "kind": "no_win", "plies": 0 }));
    assert_eq!(
        ask("puzzle", json!({ "game": "gomoku", "plies": 2 }))["cause"]["kind"],
        "puzzle_plies"
    );
}

#[test]
fn a_forbidden_move_of_a_game_can_be_tried_again() {
    let position = "f9a1g9o1h10a15h11o15";
    let body = json!({ "game": "gomoku", "rule": "renju", "position": position, "played": "h9", "better": "i9", "tried": "i9", "nodes": 200 });
    let judged = ask("retry", body);
    assert_eq!(json!([judged["played"]["plies"], judged["worth"]]), json!([1, true]));
    assert!(judged["judgement"] == "found" || judged["judgement"] == "better", "{judged}");
}

#[test]
fn values_and_reviews_say_what_is_proven() {
    let values =
        ask("analyze", json!({ "game": "tictactoe", "position": "a1b1a2", "nodes": AMPLE }));
    let worst =
        json!({ "move": "c1", "outcome": "loss", "plies": 2, "estimate": null, "prospects": -1.0 });
    assert_eq!(json!([values["best"], values["moves"][5]]), json!(["a3", worst]));
    let review = ask("review", json!({ "game": "tictactoe", "position": "a1b1", "nodes": AMPLE }));
    let proven =
        [&review["turning_point_proven"], &review["proven_win"]["exact"], &review["complete"]];
    assert_eq!(proven, [true; 3]);
    assert_eq!(review["moves"][1]["better_value"]["outcome"], "draw");
}

#[test]
fn the_ladder_rises_after_two_solved_puzzles() {
    let next = ask("ladder", json!({ "game": "connect4", "run": 1, "posed": 3, "solved": true }));
    assert_eq!(json!([next["plies"], next["run"]]), json!([5, 0]));
}

#[test]
fn an_option_without_effect_is_refused() {
    let requests = [
        ("threats", json!({ "seconds": 1 })),
        ("analyze", json!({ "long": true, "seconds": 1 })),
        ("analyze", json!({ "long": true, "nodes": 1 })),
        ("explain", json!({ "every_move": true })),
        ("puzzle", json!({ "position": "44" })),
        ("puzzle", json!({ "nodes": 1 })),
        ("puzzle", json!({ "count": 2 })),
        ("attempt", json!({ "position": "4455", "plies": 3, "depth": 1 })),
        ("ladder", json!({ "posed": 3, "solved": true, "moves": ["4"] })),
        ("review", json!({ "position": "4455", "seconds": 599 })),
    ];
    for (route, mut body) in requests {
        body["game"] = json!("connect4");
        assert_eq!(ask(route, body.clone())["code"], "bad_request", "{route} {body}");
    }
}
