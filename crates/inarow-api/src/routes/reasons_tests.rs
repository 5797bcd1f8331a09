//! Reasons, second tries and puzzles, as the page asks for them.

use serde_json::{Value, json};

use crate::tests::ask;

/// Time that no proof here needs, however slow the machine.
const AMPLE: u64 = 300;

fn retry(game: &str, position: &str, played: &str, tried: Option<&str>, seconds: u64) -> Value {
    let body = json!({ "game": game, "position": position, "played": played, "tried": tried, "seconds": seconds });
    ask("retry", body)
}

#[test]
fn a_reason_has_what_it_takes_to_draw_it() {
    let body = json!({ "game": "connect4", "position": "44553", "lang": "de", "seconds": AMPLE });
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
    let judged = |tried| retry("connect4", "444555542", "2", tried, AMPLE);
    let task = judged(None);
    assert_eq!(
        json!([task["worth"], task["best"]["plies"], task["played"]["plies"]]),
        json!([true, 32, 4])
    );
    assert_eq!(judged(Some("2"))["judgement"], "same");
    let found = judged(task["best"]["move"].as_str());
    assert_eq!(found["judgement"], "found");
    assert!(found["text"].as_str().unwrap().contains("holds out longest, but loses in 32"));
}

#[test]
fn where_every_move_loses_none_is_well_found() {
    let judged = retry("gomoku", "j5g5e8f8f9d7e9e7g9d9", "h9", Some("d8"), 1);
    assert!(!judged["text"].as_str().unwrap().contains("Well found"), "{judged}");
}

#[test]
fn a_slow_win_is_not_the_solution_where_one_move_wins_at_once() {
    let judged = |tried| retry("connect4", "22674451", "5", Some(tried), AMPLE);
    assert_eq!(judged("3")["text"], "Well found! Column 3 wins at once.");
    for other in ["1", "2", "4", "5", "6", "7"] {
        assert_ne!(judged(other)["judgement"], "found");
    }
}

#[test]
fn a_puzzle_is_posed_and_its_tries_are_judged() {
    let puzzle = ask("puzzle", json!({ "game": "connect4", "seed": 1, "seconds": AMPLE }));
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
