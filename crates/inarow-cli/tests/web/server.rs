//! A running `inarow serve`, and a client that speaks just enough HTTP.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub(crate) struct Server {
    child: Child,
    pub(crate) address: String,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

pub(crate) fn serve(options: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    command.args(["serve", "--no-open"]).args(options);
    command
}

impl Server {
    pub(crate) fn start(options: &[&str]) -> Self {
        let mut child =
            serve(options).args(["--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    /// Sends a request and leaves the reply to be read. HTTP/1.0 spares us chunks.
    pub(crate) fn open(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let text =
            format!("{request} HTTP/1.0\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}");
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    pub(crate) fn host(&self) -> String {
        format!("Host: {}", self.address)
    }

    pub(crate) fn send(&self, request: &str, headers: &str, body: &str) -> Reply {
        let mut text = String::new();
        self.open(request, headers, body).read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &self.host(), "")
    }

    pub(crate) fn post(&self, route: &str, body: impl ToString) -> Reply {
        self.send(&format!("POST /api/{route}"), &self.host(), &body.to_string())
    }

    /// Returns once the status has `count` in `field`.
    pub(crate) fn await_status(&self, field: &str, count: u64) {
        let reached = (0..6000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.get("/api/status").json()[field] == count
        });
        assert!(reached, "there never were {count} {field}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Reply {
    /// The answer, which in a stream is the last line.
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(self.body.lines().last().unwrap()).unwrap()
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, status: u16, cause: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        assert!(self.json()["error"].as_str().unwrap().contains(cause), "{}", self.body);
    }
}
