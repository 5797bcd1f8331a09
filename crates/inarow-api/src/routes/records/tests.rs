use serde_json::{Value, json};

use crate::tests::ask;

fn read(text: &str) -> Value {
    ask("read", json!({ "game": "connect4", "text": text }))
}

#[test]
fn a_text_is_read_as_the_game_that_it_fits_best() {
    let answer = read("h8 i9\nh8 h8\na1 b2 c3");
    assert_eq!(
        json!([answer["games"][1]["game"], answer["errors"][0]["line"]]),
        json!(["gomoku", 2])
    );
    assert_eq!(read("4 4 5\n3 2")["games"][0]["moves"], json!(["4", "4", "5", "3", "2"]));
    assert_eq!(read("1,4455\n2,4453")["cause"]["kind"], "which_column");
    let chosen = ask("read", json!({ "game": "connect4", "text": "1,44\n2,45", "column": "2" }));
    assert_eq!(chosen["games"][1]["moves"], json!(["4", "5"]));
}

#[test]
fn all_that_is_saved_is_read_back() {
    let games = [
        json!({ "game": "gomoku", "rule": "renju", "moves": ["h8", "i9"], "variations": [["h8", "i9", "a1"], ["h8", "g7"]] }),
        json!({ "game": "tictactoe", "position": "xx./.../...", "to_move": "o", "composed": true, "moves": [], "variations": [["c3"]] }),
        json!({ "game": "connect4", "size": "6x5", "moves": ["4", "4"], "variations": [] }),
        json!({ "game": "connect4", "size": "10x6", "moves": ["10", "4"], "variations": [["10", "4", "10"], ["1", "2"]] }),
        json!({ "game": "connect4", "position": "x..o...", "to_move": "o", "moves": ["1"], "variations": [["2", "2"]] }),
    ];
    for mut game in games {
        let mut shown = game.clone();
        shown.as_object_mut().unwrap().remove("variations");
        let view = ask("position", shown);
        game["seats"] = "you=o&level=2".into();
        let found = read(ask("save", game.clone())["text"].as_str().unwrap())["games"][0].take();
        for field in ["game", "size", "win", "rule", "start", "first", "moves"] {
            assert_eq!(found[field], view[field], "{field} of {game}");
        }
        assert_eq!([&found["variations"], &found["seats"]], [&game["variations"], &game["seats"]]);
        for answer in [&view, &found] {
            let again = read(&answer.to_string())["games"][0].take();
            assert_eq!([&again["start"], &again["moves"]], [&view["start"], &view["moves"]]);
        }
    }
}

#[test]
fn a_link_keeps_its_game_and_the_line_on_the_board() {
    let found =
        read("?game=connect4&moves=4,4,1,1&ply=2&variation=5,3&lines=1:7")["games"][0].take();
    assert_eq!(found["moves"], json!(["4", "4", "1", "1"]));
    assert_eq!(found["variations"], json!([["4", "7"], ["4", "4", "5", "3"]]));
}

#[test]
fn what_would_be_lost_is_refused() {
    for (route, mut fields, kind) in [
        ("read", json!({ "text": "4", "base64": "NA==" }), "unused"),
        ("read", json!({ "text": "4", "position": "4" }), "unused"),
        ("read", json!({ "text": "4", "moves": ["4"] }), "unused"),
        ("save", json!({ "seats": "a]b" }), "bad_seats"),
        ("save", json!({ "variations": vec![["4"]; 1001] }), "range"),
    ] {
        fields["game"] = "connect4".into();
        assert_eq!(ask(route, fields)["cause"]["kind"], kind);
    }
}
