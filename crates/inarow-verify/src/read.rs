//! The format. A cell is read as the number `column * height + row`.

use std::io::{BufRead, BufReader, Read};

use crate::fault::{Cause, Fault, require};

const LONGEST_LINE: u64 = 1 << 20;
/// A small file must not unpack to a huge one.
const MOST_GROWTH: u64 = 100;

/// What a certificate says. The words are those of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Claim {
    pub game: String,
    pub width: usize,
    pub height: usize,
    pub win: usize,
    pub rule: String,
    pub position: String,
    pub to_move: String,
    pub outcome: String,
    /// The stored moves and leaves.
    pub entries: usize,
    /// If it says so: the winner needs at most so many plies.
    pub within: Option<usize>,
}

pub(crate) struct Certificate {
    pub(crate) claim: Claim,
    pub(crate) entries: Vec<Entry>,
    /// The strategies of x and of o.
    pub(crate) strategies: [Option<Link>; 2],
}

/// An entry, for the position as a symmetry shows it.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) entry: u32,
    pub(crate) symmetry: u8,
}

pub(crate) enum Entry {
    Move(u16, Link),
    Answer(Box<[Defence]>),
    Fours(Box<[u16]>),
    Pairs(Box<[u16]>),
    Potential,
    Plan(Box<[Step]>),
}

/// A move of the opponent, and what follows.
pub(crate) struct Defence {
    /// `None` is `pass` if it is wide, and else `rest`.
    pub(crate) cell: Option<u16>,
    /// Whether it stands for all moves outside its zone.
    pub(crate) is_wide: bool,
    pub(crate) link: Link,
}

pub(crate) struct Step {
    pub(crate) cell: u16,
    pub(crate) theirs: Vec<u16>,
    pub(crate) empty: Vec<u16>,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Certificate, Fault> {
    let mut text = BufReader::new(flate2::bufread::MultiGzDecoder::new(bytes));
    let mut room = LONGEST_LINE + MOST_GROWTH * bytes.len() as u64;
    let (claim, strategies) = (Claim::default(), [None; 2]);
    let mut certificate = Certificate { claim, entries: vec![], strategies };
    for number in 1.. {
        let mut line = String::new();
        let length =
            text.by_ref().take(LONGEST_LINE).read_line(&mut line).or(Err(Cause::Damaged))?;
        room = room.checked_sub(length as u64).ok_or(Cause::TooLarge)?;
        require(length < LONGEST_LINE as usize, Cause::TooLarge)?;
        if length == 0 && number > 8 {
            break;
        }
        let words: Vec<_> = line.split_ascii_whitespace().collect();
        let result =
            if number <= 8 { certificate.head(number, &words) } else { certificate.body(&words) };
        result.map_err(|cause| Fault { line: Some(number), ..cause.into() })?;
    }
    Ok(certificate)
}

fn number(text: &str, least: usize, most: usize) -> Result<usize, Cause> {
    text.parse().ok().filter(|it| (least..=most).contains(it)).ok_or(Cause::Unreadable)
}

impl Certificate {
    fn head(&mut self, line: usize, words: &[&str]) -> Result<(), Cause> {
        let claim = &mut self.claim;
        match (line, words) {
            (1, ["inarow", "certificate", "1"]) => {}
            (1, ["inarow", "certificate", _]) => return Err(Cause::Version),
            (1, _) => return Err(Cause::Damaged),
            (2, &["game", it @ ("connect4" | "tictactoe" | "gomoku")]) => claim.game = it.into(),
            (3, ["size", size]) => {
                let (width, height) = size.split_once('x').ok_or(Cause::Unreadable)?;
                (claim.width, claim.height) = (number(width, 1, 26)?, number(height, 1, 26)?);
            }
            (4, ["win", win]) => claim.win = number(win, 2, 26)?,
            (5, &["rule", it @ "freestyle"]) => claim.rule = it.into(),
            (5, &["rule", it @ "standard"]) if claim.game != "connect4" => claim.rule = it.into(),
            (5, &["rule", it @ "renju"]) if claim.game != "connect4" && claim.win == 5 => {
                claim.rule = it.into()
            }
            (6, &["position", it]) => claim.position = it.into(),
            (7, &["to_move", it @ ("x" | "o")]) => claim.to_move = it.into(),
            (8, &["outcome", it @ ("win" | "draw" | "loss")]) => claim.outcome = it.into(),
            _ => return Err(Cause::Unreadable),
        }
        Ok(())
    }

