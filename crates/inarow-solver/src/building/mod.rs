//! The work on books that takes a solver: building one, and checking one.

mod builder;
mod check;
mod keys;
mod likely;
mod size;
#[cfg(test)]
mod tests;

pub use builder::Builder;
