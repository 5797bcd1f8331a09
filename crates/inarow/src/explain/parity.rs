//! Odd and even rows.

use serde::Serialize;
use strum::Display;

use crate::Cell;

/// Whether a row is odd or even, counted from 1 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Parity {
    /// Row 1, 3, 5 and so on.
    Odd,
    /// Row 2, 4, 6 and so on.
    Even,
}

impl Parity {
    pub(super) fn of(cell: Cell) -> Self {
        if cell.row().is_multiple_of(2) { Self::Odd } else { Self::Even }
    }
}
