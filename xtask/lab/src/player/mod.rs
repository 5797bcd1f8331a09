//! Trains the player's evaluations on its own games.

pub(crate) mod network;
mod self_play;
pub(crate) mod shapes;
