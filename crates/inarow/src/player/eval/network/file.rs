//! The network's weights, and the file that holds them.
//!
//! The file is [`MAGIC`], [`ROWS`] rows of [`WIDTH`] little-endian 16-bit numbers in units of
//! 1/[`FILE_UNIT`], and a CRC-32 of all that. The rows are one for each pattern, their bias,
//! and then [`HEADS`] heads, each laid out as in [`head`].

use std::sync::OnceLock;

use inarow_solver::internal::sealed;

use super::patterns::{ARMS, PATTERNS, views};
use crate::Rules;

/// Begins the file, and names its version.
pub const MAGIC: &[u8; 8] = b"inarowN1";
/// The features of a cell for one side, and the size of the hidden layer.
pub const WIDTH: usize = 32;
/// A weight in the file is a whole number of so many parts in one.
pub const FILE_UNIT: f32 = 1024.0;
/// One for the rules that treat both sides alike, and one for each side to move under Renju.
pub const HEADS: usize = 3;
/// The rows of the whole network.
pub const ROWS: usize = PATTERNS + 1 + HEADS * head::ROWS;
/// A feature is a whole number of so many parts in one.
pub(super) const FEATURE_UNIT: i16 = 128;

/// Where each part begins among the rows of a head.
pub mod head {
    use super::WIDTH;

    /// Into the hidden layer: from the mover's pooled features, and then the opponent's.
    pub const POOLED: usize = 0;
    /// Into the hidden layer: from each kind of threat that the mover has, and then the opponent.
    pub const THREATS: usize = POOLED + 2 * WIDTH;
    /// Into the hidden layer, always.
    pub const BIAS: usize = THREATS + 10;
    /// From the hidden layer to the value.
    pub const VALUE: usize = BIAS + 1;
    /// What a move's features count for, the mover's and the opponent's: two rows for each
    /// hidden unit, and two that always count.
    pub const POLICY: usize = VALUE + 1;
    /// The rows of a head.
    pub const ROWS: usize = POLICY + 2 * (WIDTH + 1);
}

/// One weight for each feature, or for each hidden unit.
pub type Row = [f32; WIDTH];

/// The features of a cell as x sees it and as o does, on whole cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Features(pub(super) [i16; 2 * WIDTH]);

/// The weights, laid out for the search.
pub(crate) struct Network {
    pub(super) by_code: Vec<Features>,
    pub(super) bias: Features,
    pub(super) heads: Vec<[Row; head::ROWS]>,
}

static LOADED: OnceLock<Network> = OnceLock::new();

/// Gives the player its network on the site, where it is not built in. Returns whether
/// `bytes` are a whole file of weights of this version.
pub fn load(bytes: &[u8]) -> bool {
    Network::read(bytes).map(|network| LOADED.get_or_init(|| network)).is_some()
}

impl Network {
    /// The network for a game, if it is one that the network has learnt and that is at hand.
    pub(crate) fn fitted(rules: Rules) -> Option<&'static Self> {
        let is_gomoku = !rules.gravity() && rules.win() == 5;
        (is_gomoku && rules.width().min(rules.height()) >= 11).then(Self::loaded).flatten()
    }

    fn loaded() -> Option<&'static Self> {
        if cfg!(inarow_late_data) {
            return LOADED.get();
        }
        let built_in =
            || Self::read(include_bytes!("weights.bin")).expect("the built-in file is whole");
        Some(LOADED.get_or_init(built_in))
    }

    /// The network in a file; `None` if that is damaged or of another version.
    pub(crate) fn read(bytes: &[u8]) -> Option<Self> {
        let rows = rows(bytes)?;
        let features = |views: [usize; 2]| {
            let weight = |lane: usize| rows[views[lane / WIDTH]][lane % WIDTH];
            Features(std::array::from_fn(|lane| {
                (weight(lane) * f32::from(FEATURE_UNIT)).round() as i16
            }))
        };
        Some(Self {
            by_code: (0..ARMS * ARMS).map(|code| features(views(code))).collect(),
            bias: features([PATTERNS; 2]),
            heads: rows[PATTERNS + 1..].as_chunks().0.to_vec(),
        })
    }
}

/// The rows of a file, if it is whole.
pub fn rows(bytes: &[u8]) -> Option<Vec<Row>> {
    let numbers = sealed::open(MAGIC, bytes).filter(|it| it.len() == 2 * WIDTH * ROWS)?;
    let row =
        |pairs: &[[u8; 2]; WIDTH]| pairs.map(|it| f32::from(i16::from_le_bytes(it)) / FILE_UNIT);
    Some(numbers.as_chunks().0.as_chunks().0.iter().map(row).collect())
}