    fn body(&mut self, words: &[&str]) -> Result<(), Cause> {
        let entry = match words {
            &["strategy", side @ ("x" | "o"), link, ref rest @ ..] => {
                let may_be_timed = self.claim.game != "connect4" && self.claim.outcome != "draw";
                self.claim.within = match rest {
                    [] => None,
                    ["within", plies] if may_be_timed => Some(number(plies, 1, 26 * 26)?),
                    _ => return Err(Cause::Unreadable),
                };
                self.strategies[usize::from(side == "o")] = Some(self.link(link)?);
                return Ok(());
            }
            ["move", cell, link] => Entry::Move(self.cell(cell)?, self.link(link)?),
            ["answer", rest @ ..] => Entry::Answer(each(rest, |it| self.defence(it))?),
            ["fours", rest @ ..] => Entry::Fours(each(rest, |it| self.cell(it))?),
            ["pairs", rest @ ..] if rest.len() % 2 == 0 => {
                Entry::Pairs(each(rest, |it| self.cell(it))?)
            }
            ["potential"] => Entry::Potential,
            ["plan", rest @ ..] => Entry::Plan(each(rest, |it| self.step(it))?),
            _ => return Err(Cause::Unreadable),
        };
        self.claim.entries += usize::from(!matches!(entry, Entry::Answer(_)));
        self.entries.push(entry);
        Ok(())
    }

    fn cell(&self, name: &str) -> Result<u16, Cause> {
        let Claim { width, height, .. } = self.claim;
        let column = name.bytes().next().and_then(|letter| letter.checked_sub(b'a'));
        let column = column.map(usize::from).filter(|&it| it < width).ok_or(Cause::Unreadable)?;
        Ok((column * height + number(&name[1..], 1, height)? - 1) as u16)
    }

    /// Only earlier entries can be named, so there is no circle.
    fn link(&self, text: &str) -> Result<Link, Cause> {
        let (entry, symmetry) = text.split_once('~').unwrap_or((text, "0"));
        let entry = number(entry, 0, u32::MAX as usize)?;
        self.entries.get(entry).ok_or(Cause::Circle)?;
        let Claim { ref game, width, height, .. } = self.claim;
        let last = if game == "connect4" {
            1
        } else if width == height {
            7
        } else {
            3
        };
        Ok(Link { entry: entry as u32, symmetry: number(symmetry, 0, last)? as u8 })
    }

    fn defence(&self, text: &str) -> Result<Defence, Cause> {
        let (name, link) = text.split_once(['>', '*']).ok_or(Cause::Unreadable)?;
        let is_wide = text.contains('*');
        let is_cell = name != if is_wide { "pass" } else { "rest" };
        let cell = is_cell.then(|| self.cell(name)).transpose()?;
        Ok(Defence { cell, is_wide, link: self.link(link)? })
    }

    fn step(&self, text: &str) -> Result<Step, Cause> {
        let mut cells = text.split(['+', '-']).map(|name| self.cell(name));
        let cell = cells.next().ok_or(Cause::Unreadable)??;
        let mut step = Step { cell, theirs: vec![], empty: vec![] };
        for (sign, cell) in text.matches(['+', '-']).zip(cells) {
            if sign == "+" { &mut step.theirs } else { &mut step.empty }.push(cell?);
        }
        Ok(step)
    }
}

fn each<T>(words: &[&str], read: impl FnMut(&str) -> Result<T, Cause>) -> Result<Box<[T]>, Cause> {
    words.iter().copied().map(read).collect()
}
