//! The weights of the advisor, and their file.
//!
//! The file is [`MAGIC`], the bytes of a `Weights<i8>` with the low byte of a float first, and a
//! CRC-32 of all that.

use std::sync::OnceLock;

use bytemuck::{Pod, Zeroable};

use super::super::question::ROLES;
use super::sight::{CELLS, KINDS, LINES, TASKS};
use crate::runtime::sealed;

/// Begins the file, and names its version.
const MAGIC: &[u8; 8] = b"inarowA1";
/// The numbers in a state.
pub const WIDTH: usize = 32;
/// The rounds after the first pass.
pub const ROUNDS: usize = 1;
/// What 1 is stored as in a state or a row. A state is at most 127.
pub const STATE_UNIT: f32 = 32.0;
/// What 1 is stored as in a matrix that takes a state.
pub const MATRIX_UNIT: f32 = 64.0;
/// What 1 is stored as in a matrix that takes counts.
pub const COUNT_UNIT: f32 = 128.0;
/// What a layer takes of the sum over all states, and of that over the playable cells.
pub const POOLING: [f32; 2] = [0.125, 0.5];

/// One number for each unit of a state or a layer.
pub type Row<T = f32> = [T; WIDTH];

/// From one layer to another. Floats have a row for each input. Bytes have, for each four
/// inputs, the four weights of each output.
pub type Matrix<T = f32> = [Row<T>; WIDTH];

/// The weights. Training has them as floats, and the solver as `Weights<i8>`.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Weights<T> {
    /// What each cell gets for the question as a whole.
    pub tasks: [Row<T>; TASKS],
    /// What a cell gets for itself.
    pub cells: [Row<T>; CELLS],
    /// What a cell gets for each of its lines.
    pub lines: [Row<T>; LINES],
    /// From a cell to the one under it, in the first pass.
    pub down: Matrix<T>,
    /// In their order.
    pub rounds: [Round<T>; ROUNDS],
    /// For a forecast.
    pub head: Head,
    /// For the ranks of moves, and for those of cessions. Each has two halves.
    pub choosers: [[Chooser<T>; 2]; 2],
}

/// The weights of a round.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Round<T> {
    /// From a cell to its lines.
    pub out: Matrix<T>,
    /// What a line adds to that.
    pub kinds: [Row<T>; KINDS],
    /// From half the sum of a cell's lines to the cell.
    pub back: Matrix<T>,
    /// From a cell to the one under it.
    pub down: Matrix<T>,
}

/// What a layer takes from the board as a whole.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Overview {
    /// From the question.
    pub tasks: [Row; TASKS],
    /// From the two sums of states.
    pub pooled: [Matrix; 2],
}

/// Two hidden layers, and the three outputs of a forecast.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Head {
    /// Into the first layer.
    pub overview: Overview,
    /// Into the second layer.
    pub hidden: Matrix,
    /// Into the second layer, always.
    pub bias: Row,
    /// From the second layer.
    pub outputs: [Row; 3],
}

/// A hidden layer for each choice, and its part of the rank.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Chooser<T> {
    /// What all choices get.
    pub overview: Overview,
    /// From the state of the choice's cell.
    pub cell: Matrix<T>,
    /// For each role, from the two halves of the choice's counts.
    pub counts: [[Matrix<T>; 2]; ROLES],
    /// From the layer to the rank.
    pub output: Row,
}

// SAFETY: each field is an array of `T` or `f32` with a multiple of 64 entries, or a struct of
// such arrays and rows of floats. So there is no padding, and any bits make a value.
unsafe impl<T: Pod> Pod for Weights<T> {}
// SAFETY: as above.
unsafe impl<T: Pod> Zeroable for Weights<T> {}

static LOADED: OnceLock<Box<Weights<i8>>> = OnceLock::new();

/// Gives the advisor its weights on the site, where they are not built in. Returns whether
/// `bytes` are a whole file of them, of this version.
pub fn load(bytes: &[u8]) -> bool {
    Weights::from_file(bytes).map(|weights| LOADED.get_or_init(|| weights)).is_some()
}

impl Weights<i8> {
    /// Those that `cargo xtask ordering` made, if they are at hand in this processor's order of bytes.
    pub(super) fn loaded() -> Option<&'static Self> {
        if cfg!(any(inarow_late_data, target_endian = "big")) {
            return LOADED.get().map(Box::as_ref);
        }
        let read = || Self::from_file(include_bytes!("weights.bin")).expect("the file is whole");
        Some(LOADED.get_or_init(read))
    }

    pub(super) fn from_file(bytes: &[u8]) -> Option<Box<Self>> {
        let numbers = sealed::open(MAGIC, bytes).filter(|it| it.len() == size_of::<Self>())?;
        let mut weights = bytemuck::zeroed_box::<Self>();
        bytemuck::bytes_of_mut(&mut *weights).copy_from_slice(numbers);
        Some(weights)
    }

    /// The content of their file.
    #[cfg(any(test, feature = "lab"))]
    pub fn to_file(&self) -> Vec<u8> {
        sealed::close(MAGIC, bytemuck::bytes_of(self))
    }
}
