use std::time::Duration;

use inarow::{Cancel, SolverOptions};
use serde_json::{Value, json};

use crate::{Effort, Engine, Request};

/// The last answer, or the refusal.
pub(crate) fn ask(route: &str, body: Value) -> Value {
    let options = SolverOptions::default().with_memory(8 << 20).with_threads(1);
    let engine = Engine::new(options, Duration::from_secs(600), 1);
    let answer = Request::parse(route, body.to_string().as_bytes())
        .and_then(|request| request.answer(&engine, &Cancel::new(), &mut |_| {}));
    answer.unwrap_or_else(|refused| refused.json())
}

#[test]
fn the_types_of_the_page_are_up_to_date() {
    expect_test::expect_file!["../../inarow-web/page/api.d.ts"]
        .assert_eq(&crate::typescript::typescript());
}

#[test]
fn solve_has_the_fields_of_the_command() {
    let won = ask("solve", json!({ "game": "connect4", "position": "4455", "line": true }));
    let fields: Vec<_> = won.as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(
        fields[..8],
        ["position", "to_move", "game", "size", "win", "rule", "outcome", "plies"]
    );
    assert_eq!(json!([won["outcome"], won["plies"], won["nodes"]]), json!(["win", 3, 0]));

    let open = ask("solve", json!({ "game": "connect4", "book": false, "nodes": 10 }));
    let bounds = json!([open["outcome"], open["at_least"], open["at_most"], open["stopped"]]);
    assert_eq!(bounds, json!(["unknown", "loss", "win", "node limit"]));
}

#[test]
fn values_have_their_proven_bounds() {
    let values = ask("analyze", json!({ "game": "gomoku", "seconds": 0.001 }));
    let first = &values["moves"][0];
    assert_eq!(json!([first["at_least"], first["at_most"]]), json!(["loss", "win"]));
}

#[test]
fn a_refusal_is_a_kind_in_the_words_of_its_reader() {
    let full = json!({ "game": "connect4", "position": "444444", "moves": ["4"], "lang": "de" });
    let refusal = ask("position", full);
    assert_eq!(refusal["error"], "Zug 7: Spalte 4 ist voll");
    assert_eq!(json!([refusal["code"], refusal["cause"]["move"]]), json!(["bad_request", 7]));

    let error = |front_end: Value| {
        let body = json!({ "game": "connect4", "position": "x../.o./...", "front_end": front_end });
        ask("position", body)["error"].as_str().unwrap().to_owned()
    };
    assert!(error(Value::Null).contains(r#""size""#), "{}", error(Value::Null));
    assert!(!error(json!("page")).contains(['"', '-']), "{}", error(json!("page")));
}

#[test]
fn requests_are_sorted_by_how_long_they_take() {
    let effort = |route: &str, mut fields: Value| {
        fields["game"] = json!("gomoku");
        Request::parse(route, fields.to_string().as_bytes()).unwrap().effort()
    };
    assert_eq!(effort("move", json!({ "level": 4 })), Effort::Quick);
    assert_eq!(effort("move", json!({})), Effort::Ordinary);
    assert_eq!(effort("solve", json!({ "time": "1s" })), Effort::Ordinary);
    assert_eq!(effort("analyze", json!({ "seconds": 20 })), Effort::Long);
    assert_eq!(effort("solve", json!({})), Effort::Long);
}

/// The fields that a route needs beside the game.
fn least(route: &str) -> Value {
    match route {
        "retry" => json!({ "played": "a1" }),
        "plan" => json!({ "plan": "x-wins" }),
        "attempt" => json!({ "plies": 3 }),
        "puzzles" => json!({ "count": 1 }),
        "ladder" => json!({ "posed": 3, "solved": true }),
        _ => json!({}),
    }
}

#[test]
fn every_route_refuses_a_field_that_it_does_not_know() {
    for route in crate::ROUTES {
        let mut fields = least(route);
        (fields["game"], fields["colour"]) = (json!("tictactoe"), json!("red"));
        let refusal = ask(route, fields);
        assert!(
            refusal["error"].as_str().is_some_and(|it| it.contains("colour")),
            "{route}: {refusal}"
        );
    }
}

#[test]
fn a_typed_request_refuses_a_limit_that_its_route_does_not_take() {
    let (engine, cancel) = (Engine::own(SolverOptions::default()), Cancel::new());
    let mut asked = crate::Asked::new(&engine, inarow::Rules::GOMOKU, Default::default(), &cancel);
    asked.limits.nodes = Some(9);
    let refusal = asked.refuse_all_but(&[crate::options::takes::TIME]).unwrap_err();
    assert_eq!(refusal.to_string(), "--nodes has no effect here: leave it out");
}

#[test]
fn the_notation_holds_for_further_moves_too() {
    let moves = |mut fields: Value| {
        fields["game"] = json!("connect4");
        let answer = ask("position", fields);
        if answer["code"].is_null() { answer["moves"].clone() } else { answer["code"].clone() }
    };
    assert_eq!(moves(json!({ "notation": "moves0", "moves": ["3", "0"] })), json!(["4", "1"]));
    let both = json!({ "notation": "moves0", "position": "33", "moves": ["0"] });
    assert_eq!(moves(both), json!(["4", "4", "1"]));
    assert_eq!(moves(json!({ "notation": "kaggle", "moves": ["3"] })), "bad_request");
}

#[test]
fn composed_is_refused_with_moves_unless_the_page_asks() {
    let mut fields = json!({ "game": "connect4", "position": "44", "to_move": "x" });
    assert_eq!(ask("position", fields.clone())["position"], "44");
    fields["composed"] = json!(true);
    let cause = json!({ "kind": "unused", "option": "composed" });
    assert_eq!(ask("position", fields.clone())["cause"], cause);
    fields["front_end"] = json!("page");
    assert_eq!(ask("position", fields)["position"], "44");
}
