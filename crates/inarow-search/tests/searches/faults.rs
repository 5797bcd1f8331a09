//! Games with the usual mistakes, for the checker and for the searches.

use inarow_search::{
    Algorithm, FaultKind, Game, Keyed, NoEvaluation, Outcome, Search, check, check_keyed,
};

use crate::kalah::Kalah;
use crate::nim::Nim;

/// Take one to three matches, and the last one wins; but with one fault.
#[derive(Clone)]
struct Faulty {
    fault: FaultKind,
    left: u32,
    player: usize,
}

impl Game for Faulty {
    type Move = u32;

    fn outcome(&self) -> Option<Outcome> {
        let for_first = self.fault == FaultKind::FixedView && self.player == 1;
        let is_over = self.left == 0 && self.fault != FaultKind::NoMoves;
        is_over.then_some(if for_first { Outcome::Win } else { Outcome::Loss })
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        (1..=self.left.min(3)).chain((self.fault == FaultKind::RepeatedMove).then_some(1))
    }

    fn play(&mut self, take: u32) {
        self.left -= if self.fault == FaultKind::Endless { 0 } else { take };
        self.player ^= usize::from(self.fault != FaultKind::HiddenTurn || take != 2);
    }

    fn margin(&self) -> Option<u32> {
        (self.fault == FaultKind::Margin && self.player == 1).then_some(1)
    }

    fn mover(&self) -> Option<usize> {
        (self.fault == FaultKind::Mover).then_some(self.player + 1)
    }
}

impl Keyed for Faulty {
    type Key = (u32, usize);

    fn key(&self) -> Self::Key {
        (if self.fault == FaultKind::Key { self.left / 2 } else { self.left }, self.player)
    }
}

fn faulty(fault: FaultKind) -> Faulty {
    Faulty { fault, left: 10, player: 0 }
}

#[test]
fn the_checker_names_each_fault_and_passes_sound_games() {
    use FaultKind::*;
    for fault in [NoMoves, RepeatedMove, Endless, Mover, HiddenTurn, Margin, FixedView, Key] {
        let found = check_keyed(&faulty(fault), |game| game.player).unwrap_err();
        assert_eq!(found.kind, fault);
        assert!(found.to_string().contains(if fault == Endless { "depth limit" } else { "`" }));
    }
    assert_eq!(check(&Nim([3, 4, 5]), |_| ()), Ok(()));
    assert_eq!(check_keyed(&Nim([3, 4, 5]), |_| ()), Ok(()));
    assert_eq!(check_keyed(&Kalah::<6>::new(4), |game| game.player), Ok(()));
}

#[test]
fn no_search_invents_a_result_where_an_unfinished_game_has_no_moves() {
    for (&algorithm, left) in Algorithm::ALL.iter().flat_map(|it| [(it, 0), (it, 1), (it, 2)]) {
        let game = Faulty { left, ..faulty(FaultKind::NoMoves) };
        let failure = std::panic::catch_unwind(|| Search::new(NoEvaluation).run(algorithm, &game));
        let message = *failure.unwrap_err().downcast::<String>().unwrap();
        assert!(message.contains("not over but has no moves"), "{algorithm}: {message}");
    }
}
