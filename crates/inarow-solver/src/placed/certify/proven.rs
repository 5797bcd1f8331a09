//! The positions whose strategy is written, shared among threads and kept for a later run.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::super::bits::Bits;
use super::super::board::{Board, image};
use super::super::entry::{Address, Key, SYMMETRIC_STONES};
use super::super::state::State;
use super::super::zone::{RINGS, Zone};
use crate::Cell;
use crate::certificate::{Draft, Link};

/// A proof of fewer nodes is as quickly made again as remembered.
const NODES_TO_REMEMBER: u64 = 16;
/// A proof of fewer nodes is not worth a line in the journal.
const NODES_TO_NOTE: u64 = 1 << 14;
/// The kinds of notes in the journal.
const PROOF: u64 = 10;
const CHOICE: u64 = 11;

/// A part of the strategy, and its zone.
#[derive(Clone)]
pub(super) struct Proof<const C: usize> {
    pub(super) body: Body,
    pub(super) zone: Zone<C>,
}

#[derive(Clone)]
pub(super) enum Body {
    /// Kept from the draft for now, since the move before may belong to the run.
    Fours(Vec<Cell>),
    Stored(Link),
}

/// By the key of a position and by whether we are to move: its entry and its zone.
type Proofs<const C: usize> = FxHashMap<(Key<C>, bool), (u32, Zone<C>)>;

pub(super) struct Proven<'a, const C: usize, const W: usize> {
    board: &'a Board<C, W>,
    draft: &'a Draft,
    proofs: Mutex<Proofs<C>>,
    /// The moves that cost an earlier run much to find.
    choices: FxHashMap<Key<C>, usize>,
}

impl<'a, const C: usize, const W: usize> Proven<'a, C, W> {
    /// What the notes of `draft` hold.
    pub(super) fn new(board: &'a Board<C, W>, draft: &'a Draft) -> Self {
        let proof = |note: &[u64]| {
            let ([we_move, entry], words) = note.split_first_chunk()?;
            let (key, rings) = words.split_at_checked(2 * C)?;
            Some(((sets(key)?, *we_move == 1), (*entry as u32, Zone(sets::<C, RINGS>(rings)?))))
        };
        let choice = |note: &[u64]| Some((sets(note.get(1..)?)?, note[0] as usize));
        let proofs = Mutex::new(draft.notes(PROOF).filter_map(proof).collect());
        Self { board, draft, proofs, choices: draft.notes(CHOICE).filter_map(choice).collect() }
    }

    /// The proof of the position, or of an image of it.
    pub(super) fn recall(&self, state: &State<C, W>, we_move: bool) -> Option<Proof<C>> {
        let (key, proofs) = (self.key(state), self.proofs());
        let proof =
            |entry, symmetry, zone| Proof { body: Body::Stored(Link { entry, symmetry }), zone };
        if let Some(&(entry, zone)) = proofs.get(&(key, we_move)) {
            return Some(proof(entry, 0, zone));
        }
        let is_early = (state.mover.stones | state.waiter.stones).len() <= SYMMETRIC_STONES;
        self.board.turns.iter().zip(1..).filter(|_| is_early).find_map(|(turn, symmetry)| {
            let &(entry, zone) = proofs.get(&(key.map(|set| image(&set, &turn.there)), we_move))?;
            Some(proof(entry, symmetry, Zone(zone.0.map(|ring| image(&ring, &turn.back)))))
        })
    }

    /// Keeps a `proof` that took so many `nodes`.
    pub(super) fn remember(
        &self,
        state: &State<C, W>,
        we_move: bool,
        proof: &Proof<C>,
        nodes: u64,
    ) {
        let Body::Stored(Link { entry, .. }) = proof.body else { return };
        let key = self.key(state);
        if nodes >= NODES_TO_REMEMBER {
            self.proofs().insert((key, we_move), (entry, proof.zone));
        }
        if nodes >= NODES_TO_NOTE {
            let words = key.iter().chain(&proof.zone.0).flat_map(|set| set.0);
            self.draft.note(
                &[PROOF, we_move.into(), entry.into()].into_iter().chain(words).collect::<Vec<_>>(),
            );
        }
    }

    pub(super) fn choice(&self, state: &State<C, W>) -> Option<usize> {
        self.choices.get(&self.key(state)).copied()
    }

    /// Keeps our move on `cell`, which took so many `nodes` to find.
    pub(super) fn keep_choice(&self, state: &State<C, W>, cell: usize, nodes: u64) {
        if nodes >= NODES_TO_NOTE {
            let words = self.key(state).into_iter().flat_map(|set| set.0);
            self.draft.note(&[CHOICE, cell as u64].into_iter().chain(words).collect::<Vec<_>>());
        }
    }

    fn key(&self, state: &State<C, W>) -> Key<C> {
        Address::of(state, self.board, false).key
    }

    fn proofs(&self) -> MutexGuard<'_, Proofs<C>> {
        self.proofs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The `N` sets in `words`, if they are as many.
fn sets<const C: usize, const N: usize>(words: &[u64]) -> Option<[Bits<C>; N]> {
    let sets: [[u64; C]; N] = words.as_chunks().0.try_into().ok()?;
    Some(sets.map(Bits))
}
