//! A finished certificate, and its file.

use std::io::{self, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use inarow_search::Outcome;

use super::entry::{Entry, Link, Start};
use crate::Position;

/// The lines of the claim.
const HEAD: usize = 8;

/// The strategies that prove the outcome of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Certificate {
    /// The position.
    pub position: Position,
    /// Its outcome for the side to move.
    pub outcome: Outcome,
    /// Where each side's strategy begins: the winner's, or both in a draw.
    pub strategies: Vec<Start>,
    /// Each entry leads only to earlier ones.
    pub entries: Vec<Entry>,
}

impl Certificate {
    /// The certificate of those entries that `strategies` need. `entry` gives each by its number.
    pub fn of(
        position: &Position,
        outcome: Outcome,
        strategies: &[Start],
        entry: impl Fn(usize) -> Entry,
    ) -> Self {
        let mut certificate =
            Self { position: *position, outcome, strategies: Vec::new(), entries: Vec::new() };
        let last = strategies.iter().map(|it| it.link.entry as usize).max();
        let mut numbers = vec![None; last.unwrap_or_default() + 1];
        for mut start in strategies.iter().copied() {
            certificate.adopt(&mut start.link, &entry, &mut numbers);
            certificate.strategies.push(start);
        }
        certificate
    }

    /// Takes in what `link` leads to, and gives it its new number.
    fn adopt(
        &mut self,
        link: &mut Link,
        entry: &impl Fn(usize) -> Entry,
        numbers: &mut [Option<u32>],
    ) {
        let old = link.entry as usize;
        link.entry = numbers[old].unwrap_or_else(|| {
            let mut adopted = entry(old);
            adopted.links_mut().into_iter().for_each(|next| self.adopt(next, entry, numbers));
            self.entries.push(adopted);
            self.entries.len() as u32 - 1
        });
        numbers[old] = Some(link.entry);
    }

    /// The content of its file before it is packed.
    pub fn to_text(&self) -> String {
        let mut text = head(&self.position, self.outcome);
        text.extend(self.entries.iter().map(|entry| format!("{entry}\n")));
        text.extend(self.strategies.iter().map(|start| format!("{start}\n")));
        text
    }

    /// The content of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        // The best packing takes several times as long.
        let level = if self.entries.len() < 1 << 20 { 9 } else { 4 };
        let mut file = GzEncoder::new(Vec::new(), Compression::new(level));
        let written = file.write_all(self.to_text().as_bytes()).and_then(|()| file.finish());
        written.expect("memory takes any text")
    }

    /// Reads the file of a certificate for `position`. This checks nothing: `inarow-verify` does.
    pub fn from_bytes(position: &Position, bytes: &[u8]) -> Option<Self> {
        let text = io::read_to_string(flate2::read::GzDecoder::new(bytes)).ok()?;
        let claims = |&outcome: &Outcome| text.starts_with(&head(position, outcome));
        let outcome = [Outcome::Win, Outcome::Draw, Outcome::Loss].into_iter().find(claims)?;
        let (mut strategies, mut entries) = (Vec::new(), Vec::new());
        for line in text.lines().skip(HEAD) {
            match Start::parse(line) {
                Some(start) => strategies.push(start),
                None => entries.push(Entry::parse(line)?),
            }
        }
        Some(Self { position: *position, outcome, strategies, entries })
    }

    /// Writes `bytes` of [`to_bytes`](Self::to_bytes) to a file, which appears whole or not at all.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
        crate::runtime::file::write_whole(path, bytes)
    }

    /// Whether `file` begins as a certificate for `position` does.
    pub fn is_of(position: &Position, file: impl Read) -> bool {
        let expected = head(position, Outcome::Win).replace("win\n", "");
        let mut found = vec![0; expected.len()];
        flate2::read::GzDecoder::new(file).read_exact(&mut found).is_ok()
            && found == expected.as_bytes()
    }
}

fn head(position: &Position, outcome: Outcome) -> String {
    let (rules, diagram, to_move) = (position.rules(), position.diagram(), position.to_move());
    let (game, width, height) = (rules.name(), rules.width(), rules.height());
    let (win, rule) = (rules.win(), rules.rule());
    let outcome = match outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    };
    format!(
        "inarow certificate 1\ngame {game}\nsize {width}x{height}\nwin {win}\nrule {rule}\n\
         position {diagram}\nto_move {to_move}\noutcome {outcome}\n"
    )
}
