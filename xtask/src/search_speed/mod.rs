//! `deepening` against the crate `minimax`, on one game with one evaluation.

#[cfg(feature = "peer")]
mod board;
#[cfg(feature = "peer")]
mod race;

#[cfg(feature = "peer")]
pub(crate) use race::run;

/// Builds this task again with the other crate, which no other task needs, and optimised.
#[cfg(not(feature = "peer"))]
pub(crate) fn run() -> anyhow::Result<()> {
    let again = "run --quiet --release --package xtask --features peer -- search-speed";
    let status = std::process::Command::new(env!("CARGO")).args(again.split(' ')).status()?;
    anyhow::ensure!(status.success(), "the benchmark failed");
    Ok(())
}
