//! The classic searches on a tree of numbers.

use inarow_search::numbers::Numbers;
use inarow_search::trace::Trace;
use inarow_search::{Limits, NoEvaluation, Scoring};

use super::Settings;

impl Settings {
    /// Searches a tree of numbers, and records at most the `max_nodes` nearest the root.
    ///
    /// Its leaves are their own scores, so evaluation and scoring play no part.
    ///
    /// ```
    /// use inarow::{Limits, classic::Settings};
    ///
    /// let tree = "[[3,12,8],[2,4,6],[14,5,2]]".parse()?;
    /// let report = Settings::default().trace_numbers(&tree, &Limits::none(), 100).report;
    /// assert_eq!((report.score.number(), report.nodes, report.leaves), (3, 11, 7));
    /// # Ok::<(), inarow::search::numbers::NumbersError>(())
    /// ```
    pub fn trace_numbers(
        &self,
        tree: &Numbers,
        limits: &Limits,
        max_nodes: usize,
    ) -> Trace<Numbers> {
        let search = self.with_scoring(Scoring::Distance).prepared(NoEvaluation, limits);
        search.trace(max_nodes, |search| search.run(self.algorithm, self.width, tree))
    }
}
