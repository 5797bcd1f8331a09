//! What shapes are worth: for the evaluation, and for the order of moves.
//!
//! A cell's worth is a sum over the six pairs among its four shapes, so that shapes which
//! cross count for more than the same shapes apart. `cargo xtask shapes` learns the numbers
//! from games of the search against itself.

use std::sync::OnceLock;

use crate::player::board::{Cross, Shape};
use crate::{Rules, Side};

/// The number of unordered pairs of shapes.
pub const PAIRS: usize = Shape::ALL.len() * (Shape::ALL.len() + 1) / 2;
/// The number of terms that look at the board as a whole.
pub const TERMS: usize = 18;
/// Where the weights begin that count for the cell's side.
pub const WORTH: usize = 0;
/// Where those begin that count for the side to move, whichever side the shapes belong to.
pub const TEMPO: usize = PAIRS;
/// Where those begin that make a move urgent for the mover's shapes.
pub const ATTACK: usize = 2 * PAIRS;
/// Where those begin that make it urgent for the opponent's.
pub const DEFENCE: usize = 3 * PAIRS;
/// Where those for the [`TERMS`] begin.
pub const WHOLE: usize = 4 * PAIRS;
/// The weights of the evaluation are this much finer than scores.
pub const GRAIN: i32 = 16;

/// What one cross is worth.
#[derive(Clone, Copy, Default)]
pub(crate) struct Worth {
    /// To its side, when that is to move and when it is not.
    pub(crate) to_side: [i16; 2],
    /// To a move that makes it, and to one that takes it away.
    pub(crate) attack: i16,
    pub(crate) defence: i16,
}

/// The weights, multiplied out for every cross.
pub(crate) struct Weights {
    worth: Box<[Worth; 1 << 16]>,
    pub(crate) whole: [i32; TERMS],
}

impl Weights {
    /// The weights for the crosses of `side`.
    pub(crate) fn fitted(rules: Rules, side: Side) -> &'static Self {
        static WEIGHTS: [OnceLock<Weights>; 3] = [const { OnceLock::new() }; 3];
        let (gravity, restricted) = (rules.gravity(), rules.rule().restricts(side));
        let text = if gravity { include_str!("dropped.txt") } else { include_str!("placed.txt") };
        WEIGHTS[usize::from(gravity) + 2 * usize::from(restricted)]
            .get_or_init(|| Self::new(&parse(text), restricted))
    }

    /// To a side that is `restricted`, what is most likely forbidden is worth nothing.
    fn new(list: &[i32], restricted: bool) -> Self {
        let mut worth = vec![Worth::default(); 1 << 16];
        for cross in (0..=u16::MAX).map(Cross).filter(|it| !(restricted && it.is_suspect())) {
            let pairs = pairs(cross);
            let sum = |group: usize| pairs.iter().map(|pair| list[group + pair]).sum::<i32>();
            let narrow = |sum: i32| sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            worth[usize::from(cross.0)] = Worth {
                to_side: [sum(WORTH) + sum(TEMPO), sum(WORTH) - sum(TEMPO)].map(narrow),
                attack: narrow(sum(ATTACK)),
                defence: narrow(sum(DEFENCE)),
            };
        }
        let worth = worth.try_into().ok().expect("the length is that of the array");
        Self { worth, whole: std::array::from_fn(|term| list[WHOLE + term]) }
    }

    #[inline]
    pub(crate) fn worth(&self, cross: Cross) -> Worth {
        self.worth[usize::from(cross.0)]
    }
}

/// The numbers of the six pairs among the shapes of a cross.
pub(crate) fn pairs(cross: Cross) -> [usize; 6] {
    let [a, b, c, d] = cross.shapes().map(|shape| shape as usize);
    [[a, b], [a, c], [a, d], [b, c], [b, d], [c, d]].map(pair_number)
}

/// The number of a pair whose order does not matter.
pub(super) fn pair_number([one, other]: [usize; 2]) -> usize {
    let high = one.max(other);
    high * (high + 1) / 2 + one.min(other)
}

/// The numbers in a file of weights.
pub fn parse(text: &str) -> Vec<i32> {
    let rows = text.lines().map(|line| line.split('#').next().unwrap_or_default());
    let numbers = rows.flat_map(str::split_whitespace);
    numbers.map(|number| number.parse().expect("the built-in weights are numbers")).collect()
}
