//! A finished certificate, and its file.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use inarow_search::Outcome;

use super::entry::{Entry, Link};
use crate::{Position, Side};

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
    pub strategies: Vec<(Side, Link)>,
    /// Each entry leads only to earlier ones.
    pub entries: Vec<Entry>,
}

impl Certificate {
    /// The certificate of those entries that `strategies` need. `entry` gives each by its number.
    pub fn of(
        position: &Position,
        outcome: Outcome,
        strategies: &[(Side, Link)],
        entry: impl Fn(usize) -> Entry,
    ) -> Self {
        let mut certificate =
            Self { position: *position, outcome, strategies: Vec::new(), entries: Vec::new() };
        let last = strategies.iter().map(|(_, link)| link.entry as usize).max();
        let mut numbers = vec![None; last.unwrap_or_default() + 1];
        for &(side, mut link) in strategies {
            certificate.adopt(&mut link, &entry, &mut numbers);
            certificate.strategies.push((side, link));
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

    /// The content of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = BufWriter::new(GzEncoder::new(Vec::new(), Compression::new(4)));
        let written = self.write(&mut file).and_then(|()| file.into_inner()?.finish());
        written.expect("memory takes any text")
    }

    /// Reads the file of a certificate for `position`. This checks nothing: `inarow-verify` does.
    pub fn from_bytes(position: &Position, bytes: &[u8]) -> Option<Self> {
        let lines = BufReader::new(flate2::read::GzDecoder::new(bytes)).lines();
        let lines: Vec<String> = lines.collect::<Result<_, _>>().ok()?;
        let claims =
            |&outcome: &Outcome| head(position, outcome).lines().eq(lines.iter().take(HEAD));
        let outcome = [Outcome::Win, Outcome::Draw, Outcome::Loss].into_iter().find(claims)?;
        let (mut strategies, mut entries) = (Vec::new(), Vec::new());
        for line in &lines[HEAD..] {
            match line.strip_prefix("strategy ").and_then(|rest| rest.split_once(' ')) {
                Some((side, link)) => strategies.push((side.parse().ok()?, Link::parse(link)?)),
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

    fn write(&self, file: &mut impl Write) -> io::Result<()> {
        file.write_all(head(&self.position, self.outcome).as_bytes())?;
        self.entries.iter().try_for_each(|entry| writeln!(file, "{entry}"))?;
        self.strategies.iter().try_for_each(|(side, link)| writeln!(file, "strategy {side} {link}"))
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
