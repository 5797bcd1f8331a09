//! The trees of the textbooks, whose leaves are numbers.
//!
//! ```
//! use inarow_search::numbers::Numbers;
//! use inarow_search::{NoEvaluation, Search};
//!
//! let tree: Numbers = "[[3,12,8],[2,4,6],[14,5,2]]".parse()?;
//! let report = Search::new(NoEvaluation).alphabeta(&tree);
//! assert_eq!((report.score.number(), report.nodes, report.leaves), (3, 11, 7));
//!
//! let dice: Numbers = "max(chance(0.5: min(3,5), 0.5: 2), 1.5)".parse()?;
//! assert_eq!(Search::new(NoEvaluation).minimax(&dice).score.real(), 2.5);
//! # Ok::<(), inarow_search::numbers::NumbersError>(())
//! ```
//!
//! | Form | Example |
//! |---|---|
//! | nested lists | `[[3, 0.5], [-inf, x]]`, where a letter is a leaf that no search should need |
//! | a formula | `min(max(2, 8), chance(1/3: 9, 2/3: 0))` |
//! | named nodes | `['A', ['B', ('C', 4), ('D', 1)], ('E', 2)]`, or `A: [B: [C: 4, D: 1], E: 2]` |
//! | a dictionary | `{'A': ['B', 'C'], 'B': [3, 5], 'C': 2}` |
//! | only the leaves | `3 5 2 9`, for [`Numbers::with_levels`] |

mod branch;
mod dictionary;
mod error;
mod read;
mod shaping;
mod syntax;
mod tree;

pub use branch::Edit;
pub use error::NumbersError;
pub use shaping::Order;
pub use tree::{Course, Numbers};
