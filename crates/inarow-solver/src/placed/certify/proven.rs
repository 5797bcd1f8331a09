//! The positions whose strategy is written, shared among threads and kept for a later run.

use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::super::bits::Bits;
use super::super::board::{Board, image};
use super::super::entry::{Address, Key, SYMMETRIC_STONES};
use super::super::state::State;
use super::super::zone::{RINGS, Zone};
use super::scope::Scope;
use crate::Cell;
use crate::certificate::{Draft, Link};
use crate::runtime::lock;

/// A proof of fewer nodes is as quickly made again as remembered.
const NODES_TO_REMEMBER: u64 = 16;
/// A proof of fewer nodes is not worth a line in the journal.
const NODES_TO_NOTE: u64 = 1 << 14;
/// The kinds of notes in the journal.
const PROOF: u64 = 10;
const CHOICE: u64 = 11;
const ADVICE: u64 = 12;

/// A part of the strategy.
#[derive(Clone)]
pub(super) struct Proof<const C: usize> {
    pub(super) body: Body,
    pub(super) scope: Scope<C>,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Body {
    /// Kept from the draft for now, since the move before may belong to the run.
    Fours(Vec<Cell>),
    Stored(Link),
}

/// A move of ours to try.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) cell: usize,
    /// A guess at the number of stones on the board when it has won.
    pub(super) end: usize,
    /// The hardest defence to it so far.
    pub(super) reply: Option<usize>,
    /// Whether a try has shown an earlier guess to be too low.
    pub(super) has_missed: bool,
}

/// By the key of a position and by whether we are to move.
type Proofs<const C: usize> = FxHashMap<(Key<C>, bool), (Link, Scope<C>)>;

pub(super) struct Proven<'a, const C: usize, const W: usize> {
    board: &'a Board<C, W>,
    draft: &'a Draft,
    proofs: Mutex<Proofs<C>>,
    /// The moves that cost much to find, or to give up.
    choices: Mutex<FxHashMap<Key<C>, Vec<Choice>>>,
    /// A guide's moves may fail, so they are kept apart from the solver's.
    kind_of_choices: u64,
}

impl<'a, const C: usize, const W: usize> Proven<'a, C, W> {
    /// What the notes of `draft` hold.
    pub(super) fn new(board: &'a Board<C, W>, draft: &'a Draft, is_guided: bool) -> Self {
        let proof = |note: &[u64]| {
            let (&[we_move, entry, symmetry, plies, steps], words) = note.split_first_chunk()?;
            let (key, rings) = words.split_at_checked(2 * C)?;
            let scope =
                Scope { zone: Zone(sets::<C, RINGS>(rings)?), plies: plies as usize, steps };
            let link = Link { entry: entry as u32, symmetry: symmetry as u8 };
            Some(((sets(key)?, we_move == 1), (link, scope)))
        };
        let choice = |note: &[u64]| {
            let (numbers, key) = note.split_first_chunk()?;
            let [cell, end, reply, missed] = numbers.map(|it| it as usize);
            Some((
                sets(key)?,
                Choice { cell, end, reply: reply.checked_sub(1), has_missed: missed == 1 },
            ))
        };
        let kind_of_choices = if is_guided { ADVICE } else { CHOICE };
        let mut choices = FxHashMap::<_, Vec<_>>::default();
        for (key, choice) in draft.notes(kind_of_choices).filter_map(choice) {
            replace(choices.entry(key).or_default(), choice);
        }
        let proofs = Mutex::new(draft.notes(PROOF).filter_map(proof).collect());
        Self { board, draft, proofs, choices: Mutex::new(choices), kind_of_choices }
    }

    /// The proof of the position, or of an image of it.
    pub(super) fn recall(&self, state: &State<C, W>, we_move: bool) -> Option<Proof<C>> {
        self.recall_as_it_is(state, we_move).or_else(|| {
            let is_early = (state.mover.stones | state.waiter.stones).len() <= SYMMETRIC_STONES;
            self.board.turns.iter().zip(1..).filter(|_| is_early).find_map(|(turn, symmetry)| {
                let key = self.key(state).map(|set| image(&set, &turn.there));
                let &(link, scope) = lock(&self.proofs).get(&(key, we_move))?;
                let zone = Zone(scope.zone.0.map(|ring| image(&ring, &turn.back)));
                Some(Proof {
                    body: Body::Stored(link.after(symmetry)),
                    scope: Scope { zone, ..scope },
                })
            })
        })
    }

    pub(super) fn recall_as_it_is(&self, state: &State<C, W>, we_move: bool) -> Option<Proof<C>> {
        let &(link, scope) = lock(&self.proofs).get(&(self.key(state), we_move))?;
        Some(Proof { body: Body::Stored(link), scope })
    }

    /// Keeps a `proof` that took so many `nodes`.
    pub(super) fn remember(
        &self,
        state: &State<C, W>,
        we_move: bool,
        proof: &Proof<C>,
        nodes: u64,
    ) {
        let Proof { body: Body::Stored(link), scope } = *proof else { return };
        let key = self.key(state);
        if nodes >= NODES_TO_REMEMBER {
            lock(&self.proofs).insert((key, we_move), (link, scope));
        }
        if nodes >= NODES_TO_NOTE {
            let (entry, symmetry) = (link.entry.into(), link.symmetry.into());
            let head = [PROOF, we_move.into(), entry, symmetry, scope.plies as u64, scope.steps];
            let words = key.iter().chain(&scope.zone.0).flat_map(|set| set.0);
            self.draft.note(&head.into_iter().chain(words).collect::<Vec<_>>());
        }
    }

    /// The moves that were chosen in the position.
    pub(super) fn choices(&self, state: &State<C, W>) -> Vec<Choice> {
        lock(&self.choices).get(&self.key(state)).cloned().unwrap_or_default()
    }

    /// Keeps a `choice` that took so many `nodes`, in place of an earlier one of the same move.
    pub(super) fn keep(&self, state: &State<C, W>, choice: Choice, nodes: u64) {
        if nodes < NODES_TO_NOTE && !choice.has_missed {
            return;
        }
        let (key, Choice { cell, end, reply, has_missed }) = (self.key(state), choice);
        replace(lock(&self.choices).entry(key).or_default(), choice);
        let numbers =
            [cell, end, reply.map_or(0, |it| it + 1), has_missed.into()].map(|it| it as u64);
        let words = numbers.into_iter().chain(key.into_iter().flat_map(|set| set.0));
        self.draft.note(&[self.kind_of_choices].into_iter().chain(words).collect::<Vec<_>>());
    }

    fn key(&self, state: &State<C, W>) -> Key<C> {
        Address::of(state, self.board, false).key
    }
}

pub(super) fn replace(choices: &mut Vec<Choice>, choice: Choice) {
    choices.retain(|other| other.cell != choice.cell);
    choices.push(choice);
}

/// The `N` sets in `words`, if they are as many.
fn sets<const C: usize, const N: usize>(words: &[u64]) -> Option<[Bits<C>; N]> {
    let sets: [[u64; C]; N] = words.as_chunks().0.try_into().ok()?;
    Some(sets.map(Bits))
}
