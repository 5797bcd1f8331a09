//! RenLib's `.lib`: a tree of moves on 15x15, each node before its children.
//!
//! A node is a byte for the point and one of flags. Two more bytes of flags and texts may follow.

use super::found::{Found, MOST_VARIATIONS};
use crate::notation::claim::Claim;
use crate::notation::error::{Damage, Fault, ParseError};
use crate::notation::{ReadOptions, points};
use crate::{Record, Rules};

const HEADER_BYTES: usize = 20;
const SIDE: usize = 15;
/// More nodes than a line of play can have.
const MOST_LEVELS: usize = 1000;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
/// Either of the old and the new kind.
const HAS_COMMENT: u8 = 0x20 | 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the last byte of the further flags.
const HAS_LABEL: u8 = 0x01;

pub(in crate::notation) fn fits(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xffRenLib\xff")
}

/// The first line of the tree is the main line.
pub(in crate::notation) fn read(
    rules: Rules,
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    let rules = Claim::of_gomoku(SIDE, SIDE).settle_record(rules, options)?;
    let cut_off = || Damage::CutOff.of("RenLib");
    let mut pairs = bytes.get(HEADER_BYTES..).ok_or_else(cut_off)?.as_chunks::<2>().0.iter();
    let (mut line, mut forks, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    let most = if options.variations { 1 + MOST_VARIATIONS } else { 1 };
    while line.len() < MOST_LEVELS {
        let (point, flags) = node(&mut pairs).ok_or_else(cut_off)?;
        forks.extend((flags & HAS_SIBLING != 0).then_some(line.len()));
        line.push(Some(point).filter(|&it| it != 0 && flags & IS_NO_MOVE == 0));
        if flags & IS_LEAF == 0 {
            continue;
        }
        lines.extend((lines.len() < most).then(|| play(rules, &line)));
        let Some(fork) = forks.pop() else {
            let record = lines.remove(0)?;
            let variations = lines.iter().flatten().map(|it| it.moves().to_vec()).collect();
            return Ok(Found { variations, ..record.into() });
        };
        line.truncate(fork);
    }
    Err(Fault::TooDeep { levels: MOST_LEVELS }.into())
}

/// Takes a node with all that belongs to it, and gives its point and its flags.
fn node<'a>(pairs: &mut impl Iterator<Item = &'a [u8; 2]>) -> Option<(u8, u8)> {
    let &[point, flags] = pairs.next()?;
    let has_label = flags & HAS_MORE_FLAGS != 0 && pairs.next()?[1] & HAS_LABEL != 0;
    for _ in 0..usize::from(flags & HAS_COMMENT != 0) + usize::from(has_label) {
        pairs.find(|pair| pair.contains(&0))?;
    }
    Some((point, flags))
}

/// A point is 16 times the row, from 0 at the top, plus the column from 1. The root may be no move.
fn play(rules: Rules, line: &[Option<u8>]) -> Result<Record, ParseError> {
    let mut nodes = line.iter().skip_while(|it| it.is_none());
    let points = nodes.by_ref().map_while(|&it| it).map(i32::from);
    let record = points::play_points(rules, points.map(|it| (it % 16 - 1, it / 16)))?;
    if nodes.any(Option::is_some) {
        return Err(Fault::TwoMovesInARow { side: !record.position().to_move() }.into());
    }
    Ok(record)
}
