//! The routes, a file for each subject.

pub(crate) mod advice;
pub(crate) mod analysis;
pub mod certificates;
#[cfg(test)]
mod coaching_tests;
pub mod lessons;
pub(crate) mod mistakes;
pub(crate) mod plan;
pub(crate) mod play;
#[cfg(test)]
mod play_tests;
pub(crate) mod position;
pub(crate) mod puzzles;
pub(crate) mod reasons;
#[cfg(test)]
mod reasons_tests;
pub(crate) mod records;
pub(crate) mod review;
pub(crate) mod solve;
pub(crate) mod strategies;

use crate::route::Route;

/// Something that is done for each route, with its type at hand.
pub(crate) trait Visitor {
    fn visit<R: Route>(&mut self, name: &'static str);
}

/// Visits only the routes that a game against the engine needs.
pub(crate) fn visit_for_play(visitor: &mut impl Visitor) {
    visitor.visit::<position::PositionRequest>("position");
    visitor.visit::<play::MoveRequest>("move");
    visitor.visit::<play::Swap2Request>("swap2");
}

macro_rules! routes {
    ($($name:literal => $route:ty,)*) => {
        /// The name of every route.
        pub const ROUTES: &[&str] = &[$($name),*];

        pub(crate) fn visit(visitor: &mut impl Visitor) {
            $(visitor.visit::<$route>($name);)*
        }
    };
}

routes! {
    "position" => position::PositionRequest,
    "read" => records::ReadRequest,
    "save" => records::SaveRequest,
    "move" => play::MoveRequest,
    "swap2" => play::Swap2Request,
    "solve" => solve::SolveRequest,
    "prove" => certificates::ProveRequest,
    "certificate" => strategies::CertificateRequest,
    "strategy" => strategies::StrategyRequest,
    "analyze" => analysis::AnalyzeRequest,
    "review" => review::ReviewRequest,
    "explain" => reasons::ExplainRequest,
    "mistakes" => mistakes::MistakesRequest,
    "plan" => plan::PlanRequest,
    "threats" => reasons::ThreatsRequest,
    "hint" => advice::HintRequest,
    "retry" => advice::RetryRequest,
    "puzzle" => puzzles::PuzzleRequest,
    "puzzles" => puzzles::PuzzlesRequest,
    "attempt" => puzzles::AttemptRequest,
    "ladder" => puzzles::LadderRequest,
    "search" => lessons::SearchRequest,
    "eval" => lessons::EvalRequest,
    "count" => lessons::CountRequest,
    "tree" => lessons::TreeRequest,
    "svg" => lessons::SvgRequest,
    "compare" => lessons::CompareRequest,
    "sweep" => lessons::SweepRequest,
    "weights" => lessons::WeightsRequest,
    "numbers" => lessons::NumbersRequest,
    "exercise" => lessons::ExerciseRequest,
}
