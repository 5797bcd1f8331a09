//! The JSON forms, which all front ends share. Moves are in `moves` notation, cells as `d1`.

use serde::{Serialize, Serializer};

use super::reason::{Kind, Parity, Reason};
use super::threats::Threat;
use crate::words::{Say, Voice};
use crate::{Cell, Side};

/// A checked claim, with all that it takes to draw it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Reason"))]
pub struct ReasonJson {
    pub kind: Kind,
    /// Whom it favours.
    pub side: Side,
    /// The moves of best play that lead to the position where it holds.
    pub after: Vec<String>,
    /// The cells that it is about.
    pub cells: Vec<String>,
    pub text: String,
    /// Whether the claim alone proves the result, and does not merely point to it.
    pub conclusive: bool,
    /// The lines that the cells complete, each from one end to the other.
    pub lines: Vec<Vec<String>>,
    /// The stones to number: those of `after`, and then a fork or a run played to the win.
    pub sequence: Vec<Numbered>,
    /// The cells that each side gets if `side` answers in the same column.
    pub gets: Gets,
    /// `side` answers a stone on one cell of a pair with the other.
    pub pairs: Vec<[String; 2]>,
    /// The kind of row that decides.
    pub parity: Option<Parity>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Numbered {
    pub side: Side,
    pub cell: String,
    pub r#move: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Gets {
    pub x: Vec<String>,
    pub o: Vec<String>,
}

/// An empty cell on which a stone of `side` would complete `lines`.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Threat"))]
pub struct ThreatJson {
    pub side: Side,
    pub cell: String,
    /// Null with placed stones.
    pub parity: Option<Parity>,
    /// Whether the next stone can come to rest there.
    pub playable: bool,
    pub lines: Vec<Vec<String>>,
}

impl ReasonJson {
    pub fn new(reason: &Reason, voice: Voice) -> Self {
        let rules = reason.position.rules();
        let numbered = |(side, cell): (Side, Cell)| Numbered {
            side,
            cell: cell.to_string(),
            r#move: cell.move_name(rules),
        };
        let [x, o] = reason.gets.each_ref().map(|cells| names(cells));
        Self {
            kind: reason.kind(),
            side: reason.side,
            after: reason.after.iter().map(|cell| cell.move_name(rules)).collect(),
            cells: names(&reason.cells),
            text: reason.say(voice),
            conclusive: reason.is_conclusive(),
            lines: reason.lines.iter().map(|line| names(line)).collect(),
            sequence: reason.sequence().map(numbered).collect(),
            gets: Gets { x, o },
            pairs: reason.pairs.iter().map(|pair| pair.map(|cell| cell.to_string())).collect(),
            parity: reason.parity,
        }
    }

    pub fn all(reasons: &[Reason], voice: Voice) -> Vec<Self> {
        reasons.iter().map(|reason| Self::new(reason, voice)).collect()
    }
}

impl From<&Threat> for ThreatJson {
    fn from(threat: &Threat) -> Self {
        Self {
            side: threat.side,
            cell: threat.cell.to_string(),
            parity: threat.parity,
            playable: threat.is_playable,
            lines: threat.lines.iter().map(|line| names(line)).collect(),
        }
    }
}

/// The JSON of the command line and the server.
impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ReasonJson::new(self, Voice::default()).serialize(serializer)
    }
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}
