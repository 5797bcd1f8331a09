//! The strategies that come with the library: x's wins on the empty boards of Connect Four and Gomoku.
//!
//! `docs/checking.md` has the commands that build them, and CI runs the checker on both.

mod cursor;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, OnceLock};

use inarow_search::{Game, Outcome};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::certificate::{Certificate, Entry, Link, Start};
use crate::engine::{Engine, Extent};
use crate::{Cell, Position, Rules, Side};
use cursor::{Cursor, Follower};

const GAMES: [Rules; 2] = [Rules::CONNECT4, Rules::GOMOKU];
static FILES: [&[u8]; 2] =
    [include_bytes!("connect4-7x6.cert"), include_bytes!("gomoku-15x15.cert")];
static LOADED: [OnceLock<Shipped>; 2] = [const { OnceLock::new() }; 2];

/// A certificate that is followed.
pub(crate) struct Shipped {
    certificate: Certificate,
    /// What the latest replays have found.
    extents: Mutex<FxHashMap<(Position, Link), Option<Extent>>>,
    /// For each entry, the size of its strategy as a tree.
    sizes: OnceLock<Vec<u64>>,
}

/// What a shipped strategy says about a position in which x has followed it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// x wins within so many plies.
    pub plies: usize,
    /// Its move, if it is to move.
    pub best: Option<Cell>,
    /// Else the moves of o that are treated one by one, each with the size of what follows. The largest is first.
    pub defences: Vec<(Cell, u64)>,
    /// Whether o has other moves, which lose in a common way.
    pub has_more: bool,
}

/// Takes the file of a shipped strategy in a build that leaves those out, and says whether it is one.
/// The caller vouches for it.
pub fn load(bytes: &[u8]) -> bool {
    let read = |(rules, slot): (&Rules, &OnceLock<Shipped>)| {
        slot.get().is_some() && Certificate::is_of(&Position::new(*rules), bytes)
            || Shipped::read(*rules, bytes).is_some_and(|it| slot.set(it).is_ok())
    };
    GAMES.iter().zip(&LOADED).any(read)
}

impl Shipped {
    pub(crate) fn of(rules: Rules) -> Option<&'static Self> {
        let place = GAMES.iter().position(|&game| game == rules)?;
        // The site and the npm package load them as files of their own.
        if cfg!(inarow_late_data) {
            return LOADED[place].get();
        }
        Some(LOADED[place].get_or_init(|| Self::read(rules, FILES[place]).expect("it is whole")))
    }

    fn read(rules: Rules, bytes: &[u8]) -> Option<Self> {
        let certificate = Certificate::from_bytes(&Position::new(rules), bytes)?;
        Some(Self { certificate, extents: Mutex::default(), sizes: OnceLock::new() })
    }

    /// The plies within which x wins `position`, and its move if it is to move.
    pub(crate) fn look_up(
        &self,
        engine: &dyn Engine,
        position: &Position,
    ) -> Option<(usize, Option<Cell>)> {
        let (follower, cursor) = self.find(engine, position)?;
        Some(self.promise(follower, &cursor, position))
    }

    pub(crate) fn opening(&self, engine: &dyn Engine, position: &Position) -> Option<Opening> {
        let (follower, cursor) = self.find(engine, position)?;
        let (plies, best) = self.promise(follower, &cursor, position);
        let sizes = self.sizes.get_or_init(|| self.sizes());
        let listed =
            follower.defences(&cursor).into_iter().filter(|it| position.check(it.0).is_ok());
        let size = |(cell, link): (Cell, Link)| (cell, sizes[link.entry as usize]);
        let mut defences: Vec<_> = listed.filter(|_| best.is_none()).map(size).collect();
        tiny_sort::stable::sort_by_key(&mut defences, |it| std::cmp::Reverse(it.1));
        let has_more = best.is_none() && defences.len() < position.moves().count();
        Some(Opening { plies, best, defences, has_more })
    }

    /// The part that begins at `position`, if that stands for itself.
    pub(crate) fn certificate(
        &self,
        engine: &dyn Engine,
        position: &Position,
    ) -> Option<Certificate> {
        let (follower, cursor) = self.find(engine, position)?;
        let link = cursor.link().filter(|_| cursor.imagined == *position)?;
        let within = self.start().within.map(|_| self.promise(follower, &cursor, position).0);
        let outcome = if position.to_move() == Side::X { Outcome::Win } else { Outcome::Loss };
        let entry = |number: usize| self.certificate.entries[number].clone();
        Some(Certificate::of(position, outcome, &[Start { side: Side::X, link, within }], entry))
    }

    fn start(&self) -> Start {
        self.certificate.strategies[0]
    }

    fn promise(
        &self,
        follower: Follower,
        cursor: &Cursor,
        position: &Position,
    ) -> (usize, Option<Cell>) {
        let most = self.start().within.unwrap_or(position.rules().cells()) - position.stones();
        let best = (position.to_move() == Side::X).then(|| follower.our_move(cursor)).flatten();
        (follower.plies(cursor).map_or(most, |plies| plies.min(most)), best.map(|it| it.0))
    }

    /// Where the strategy stands after some game that leads to `position`.
    fn find<'a>(
        &'a self,
        engine: &'a dyn Engine,
        position: &Position,
    ) -> Option<(Follower<'a>, Cursor)> {
        let follower =
            Follower { entries: &self.certificate.entries, extents: &self.extents, engine };
        let start = Position::new(position.rules());
        let (mut open, mut seen) =
            (vec![(start, Cursor::new(start, self.start().link))], FxHashSet::default());
        while let Some((played, cursor)) = open.pop().filter(|_| !position.is_over()) {
            if played == *position {
                return Some((follower, cursor));
            }
            let is_next = |cell: Cell| {
                position.at(cell) == Some(played.to_move()) && played.check(cell).is_ok()
            };
            let steps: Vec<_> = match played.to_move() {
                Side::X => {
                    follower.our_move(&cursor).filter(|it| is_next(it.0)).into_iter().collect()
                }
                Side::O => (position.rules().reading_order().filter(|&cell| is_next(cell)))
                    .filter_map(|cell| Some((cell, follower.after_defence(&cursor, cell)?)))
                    .collect(),
            };
            let next = steps.into_iter().map(|(cell, cursor)| (played.after(cell), cursor));
            open.extend(next.filter(|it| seen.insert(*it)));
        }
        None
    }

    fn sizes(&self) -> Vec<u64> {
        let mut sizes: Vec<u64> = Vec::new();
        for mut entry in self.certificate.entries.iter().cloned() {
            let own = u64::from(!matches!(entry, Entry::Answer(_)));
            let mut links: Vec<_> = entry.links_mut().iter().map(|it| it.entry as usize).collect();
            tiny_sort::stable::sort(&mut links);
            links.dedup();
            sizes.push(links.iter().fold(own, |size, &link| size.saturating_add(sizes[link])));
        }
        sizes
    }
}
