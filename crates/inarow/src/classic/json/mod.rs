//! Trees and comparisons as JSON.
#![allow(missing_docs, reason = "the manual describes the fields")]

mod row;
mod tree;

pub use row::{EstimateJson, RowJson};
pub use tree::TreeJson;
