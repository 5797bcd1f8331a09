//! `cargo xtask`: the project's own tasks.

mod reasons;

use clap::Parser;

/// Builds the site and the npm package, trains weights and takes measurements.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Measure the share of proven mistakes that get a reason within six plies
    Reasons(reasons::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Reasons(args) => reasons::run(&args),
    }
}
