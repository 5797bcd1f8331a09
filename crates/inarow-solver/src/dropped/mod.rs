//! The search for stones that drop down a column.
//!
//! It is written once, over the processor's vectors ([`lanes`]) and the [`shape`] of a
//! [`board`] in [`bits`]; [`copies`] picks both. Reading from the bottom up: [`lines`] and
//! [`node`] are the rules, [`follow_up`] and [`canonical`] prove what they can without a
//! search, [`children`] and [`survey`] apply them to all moves at once, [`cession`] makes the
//! board smaller, [`search`] recurses, and [`mate_search`] takes the last plies.

mod aim;
mod bits;
mod board;
mod canonical;
mod cession;
mod children;
mod copies;
mod follow_up;
#[cfg(feature = "lab")]
pub mod lab;
mod lanes;
mod lines;
mod mate_search;
mod node;
mod ordering;
mod pending;
mod root;
mod search;
mod shape;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod trail;

pub(super) use copies::{engine, engines};
