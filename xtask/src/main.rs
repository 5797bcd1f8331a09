//! `cargo xtask`: the project's own tasks.

use clap::Parser;

/// Builds the site and the npm package, trains weights and takes measurements.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {}

fn main() -> anyhow::Result<()> {
    match Task::try_parse()? {}
}
