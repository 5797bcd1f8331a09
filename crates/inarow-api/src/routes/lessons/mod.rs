//! The requests about the classic searches.

mod bounds;
mod chart;
mod compare;
mod count;
mod eval;
mod exercise;
mod measure;
mod method;
mod nodes;
mod numbers;
mod picture;
mod refusals;
mod search;
mod searched;
mod subject;
mod sweep;
mod swept;
mod table;
#[cfg(test)]
mod tests;
mod tree;
#[cfg(test)]
mod tree_tests;

pub use compare::CompareRequest;
pub use count::CountRequest;
pub use eval::EvalRequest;
pub(super) use eval::WeightsRequest;
pub use exercise::ExerciseRequest;
pub(super) use numbers::NumbersRequest;
pub(super) use picture::SvgRequest;
pub use refusals::BadTree;
pub use search::SearchRequest;
pub use searched::Searched;
pub use sweep::SweepRequest;
pub use tree::TreeRequest;
