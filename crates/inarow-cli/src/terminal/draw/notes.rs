//! What reasons, threats and fouls write into the empty cells.

use std::collections::BTreeMap;

use inarow::explain::{self, Reason};
use inarow::{Cell, Position, Side};
use ratatui::style::Color;

use super::theme;

/// At most three signs, and their colour.
pub(super) type Note = (String, Color);

/// The first note that a cell gets stays.
#[derive(Default)]
pub(super) struct Notes(BTreeMap<Cell, Note>);

impl Notes {
    pub(super) fn get(&self, cell: Cell) -> Option<Note> {
        self.0.get(&cell).cloned()
    }

    /// Draws the most telling of `reasons`, if it is about `position`.
    pub(super) fn of_reasons(reasons: &[Reason], position: &Position) -> Self {
        let mut notes = Self::default();
        let reason = reasons.iter().find(|reason| reason.is_conclusive()).or(reasons.first());
        let Some(reason) = reason.filter(|reason| reason.position == *position) else {
            return notes;
        };
        // A fork shows best as its threats, without the block and the win that follow.
        let stones =
            if reason.kind() == explain::Kind::Fork { reason.after.len() } else { usize::MAX };
        for ((side, cell), number) in reason.sequence().take(stones).zip(1..) {
            notes.add(cell, format!("{number}"), side);
        }
        for (pair, letter) in reason.pairs.iter().zip(('A'..='Z').cycle()) {
            pair.iter().for_each(|&cell| notes.add(cell, format!("{letter}"), reason.side));
        }
        for &cell in &reason.cells {
            match reason.kind() {
                explain::Kind::Blocked => {}
                explain::Kind::Plan => notes.add(cell, cell.to_string(), reason.side),
                explain::Kind::Search => notes.add(cell, cell.to_string(), position.to_move()),
                _ => notes.add_threat(cell, reason.side),
            }
        }
        for (side, cells) in [Side::X, Side::O].into_iter().zip(&reason.gets) {
            cells.iter().for_each(|&cell| notes.add(cell, format!(":{side}:"), side));
        }
        notes
    }

    pub(super) fn add_threats(&mut self, position: &Position) {
        for threat in explain::threats(position) {
            if position.completes_line(!threat.side, threat.cell) {
                self.0.entry(threat.cell).or_insert(("x!o".to_owned(), theme::TEXT));
            }
            self.add_threat(threat.cell, threat.side);
        }
    }

    fn add_threat(&mut self, cell: Cell, side: Side) {
        self.add(cell, format!("!{side}!"), side);
    }

    fn add(&mut self, cell: Cell, signs: String, side: Side) {
        self.0.entry(cell).or_insert((signs, theme::of_side(side)));
    }
}
