//! The tasks of `cargo xtask` that need the engine.

mod ordering;
mod player;
mod reasons;
mod search_speed;
mod techniques;

use clap::Parser;

/// Trains weights and takes measurements.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Measure the share of proven mistakes that get a reason within six plies
    Reasons(reasons::Args),
    /// Count the nodes of proofs with placed stones, without each technique in turn
    Techniques,
    /// Time the search library against the crate `minimax`
    SearchSpeed,
    /// Train the order in which the solver tries dropped stones
    Ordering(ordering::Args),
    /// Play games of five in a row, as examples for the player's network
    Games(player::network::Games),
    /// Train the player's network on examples
    Network(player::network::Training),
    /// Fit the player's sum over shapes
    Shapes(player::shapes::Fit),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Reasons(args) => reasons::run(&args),
        Task::Techniques => techniques::run(),
        Task::SearchSpeed => search_speed::run(),
        Task::Ordering(args) => ordering::run(&args),
        Task::Games(games) => games.run(),
        Task::Network(training) => training.run(),
        Task::Shapes(fit) => fit.run(),
    }
}
