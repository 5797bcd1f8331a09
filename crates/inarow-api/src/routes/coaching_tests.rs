//! Moments, recurring mistakes, the five best moves and plans, as the page asks for them.

use std::time::Duration;

use inarow::{Cancel, SolverOptions};
use serde_json::{Value, json};

use crate::tests::ask;
use crate::{Engine, Request};

#[test]
fn a_review_has_moments_with_their_lessons() {
    let body = json!({ "game": "tictactoe", "position": "a1b1c1a2b2a3c3", "nodes": 1 << 20 });
    let review = ask("review", body);
    assert_eq!(json!([review["moments"], review["doubtful"]]), json!([[4, 2, 3], 0]));
    let [good, bad] = [0, 2].map(|index| &review["moves"][index]);
    assert_eq!(
        json!([good["kind"], good["lesson"], bad["kind"]]),
        json!([null, null, "missed_attack"])
    );
    assert!(bad["lesson"].as_str().unwrap().contains("threat"));
}

#[test]
fn the_page_names_a_dropped_stone_by_its_cell() {
    let text = |front_end: Value| {
        let body = json!({ "game": "connect4", "position": "121212", "front_end": front_end });
        ask("hint", body)["text"].clone()
    };
    assert_eq!(text(json!("page")), "a4 wins at once.");
    assert_eq!(text(Value::Null), "Column 1 wins at once.");
}

#[test]
fn mistakes_are_grouped_and_a_wrong_one_is_refused() {
    let summary = |number: usize, better: &str| {
        let game = |moves: [&str; 2]| {
            let mistake =
                json!({ "number": number, "kind": "forcing", "better": better, "proven": true });
            json!({ "moves": moves, "mistakes": [mistake] })
        };
        ask(
            "mistakes",
            json!({ "game": "tictactoe", "games": [game(["a1", "b1"]), game(["c3", "c2"])] }),
        )
    };
    let repeated = &summary(2, "b2")["repeated"][0];
    assert_eq!(repeated["text"], "After a1, o played b1 in 2 games; b2 is better.");
    assert_eq!(repeated["mistakes"], json!([[0, 2], [1, 2]]));
    assert_eq!(summary(3, "b2")["cause"]["kind"], "range");
    assert_eq!(summary(2, "a1")["code"], "bad_request");
}

#[test]
fn both_kinds_of_analysis_give_five_estimates() {
    let body = json!({ "game": "gomoku", "position": "h7i8h6", "nodes": 20_000 });
    let mut every_move = body.clone();
    every_move["every_move"] = json!(true);
    for answer in [ask("analyze", body), ask("solve", every_move)] {
        let candidates = answer["candidates"].as_array().unwrap();
        assert_eq!((candidates.len(), &answer["outcome"]), (5, &json!("unknown")));
        for candidate in candidates {
            assert_eq!(candidate["line"][0], candidate["move"]);
            assert!(candidate["estimate"].is_f64() && candidate["depth"].as_u64() > Some(1));
        }
    }
    let proven = ask("solve", json!({ "game": "tictactoe", "every_move": true }));
    assert_eq!(proven["candidates"], json!([]));
}

#[test]
fn an_analysis_knows_the_shipped_strategy() {
    let values = ask("analyze", json!({ "game": "gomoku", "nodes": 100 }));
    let best = &values["candidates"][0];
    assert_eq!(json!([values["outcome"], best["move"], best["depth"]]), json!(["win", "h8", null]));
}

#[test]
fn a_long_request_goes_on_where_the_last_has_stopped() {
    let options = SolverOptions::default().with_memory(1 << 20).with_threads(1);
    let engine = Engine::new(options, Duration::from_millis(20), 1);
    let ask = |route: &str, long: bool| {
        let body = json!({ "game": "gomoku", "position": "h7i8h6", "long": long }).to_string();
        let request = Request::parse(route, body.as_bytes()).unwrap();
        request.answer(&engine, &Cancel::new(), &mut |_| {}).unwrap()
    };
    let seconds = [false, true, true].map(|long| ask("analyze", long)["seconds"].as_f64().unwrap());
    assert!(seconds[0] < seconds[1] && seconds[1] < seconds[2], "{seconds:?}");
    assert_eq!(ask("review", false)["doubtful"], 3);
    // However slow the machine, each request gets at least one move further.
    let doubtful = [true; 3].map(|long| ask("review", long)["doubtful"].clone());
    assert!(doubtful.contains(&json!(0)), "{doubtful:?}");
}

#[test]
fn a_plan_names_the_rule_of_each_reply() {
    let planned = |plan: &str, played: &[&str]| {
        ask(
            "plan",
            json!({ "game": "connect4", "position": "4455", "plan": plan, "played": played }),
        )
    };
    let first = planned("x-wins_c1", &[]);
    assert_eq!(first["reply"]["text"], "c1, by rule 3: x takes c1 as soon as it can.");
    assert_eq!(first["plan"]["marks"], json!([{ "kind": "take", "cell": "c1", "other": null }]));
    assert_eq!(planned("x-wins_c1", &["3"])["reply"], Value::Null);
    let last = &planned("x-wins_c1", &["3", "2"])["reply"];
    assert_eq!(json!([last["move"], last["rule"]]), json!(["6", 0]));
    let left = planned("x-wins_c1", &["1", "1"]);
    assert_eq!(json!([left["followed"], left["reply"]]), json!([false, null]));
    assert_eq!(planned("o-wins_c1", &[])["cause"]["kind"], "unproven_plan");
    for code in ["", "x-wins_z9", "x-loses", "x-wins_c1-if"] {
        assert_eq!(planned(code, &[])["cause"]["kind"], "unreadable_plan");
    }
}
