//! The routes for learning the classic searches.

mod exercise;
mod experiment;
mod numbers;
mod picture;
mod search;
#[cfg(test)]
mod tests;
mod weights;

pub(super) use exercise::ExerciseRequest;
pub(super) use experiment::{CompareRequest, SweepRequest};
pub(super) use numbers::NumbersRequest;
pub(super) use picture::SvgRequest;
pub(super) use search::TreeRequest;
pub(super) use weights::WeightsRequest;
