//! The games and positions that can follow a position.

use std::fmt::{self, Display};

use inarow::classic::{Counts, Tally};
use serde::Serialize;

use super::table::{aligned, grouped};

/// The answer of `count`. A `serde_json::Value` could not hold its numbers of 128 bits.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Counted {
    /// The sum over all plies.
    #[serde(flatten)]
    pub total: Tally,
    /// The positions after each number of plies, and the games that end there.
    pub by_ply: Vec<Tally>,
    /// The limit that was reached, if any.
    pub stopped: Option<String>,
}

impl Counted {
    /// The answer for these `counts`.
    pub fn new(counts: Counts) -> Self {
        let stopped = counts.stop.map(|stop| stop.to_string());
        Self { total: counts.total, by_ply: counts.plies, stopped }
    }

    /// Each ply and then `all`, with the numbers in the order of a [`Tally`].
    pub fn rows(&self) -> impl Iterator<Item = (String, [u128; 6])> {
        let plies = self.by_ply.iter().enumerate().map(|(ply, tally)| (ply.to_string(), tally));
        plies.chain([("all".to_owned(), &self.total)]).map(|(label, tally)| {
            let Tally { games, first_wins, second_wins, draws, positions, up_to_symmetry, .. } =
                *tally;
            (
                label,
                [games, first_wins, second_wins, draws, positions.into(), up_to_symmetry.into()],
            )
        })
    }
}

impl Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header =
            ["ply", "games ending", "x wins", "o wins", "draws", "positions", "up to symmetry"];
        let mut rows: Vec<Vec<String>> = vec![header.map(String::from).into()];
        rows.extend(
            self.rows().map(|(label, numbers)| [&[label][..], &numbers.map(grouped)].concat()),
        );
        let (games, positions) = (grouped(self.total.games), grouped(self.total.positions));
        write!(f, "{}\n\n{games} games through {positions} positions", aligned(&rows, 0))?;
        self.stopped.iter().try_for_each(|stop| {
            write!(
                f,
                " up to ply {}, and more beyond ({stop})",
                self.by_ply.len().saturating_sub(1)
            )
        })
    }
}
