//! The bytes of a book and of an unfinished build. `docs/reference/book.md` describes both.

use super::key::Key;
use crate::error::{BookError, Flaw};
use crate::{Cell, Rule, Rules};

/// The newest version. It adds the rules other than freestyle, and only their books have it.
pub(crate) const VERSION: u16 = 2;
pub(crate) const HEADER_BYTES: usize = 16;
pub(crate) const CHECKSUM_BYTES: usize = 4;
pub(crate) const BOOK_MAGIC: &[u8; 8] = b"INAROWBK";
pub(crate) const JOURNAL_MAGIC: &[u8; 8] = b"INAROWJL";

/// Whether stones drop and the rule, by their number in a header. Version 1 has the first two.
const KINDS: [(bool, Rule); 4] = [
    (false, Rule::Freestyle),
    (true, Rule::Freestyle),
    (false, Rule::Standard),
    (false, Rule::Renju),
];

/// The start of both kinds of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub(crate) rules: Rules,
    pub(crate) plies: usize,
    /// The length of each record.
    pub(crate) record_bytes: usize,
}

impl Header {
    pub(crate) fn write(self, magic: &[u8; 8]) -> Vec<u8> {
        let Self { rules, plies, record_bytes } = self;
        let kind = KINDS.iter().position(|&kind| kind == (rules.gravity(), rules.rule()));
        let kind = kind.expect("each kind of game has a number");
        let version = if rules.rule() == Rule::Freestyle { 1 } else { VERSION };
        let fields = [rules.width(), rules.height(), rules.win(), kind, plies, record_bytes];
        [magic.as_slice(), &version.to_le_bytes(), &fields.map(|field| field as u8)].concat()
    }

    pub(crate) fn read(bytes: &[u8], magic: &[u8; 8]) -> Result<Self, BookError> {
        if !bytes.starts_with(magic) {
            return Err(if bytes.starts_with(JOURNAL_MAGIC) {
                BookError::Unfinished
            } else {
                BookError::NotABook
            });
        }
        let Some(&[.., low, high, width, height, win, kind, plies, record_bytes]) =
            bytes.first_chunk::<HEADER_BYTES>()
        else {
            return Err(Flaw::CutHeader.into());
        };
        let version = u16::from_le_bytes([low, high]);
        if !(1..=VERSION).contains(&version) {
            return Err(BookError::BookVersion { found: version, known: VERSION });
        }
        let kinds = if version == 1 { &KINDS[..2] } else { &KINDS };
        let rules = kinds.get(usize::from(kind)).and_then(|&(gravity, rule)| {
            Rules::new(width.into(), height.into(), win.into(), gravity).ok()?.with_rule(rule).ok()
        });
        let rules = rules.ok_or(Flaw::NoGame)?;
        Ok(Self { rules, plies: plies.into(), record_bytes: record_bytes.into() })
    }
}

/// Appends the CRC-32 of `bytes`.
pub(crate) fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// What precedes the CRC-32 at the end of `bytes`, if that is right.
pub(crate) fn unseal(bytes: &[u8]) -> Option<&[u8]> {
    let (content, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
    (crc32fast::hash(content) == u32::from_le_bytes(*checksum)).then_some(content)
}

/// A solved position. The move belongs to the position that the key spells out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) key: Key,
    pub(crate) score: i32,
    pub(crate) best: Cell,
}

impl Entry {
    /// The key, the score and the move as the digits of one number, which sorts as the key does.
    pub(crate) fn pack(self, rules: Rules) -> u128 {
        let score = (self.score + highest_score(rules)) as u128;
        let best = (self.best.column() * rules.height() + self.best.row()) as u128;
        (self.key * scores(rules) + score) * rules.cells() as u128 + best
    }

    pub(crate) fn unpack(rules: Rules, number: u128) -> Self {
        let (rest, best) =
            (number / rules.cells() as u128, (number % rules.cells() as u128) as usize);
        Self {
            key: rest / scores(rules),
            score: (rest % scores(rules)) as i32 - highest_score(rules),
            best: Cell::new(best / rules.height(), best % rules.height()),
        }
    }
}

fn highest_score(rules: Rules) -> i32 {
    rules.cells().div_ceil(2) as i32
}

fn scores(rules: Rules) -> u128 {
    2 * highest_score(rules) as u128 + 1
}

/// The number in up to 16 `bytes`, the lowest first.
pub(crate) fn number(bytes: &[u8]) -> u128 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u128::from(byte))
}
