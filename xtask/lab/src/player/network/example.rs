//! A position as the network learns from it, and the files that hold such examples.

use std::path::Path;

use anyhow::{Context, Result};
use bytemuck::{Pod, Zeroable};
use inarow::player::lab::Seen;
use inarow::{Cell, Position, Rules, Side};

use crate::player::self_play::Sample;

/// Begins a file of examples, and names its version. The examples follow as they lie in memory.
pub(super) const MAGIC: &[u8; 8] = b"inarowL1";
const SIDE: usize = 15;

/// Each set of cells is a word for each column.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Example {
    /// The mover's stones, and the opponent's.
    stones: [[u16; SIDE]; 2],
    candidates: [u16; SIDE],
    pub(super) threats: u16,
    pub(super) head: u16,
    best: [u8; 2],
    /// The points that the mover can expect, from 0 to 1.
    pub(super) points: f32,
}

impl Example {
    /// `None` for a position that the search never evaluates.
    pub(super) fn new(sample: &Sample) -> Option<Self> {
        let Sample { position, best, worth, .. } = sample;
        let (seen, mover) = (Seen::new(position)?, position.to_move());
        let (head, threats) = seen.head_and_threats();
        let mut candidates = [0; SIDE];
        for cell in seen.candidates().iter().chain([best]) {
            candidates[cell.column()] |= 1 << cell.row();
        }
        let columns = |side| std::array::from_fn(|column| position.columns(side)[column] as u16);
        Some(Self {
            stones: [mover, !mover].map(columns),
            candidates,
            threats: threats as u16,
            head: head as u16,
            best: [best.column() as u8, best.row() as u8],
            points: (worth + 1.0) / 2.0,
        })
    }

    /// The stones, with the mover's as x.
    pub(super) fn position(&self) -> Position {
        let columns = |stones: [u16; SIDE]| {
            std::array::from_fn(|at| stones.get(at).map_or(0, |&it| it.into()))
        };
        Position::from_columns(Rules::GOMOKU, self.stones.map(columns), Side::X, false)
    }

    pub(super) fn is_candidate(&self, cell: Cell) -> bool {
        self.candidates[cell.column()] >> cell.row() & 1 == 1
    }

    pub(super) fn best(&self) -> Cell {
        Cell::new(self.best[0].into(), self.best[1].into())
    }
}

/// The examples in a file. One that is still being written is read as far as it is whole.
pub(super) fn read(path: &Path) -> Result<Vec<Example>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let examples = bytes.strip_prefix(MAGIC);
    let examples = examples
        .with_context(|| format!("{} holds no examples of this version", path.display()))?;
    Ok(examples.chunks_exact(size_of::<Example>()).map(bytemuck::pod_read_unaligned).collect())
}
