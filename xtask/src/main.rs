//! `cargo xtask`: the project's own tasks.

mod files;
mod module;
mod npm;
mod site;

use std::env;
use std::process::{Command, ExitCode};

const USAGE: &str = "cargo xtask site    write the static site to target/site
cargo xtask npm     write the npm package to target/npm
cargo xtask help    build the tasks that train and measure, and list them";

fn main() -> anyhow::Result<ExitCode> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    match arguments.first().and_then(|task| task.to_str()) {
        Some("site") if arguments.len() == 1 => site::site()?,
        Some("npm") if arguments.len() == 1 => npm::npm()?,
        Some(task @ ("site" | "npm")) => anyhow::bail!("{task} takes no arguments"),
        None | Some("-h" | "--help") => println!("{USAGE}"),
        // These need the engine, optimised, which takes minutes to build.
        Some(_) => {
            let lab = ["run", "--release", "--package=lab", "--"];
            let status = Command::new(env!("CARGO")).args(lab).args(arguments).status()?;
            return Ok(ExitCode::from(u8::from(!status.success())));
        }
    }
    Ok(ExitCode::SUCCESS)
}
