//! `inarow serve`, as an HTTP client sees it. The page's tests are in `browser-tests`.

mod server;

use serde_json::json;
use server::{Server, serve};

#[test]
fn the_page_comes_from_loopback_under_a_strict_policy() {
    let server = Server::start(&[]);
    assert!(server.address.starts_with("127.0.0.1:"));
    let index = server.get("/").body;
    let app = index.split('"').find(|it| it.ends_with("/app.js")).map(|it| format!("/{it}"));
    for (path, kind) in [("/?mode=learn", "text/html"), (&app.unwrap(), "text/javascript")] {
        let reply = server.get(path);
        assert!(reply.status == 200 && reply.head.contains(kind), "{}", reply.head);
        assert!(reply.head.contains("default-src 'none'") && !reply.head.contains("unsafe"));
    }
    // A page of another version gets none of this one's scripts.
    server.get("/0123456789abcdef/app.js").assert_refused(404, "no such route");
    server.get("/../Cargo.toml").assert_refused(404, "no such route");
    server.get("/api/analyze").assert_refused(405, "another method");
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let server = Server::start(&["--allow-host", "desk.test"]);
    server.send("GET /", "Host: other.test", "").assert_refused(403, "--allow-host");
    server.send("GET /", "Accept: */*", "").assert_refused(403, "the host");
    let headers = format!("{}\r\nOrigin: http://other.test", server.host());
    server.send("POST /api/move", &headers, "{}").assert_refused(403, "other.test");
    assert_eq!(server.send("GET /", "Host: desk.test:80", "").status, 200);
}

#[test]
fn the_routes_give_known_answers() {
    let server = Server::start(&["--time", "10min"]);
    let won = json!({ "game": "connect4", "position": "4455", "moves": ["3", "3", "2"] });
    let view = server.post("position", won).json();
    assert_eq!((&view["winner"], &view["moves"][6]), (&json!("x"), &json!("2")));
    assert_eq!(view["lines"], json!([[{ "column": 1, "row": 0 }, { "column": 4, "row": 0 }]]));

    let ending = json!({ "game": "tictactoe", "position": ".x./.o./oxx", "seconds": 600 });
    assert_eq!(server.post("move", &ending).json()["move"], "c3");
    let values = server.post("analyze", &ending).json();
    assert_eq!(json!([values["best"], values["plies"], values["done"]]), json!(["c3", 1, true]));

    let game = json!({ "game": "tictactoe", "position": "a1 b1" });
    assert_eq!(server.post("review", game).json()["turning_point"], 2);

    let whole = json!({ "game": "tictactoe", "depth": 9, "scoring": "simple" });
    let tree = server.post("tree", whole).json();
    assert_eq!(json!([tree["nodes"], tree["finished"]]), json!([18_297, true]));
    assert!(tree["tree"].as_array().unwrap().len() <= 1000);
    let rows = server.post("compare", json!({ "game": "tictactoe" })).json();
    assert_eq!(rows["rows"][0]["nodes"], 1 + 9 + 9 * 8);
}

#[test]
fn every_route_answers_for_a_game_that_is_over() {
    let server = Server::start(&[]);
    let over = json!({ "game": "connect4", "size": "1x1", "moves": ["1"] });
    for route in ["position", "move", "solve", "analyze", "review", "tree", "svg", "compare"] {
        let reply = server.post(route, &over);
        assert!(reply.status == 200 && reply.json()["error"].is_null(), "{route}: {}", reply.body);
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let server = Server::start(&[]);
    let cases = [
        ("position", json!({ "game": "chess" }), "unknown game"),
        ("position", json!({ "size": "3x3" }), "missing field `game`"),
        ("position", json!({ "game": "gomoku", "size": "27x27" }), "out of range"),
        ("position", json!({ "game": "gomoku", "moves": ["h8", "h8"] }), "move 2: h8 is already"),
        ("position", json!({ "game": "connect4", "position": "x../.o./..." }), "\"size\""),
        ("position", json!({ "game": "connect4", "postion": "44" }), "unknown field `postion`"),
        ("move", json!({ "game": "connect4", "level": 261 }), "level 261"),
        ("analyze", json!({ "game": "connect4", "seconds": 31 }), "up to 30"),
        ("analyze", json!({ "game": "connect4", "seconds": -1 }), "out of range"),
        ("tree", json!({ "game": "connect4", "depth": 0 }), "the depth 0"),
        ("svg", json!({ "game": "connect4", "algorithm": "beam", "width": 65 }), "the width 65"),
        ("compare", json!({ "game": "connect4", "eval": "magic" }), "magic"),
    ];
    for (route, body, cause) in cases {
        server.post(route, body).assert_refused(400, cause);
    }
    server.post("review", "{").assert_refused(400, "unreadable");
    server.post("position", " ".repeat((64 << 10) + 1)).assert_refused(413, "over 64 KB");
}

#[test]
fn long_searches_leave_room_for_others_and_stop_when_their_clients_go() {
    let server = Server::start(&["--time", "1h", "--searches", "3", "--threads", "1"]);
    let endless = json!({ "game": "gomoku", "position": "h8 i9", "seconds": 3600 }).to_string();
    let open = |route| server.open(&format!("POST /api/{route}"), &server.host(), &endless);
    // One reply is a stream that has begun, and the other is still awaited.
    let running = [open("analyze"), open("move")];
    server.await_status("running", 2);
    let waiting: Vec<_> = (0..48).map(|_| open("analyze")).collect();
    server.await_status("waiting", 48);
    server.post("analyze", &endless).assert_refused(503, "3 searches");

    assert_eq!(server.post("tree", json!({ "game": "tictactoe" })).status, 200);
    assert_eq!(server.post("move", json!({ "game": "gomoku", "level": 3 })).status, 200);
    drop(running);
    server.await_status("waiting", 46);
    drop(waiting);
    server.await_status("waiting", 0);
    server.await_status("running", 0);
}

#[test]
fn a_connection_that_sends_no_head_is_closed() {
    let server = Server::start(&[]);
    let mut silent = std::net::TcpStream::connect(&server.address).unwrap();
    silent.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
    assert_eq!(std::io::Read::read(&mut silent, &mut [0]).unwrap(), 0);
}

#[test]
fn a_search_ends_at_the_time_limit() {
    let server = Server::start(&["--time", "50ms"]);
    let values =
        server.post("analyze", json!({ "game": "gomoku", "position": "h7", "long": true })).json();
    assert_eq!(json!([values["outcome"], values["done"]]), json!(["unknown", true]));
    let tree = server.post("tree", json!({ "game": "gomoku", "depth": 9 })).json();
    assert_eq!(tree["finished"], false);
}

#[test]
fn a_busy_port_and_impossible_limits_get_clear_messages() {
    let server = Server::start(&[]);
    let port = server.address.rsplit(':').next().unwrap();
    let cases = [
        (["--port", port], "is in use"),
        (["--memory", "10M"], "give --memory 100M or more"),
        (["--memory", "900T"], "this machine allows"),
        (["--time", "0s"], "--time must be"),
    ];
    for (options, cause) in cases {
        let output = serve(&options).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(cause), "{message}");
    }
}
