//! The search for stones that drop down a column.
//!
//! It is written once, over the processor's vectors ([`lanes`]) and the [`shape`] of a
//! [`board`] in [`bits`]; [`copies`] picks both. Reading from the bottom up: [`lines`] and
//! [`node`] are the rules, [`follow_up`], [`delay`] and [`canonical`] prove what they can without
//! a search, [`children`] and [`survey`] apply them to all moves at once, a [`cession`] or a [`cut`]
//! makes the board [`smaller`], [`ordering`] and the [`advisor`] guess what to try first, [`search`]
//! recurses, [`sharing`] does so in a team, and [`mate_search`] takes the last plies.

#[cfg_attr(not(feature = "lab"), allow(unreachable_pub, reason = "only training needs them"))]
mod advisor;
mod aim;
mod bits;
mod board;
mod canonical;
mod cession;
mod children;
mod copies;
mod cut;
mod delay;
mod follow_up;
#[cfg(feature = "lab")]
pub mod lab;
mod lanes;
mod lines;
mod mate_search;
mod node;
mod ordering;
mod pending;
mod question;
mod root;
mod search;
mod shape;
mod sharing;
mod smaller;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod trail;

pub use advisor::estimator::Estimator;
pub use advisor::weights::load as load_advisor;
pub(super) use copies::{engine, engines};
