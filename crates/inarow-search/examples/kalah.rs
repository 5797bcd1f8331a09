//! Kalah: a move may give its player another turn, and the game ends with a margin.

use inarow_search::{Game, Keyed, Limits, Outcome, Search, check_keyed};

/// Each player has `PITS` pits and a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kalah<const PITS: usize> {
    /// The seeds in each player's pits, in the direction of sowing.
    pub pits: [[u8; PITS]; 2],
    /// The seeds that each player has won.
    pub stores: [u8; 2],
    /// Whose turn it is.
    pub player: usize,
}

impl<const PITS: usize> Kalah<PITS> {
    /// The start, with so many seeds in each pit.
    pub fn new(seeds: u8) -> Self {
        Self { pits: [[seeds; PITS]; 2], stores: [0; 2], player: 0 }
    }

    /// By how many seeds the side to move leads if each player takes what is on their side.
    pub fn lead(&self) -> i32 {
        let seeds = |player: usize| self.stores[player] + self.pits[player].iter().sum::<u8>();
        i32::from(seeds(self.player)) - i32::from(seeds(1 - self.player))
    }
}

impl<const PITS: usize> Game for Kalah<PITS> {
    /// The pit to sow from.
    type Move = usize;

    fn outcome(&self) -> Option<Outcome> {
        let by_lead = [Outcome::Loss, Outcome::Draw, Outcome::Win];
        self.pits.contains(&[0; PITS]).then(|| by_lead[(self.lead().signum() + 1) as usize])
    }

    fn margin(&self) -> Option<u32> {
        Some(self.lead().unsigned_abs())
    }

    fn mover(&self) -> Option<usize> {
        Some(self.player)
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        (0..PITS).filter(|&pit| self.pits[self.player][pit] > 0)
    }

    fn play(&mut self, pit: usize) {
        let (own, other) = (self.player, 1 - self.player);
        // The way round: the own pits, the own store at `PITS`, and the opponent's pits.
        let mut place = pit;
        for _ in 0..std::mem::take(&mut self.pits[own][pit]) {
            place = (place + 1) % (2 * PITS + 1);
            match place.checked_sub(PITS) {
                None => self.pits[own][place] += 1,
                Some(0) => self.stores[own] += 1,
                Some(beyond) => self.pits[other][beyond - 1] += 1,
            }
        }
        // A last seed in an empty pit of one's own captures those opposite.
        if place < PITS && self.pits[own][place] == 1 && self.pits[other][PITS - 1 - place] > 0 {
            self.pits[own][place] = 0;
            self.stores[own] += 1 + std::mem::take(&mut self.pits[other][PITS - 1 - place]);
        }
        // A last seed in the store gives another turn.
        if place != PITS {
            self.player = other;
        }
    }
}

impl<const PITS: usize> Keyed for Kalah<PITS> {
    type Key = Self;

    fn key(&self) -> Self {
        *self
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    check_keyed(&Kalah::<6>::new(4), |game| game.player)?;

    let small = Search::new(Kalah::lead).table(&Kalah::<4>::new(2));
    println!("4 pits of 2 seeds: {} by the pits {:?}", small.score, small.line);

    let mut search = Search::new(Kalah::lead).with_limits(Limits::none().with_depth(10));
    let usual = search.deepening(&Kalah::<6>::new(4));
    println!("6 pits of 4 seeds: {} by the pits {:?}", usual.score, usual.line);
    Ok(())
}
