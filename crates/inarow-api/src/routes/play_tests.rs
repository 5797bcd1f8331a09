use inarow::{Cancel, SolverOptions};
use serde_json::{Value, json};

use crate::{Engine, Request};

fn ask(route: &str, fields: &Value) -> Result<Value, String> {
    let engine = Engine::own(SolverOptions::default().with_threads(1).with_memory(1 << 20));
    let request = Request::parse(route, fields.to_string().as_bytes());
    request
        .and_then(|it| it.answer(&engine, &Cancel::new(), &mut |_| {}))
        .map_err(|it| it.to_string())
}

#[test]
fn the_turns_of_swap2_follow_the_choice() {
    let turns = |choice: Value| {
        let fields = json!({ "game": "gomoku", "position": "h8 a1 h9 a3 c3 e5", "swap2": choice });
        let view = ask("position", &fields)?;
        let turn = |it: &Value| format!("{} {}", it["seat"], it["duty"]).replace('"', "");
        Ok::<_, String>(view["turns"].as_array().unwrap()[2..].iter().map(turn).collect::<Vec<_>>())
    };
    let open = ["opener place", "chooser choose", "chooser place", "opener choose", "opener move"];
    assert_eq!(turns(json!({})).unwrap(), open);
    let taken = ["opener place", "opener move", "chooser move", "opener move", "chooser move"];
    assert_eq!(turns(json!({ "stones": 3, "opener": "o" })).unwrap(), taken);
    assert!(turns(json!({ "stones": 4, "opener": "o" })).is_err());
    assert!(turns(json!({ "opener": "o" })).is_err());
}

#[test]
fn a_step_of_swap2_names_the_side_of_the_opener() {
    let step =
        ask("swap2", &json!({ "game": "gomoku", "position": "h8 a1 h9", "nodes": 5000 })).unwrap();
    assert_eq!((&step["side"], &step["opener"]), (&json!("x"), &json!("o")));
}

#[test]
fn a_level_that_does_not_search_refuses_limits() {
    for limit in ["seconds", "depth", "nodes"] {
        let at = |level| ask("move", &json!({ "game": "connect4", "level": level, limit: 1 }));
        assert!(at(2).unwrap_err().contains("no effect") && at(3).is_ok(), "{limit}");
    }
}
