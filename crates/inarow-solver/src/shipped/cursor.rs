//! Plays by a certificate of a win, as "Why this is enough" in `docs/reference/certificates.md` says.

use std::sync::Mutex;

use inarow_search::Game;
use rustc_hash::FxHashMap;

use crate::certificate::{Defence, Entry, Link, Step};
use crate::engine::{Engine, Extent};
use crate::runtime::lock;
use crate::{Cell, Position, Side};

/// The most moves that are replayed only to learn how long a win takes.
const STEPS_FOR_LENGTH: u64 = 2_000;
const MOST_EXTENTS: usize = 1 << 12;

/// A place in a strategy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Cursor {
    /// The game of the proof. After a wide defence the real one has other stones of the opponent.
    pub(super) imagined: Position,
    link: Link,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    /// At the entry.
    Start,
    /// So many of its fours are played.
    Fours(usize),
    /// A threat has to be blocked before the entry holds again.
    Block,
    /// We complete a line next.
    Won,
}

#[derive(Clone, Copy)]
pub(super) struct Follower<'a> {
    pub(super) entries: &'a [Entry],
    pub(super) extents: &'a Mutex<FxHashMap<(Position, Link), Option<Extent>>>,
    pub(super) engine: &'a dyn Engine,
}

impl Cursor {
    pub(super) fn new(imagined: Position, link: Link) -> Self {
        Self { imagined, link, stage: Stage::Start }
    }

    /// The entry that holds for the imagined position.
    pub(super) fn link(&self) -> Option<Link> {
        (self.stage == Stage::Start).then_some(self.link)
    }
}

impl Follower<'_> {
    pub(super) fn our_move(&self, cursor: &Cursor) -> Option<(Cell, Cursor)> {
        let Cursor { imagined, link, stage } = *cursor;
        let threat = |side| imagined.winning_moves(side).next();
        let (cell, link, stage) = match (threat(imagined.to_move()), stage, self.entry(cursor)) {
            (Some(win), ..) => (win, link, stage),
            (_, Stage::Block, _) => (threat(!imagined.to_move())?, link, Stage::Start),
            (_, Stage::Start, Entry::Move(cell, next)) => (cell, next, Stage::Start),
            (_, Stage::Start, Entry::Fours(cells)) => (*cells.first()?, link, Stage::Fours(1)),
            (_, Stage::Fours(played), Entry::Fours(cells)) => {
                (*cells.get(played)?, link, Stage::Fours(played + 1))
            }
            (_, _, Entry::Plan(steps)) => (Step::choose(&steps, &imagined)?, link, stage),
            _ => return None,
        };
        imagined
            .check(cell)
            .is_ok()
            .then(|| (cell, Cursor { imagined: imagined.after(cell), link, stage }))
    }

    pub(super) fn after_defence(&self, cursor: &Cursor, cell: Cell) -> Option<Cursor> {
        let before = &cursor.imagined;
        // A move that changes nothing in the game of the proof is no better than any other.
        let cell = [cell].into_iter().chain(before.moves()).find(|&it| counts(before, it))?;
        let (after, Entry::Answer(defences)) = (before.after(cell), self.entry(cursor)) else {
            return Some(Cursor { imagined: before.after(cell), ..*cursor });
        };
        if let Some(listed) = defences.iter().find(|it| it.cell == Some(cell)) {
            return Some(Cursor::new(after, listed.link));
        }
        let has_threat = |side| after.winning_moves(side).next().is_some();
        match (has_threat(after.to_move()), has_threat(before.to_move())) {
            (true, _) => Some(Cursor { imagined: after, stage: Stage::Won, ..*cursor }),
            (_, true) => Some(Cursor { imagined: after, stage: Stage::Block, ..*cursor }),
            _ => self.covering(before, &defences, cell),
        }
    }

    /// After the first wide defence whose zone leaves out `cell`, or else after the rest.
    fn covering(&self, before: &Position, defences: &[Defence], cell: Cell) -> Option<Cursor> {
        let wide = defences.iter().filter(|it| it.is_wide).map(|it| {
            let stone = it.cell.filter(|&cell| counts(before, cell));
            Cursor::new(stone.map_or_else(|| passed(before), |cell| before.after(cell)), it.link)
        });
        let rest = defences.iter().find(|it| it.cell.is_none() && !it.is_wide);
        let mut all: Vec<_> =
            wide.chain(rest.map(|it| Cursor::new(before.after(cell), it.link))).collect();
        // Some of them covers it, so the last needs no zone. It may be a large one.
        let last = all.pop()?;
        for cursor in all {
            if !self.extent(&cursor, u64::MAX)?.core.contains(&cell) {
                return Some(cursor);
            }
        }
        Some(last)
    }

    /// The opponent's moves that are treated one by one, and what follows each.
    pub(super) fn defences(&self, cursor: &Cursor) -> Vec<(Cell, Link)> {
        let (position, same) = (&cursor.imagined, |cell| (cell, cursor.link));
        match self.entry(cursor) {
            Entry::Answer(defences) => {
                defences.iter().filter_map(|it| Some((it.cell?, it.link))).collect()
            }
            Entry::Plan(_) => position.moves().map(same).collect(),
            _ => position.winning_moves(!position.to_move()).map(same).collect(),
        }
    }

    /// The most plies until we have won, if that is quickly found.
    pub(super) fn plies(&self, cursor: &Cursor) -> Option<usize> {
        let waits = usize::from(cursor.imagined.to_move() != Side::X);
        match (cursor.stage, self.entry(cursor)) {
            (Stage::Start, _) => Some(self.extent(cursor, STEPS_FOR_LENGTH)?.plies),
            (Stage::Fours(played), Entry::Fours(cells)) => {
                Some(2 * cells.len().saturating_sub(played) + 1 + waits)
            }
            (Stage::Block, _) => Some(1 + self.plies(&self.our_move(cursor)?.1)?),
            _ => None,
        }
    }

    fn entry(&self, cursor: &Cursor) -> Entry {
        let Link { entry, symmetry } = cursor.link;
        self.entries[entry as usize].clone().turned_back(symmetry, cursor.imagined.rules())
    }

    fn extent(&self, cursor: &Cursor, steps: u64) -> Option<Extent> {
        let extents = || lock(self.extents);
        let key = (cursor.imagined, cursor.link);
        // A replay that ran out of steps is made again if more are allowed.
        if let Some(known) =
            extents().get(&key).filter(|it| it.is_some() || steps <= STEPS_FOR_LENGTH)
        {
            return known.clone();
        }
        let extent =
            self.engine.replay(&cursor.imagined, Side::X, cursor.link, self.entries, steps);
        let mut extents = extents();
        if extents.len() >= MOST_EXTENTS {
            extents.clear();
        }
        extents.insert(key, extent.clone());
        extent
    }
}

/// Whether `cell` can be played, and with placed stones lies in a window that is open to some side.
fn counts(position: &Position, cell: Cell) -> bool {
    let lacks = |window: &[Cell], side| window.iter().all(|&it| position.at(it) != Some(side));
    let is_open =
        |it: Vec<Cell>| it.contains(&cell) && (lacks(&it, Side::X) || lacks(&it, Side::O));
    position.check(cell).is_ok()
        && (position.rules().gravity() || position.rules().windows().any(is_open))
}

fn passed(position: &Position) -> Position {
    let stones = [Side::X, Side::O].map(|side| *position.columns(side));
    Position::from_columns(position.rules(), stones, !position.to_move(), false)
}
