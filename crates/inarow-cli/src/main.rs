//! The `inarow` program.

fn main() -> std::process::ExitCode {
    inarow_cli::run(std::env::args_os().collect()).into()
}
