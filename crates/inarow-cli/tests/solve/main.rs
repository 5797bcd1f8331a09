//! `solve` and `analyze` as a script sees them.

mod answers;
mod certificates;
mod input;
mod journal;
mod options;

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn command(arguments: &str) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_inarow"));
    command.args(arguments.split_whitespace());
    command
}

fn run_on(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let output = assert_cmd::Command::from(command(arguments)).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(arguments: &str) -> Run {
    run_on(arguments, "")
}
