//! The entries of a certificate, and their lines of text.

use std::fmt::{self, Display};

use crate::Cell;

/// An earlier entry, for the position as a symmetry shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    /// The number of the entry.
    pub entry: u32,
    /// The place of the symmetry in `Symmetry::all`.
    pub symmetry: u8,
}

/// One line of a strategy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// Our move, and what follows.
    Move(Cell, Link),
    /// The opponent's moves, other than those that lose at once.
    Answer(Box<[Defence]>),
    /// Moves that each leave one defence at most, and the last none.
    Fours(Box<[Cell]>),
    /// A pairing, two cells at a time.
    Pairs(Box<[Cell]>),
    /// The bound of Erdős and Selfridge.
    Potential,
    /// The steps of a plan, for dropped stones.
    Plan(Box<[Step]>),
}

/// A move of the opponent or a pass, and what follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Defence {
    /// The move; `None` is a pass.
    pub cell: Option<Cell>,
    /// Whether it stands for all moves outside its zone.
    pub is_wide: bool,
    /// What follows.
    pub link: Link,
}

/// A step of a plan: a cell to take, unless it lies directly under a threat of the opponent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// The cell.
    pub cell: Cell,
    /// The cells that the opponent must hold.
    pub theirs: Vec<Cell>,
    /// The cells that must be empty.
    pub empty: Vec<Cell>,
}

impl Entry {
    /// The entries that it leads to.
    pub fn links_mut(&mut self) -> Vec<&mut Link> {
        match self {
            Self::Move(_, link) => vec![link],
            Self::Answer(defences) => defences.iter_mut().map(|it| &mut it.link).collect(),
            _ => Vec::new(),
        }
    }

    /// Reads what `Display` writes.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        Some(match words.next()? {
            "move" => Self::Move(cell(words.next()?)?, Link::parse(words.next()?)?),
            "answer" => Self::Answer(words.map(Defence::parse).collect::<Option<_>>()?),
            "fours" => Self::Fours(words.map(cell).collect::<Option<_>>()?),
            "pairs" => Self::Pairs(words.map(cell).collect::<Option<_>>()?),
            "potential" => Self::Potential,
            "plan" => Self::Plan(words.map(Step::parse).collect::<Option<_>>()?),
            _ => return None,
        })
    }
}

fn cell(name: &str) -> Option<Cell> {
    let column = name.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
    let row = name[1..].parse().ok().filter(|row| (1..=26_usize).contains(row))?;
    Some(Cell::new(column.into(), row - 1))
}

impl Link {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (entry, symmetry) = text.split_once('~').unwrap_or((text, "0"));
        Some(Self { entry: entry.parse().ok()?, symmetry: symmetry.parse().ok()? })
    }
}

impl Defence {
    fn parse(text: &str) -> Option<Self> {
        let (name, link) = text.split_once(['>', '*'])?;
        let cell = if name == "pass" { None } else { Some(cell(name)?) };
        Some(Self { cell, is_wide: text.contains('*'), link: Link::parse(link)? })
    }
}

impl Step {
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let mut theirs: Vec<_> = parts.next()?.split('+').map(cell).collect::<Option<_>>()?;
        Some(Self {
            cell: theirs.remove(0),
            theirs,
            empty: parts.map(cell).collect::<Option<_>>()?,
        })
    }
}

impl Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(cell, link) => write!(f, "move {cell} {link}"),
            Self::Answer(defences) => write_list(f, &"answer", ' ', defences),
            Self::Fours(cells) => write_list(f, &"fours", ' ', cells),
            Self::Pairs(cells) => write_list(f, &"pairs", ' ', cells),
            Self::Potential => f.write_str("potential"),
            Self::Plan(steps) => write_list(f, &"plan", ' ', steps),
        }
    }
}

fn write_list(
    f: &mut fmt::Formatter<'_>,
    head: &dyn Display,
    sign: char,
    items: &[impl Display],
) -> fmt::Result {
    head.fmt(f)?;
    items.iter().try_for_each(|item| write!(f, "{sign}{item}"))
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symmetry {
            0 => write!(f, "{}", self.entry),
            symmetry => write!(f, "{}~{symmetry}", self.entry),
        }
    }
}

impl Display for Defence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, link) = (if self.is_wide { '*' } else { '>' }, self.link);
        match self.cell {
            Some(cell) => write!(f, "{cell}{sign}{link}"),
            None => write!(f, "pass{sign}{link}"),
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, &self.cell, '+', &self.theirs)?;
        write_list(f, &"", '-', &self.empty)
    }
}
