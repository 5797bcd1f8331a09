//! The entries of a certificate, and their lines of text.

use std::fmt::{self, Display};

use inarow_core::internal::Symmetry;

use crate::{Cell, Position, Rules, Side};

/// An earlier entry, for the position as a symmetry shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    /// The number of the entry.
    pub entry: u32,
    /// The place of the symmetry in `Symmetry::all`.
    pub symmetry: u8,
}

/// Where a side's strategy begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// Whose strategy it is.
    pub side: Side,
    /// Its first entry.
    pub link: Link,
    /// For a win with placed stones, the most plies that it takes.
    pub within: Option<usize>,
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

/// A move of the opponent, a pass or all other moves, and what follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Defence {
    /// The move. `None` is a pass if it is wide, and else each of the rest that makes no threat.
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

    /// The entry that a link with `symmetry` leads to, as it is on the board before that link.
    pub(crate) fn turned_back(mut self, symmetry: u8, rules: Rules) -> Self {
        let Some(turn) = Symmetry::all(rules).nth(symmetry.into()).filter(|_| symmetry != 0) else {
            return self;
        };
        let back = |cell: &mut Cell| *cell = turn.inverse().cell(rules, *cell);
        match &mut self {
            Self::Move(cell, _) => back(cell),
            Self::Answer(defences) => {
                defences.iter_mut().flat_map(|it| &mut it.cell).for_each(back)
            }
            Self::Fours(cells) | Self::Pairs(cells) => cells.iter_mut().for_each(back),
            Self::Potential => {}
            Self::Plan(steps) => steps
                .iter_mut()
                .flat_map(|it| it.theirs.iter_mut().chain(&mut it.empty).chain([&mut it.cell]))
                .for_each(back),
        }
        self.links_mut().into_iter().for_each(|link| *link = link.after(symmetry));
        self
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
    /// The same link for a board that `first` has to turn before.
    pub(crate) fn after(self, first: u8) -> Self {
        let swapped = [0, 2, 1, 3, 4, 6, 5, 7][usize::from(self.symmetry)];
        Self { symmetry: first ^ if first & 4 == 0 { self.symmetry } else { swapped }, ..self }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (entry, symmetry) = text.split_once('~').unwrap_or((text, "0"));
        Some(Self { entry: entry.parse().ok()?, symmetry: symmetry.parse().ok()? })
    }
}

impl Start {
    pub(super) fn parse(line: &str) -> Option<Self> {
        let mut words = line.strip_prefix("strategy ")?.split(' ');
        let (side, link) = (words.next()?.parse().ok()?, Link::parse(words.next()?)?);
        Some(Self { side, link, within: words.nth(1).and_then(|plies| plies.parse().ok()) })
    }
}

impl Defence {
    fn parse(text: &str) -> Option<Self> {
        let (name, link) = text.split_once(['>', '*'])?;
        let cell = if matches!(name, "pass" | "rest") { None } else { Some(cell(name)?) };
        Some(Self { cell, is_wide: text.contains('*'), link: Link::parse(link)? })
    }
}

impl Step {
    /// The move of a plan whose side cannot complete a line: a block, or the first of `steps` that applies.
    pub(crate) fn choose(steps: &[Self], position: &Position) -> Option<Cell> {
        let (rules, other) = (position.rules(), !position.to_move());
        let applies = |step: &&Self| {
            let above = Cell::new(step.cell.column(), step.cell.row() + 1);
            position.check(step.cell).is_ok()
                && !(rules.contains(above) && position.completes_line(other, above))
                && step.theirs.iter().all(|&cell| position.at(cell) == Some(other))
                && step.empty.iter().all(|&cell| position.at(cell).is_none())
        };
        position.winning_moves(other).next().or_else(|| Some(steps.iter().find(applies)?.cell))
    }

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

impl Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "strategy {} {}", self.side, self.link)?;
        self.within.map_or(Ok(()), |plies| write!(f, " within {plies}"))
    }
}

impl Display for Defence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, link) = (if self.is_wide { '*' } else { '>' }, self.link);
        match self.cell {
            Some(cell) => write!(f, "{cell}{sign}{link}"),
            None if self.is_wide => write!(f, "pass*{link}"),
            None => write!(f, "rest>{link}"),
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, &self.cell, '+', &self.theirs)?;
        write_list(f, &"", '-', &self.empty)
    }
}
