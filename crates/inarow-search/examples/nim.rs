//! Every search on a game of Nim.

use inarow_search::trace::Labelled;
use inarow_search::{Game, Keyed, NoEvaluation, Outcome, Search};

/// Nim: take any number of matches from one heap. Whoever takes the last match wins.
#[derive(Clone)]
pub struct Nim(pub [u8; 3]);

impl Game for Nim {
    /// The heap, and how many matches to take from it.
    type Move = (usize, u8);

    fn outcome(&self) -> Option<Outcome> {
        (self.0 == [0; 3]).then_some(Outcome::Loss)
    }

    fn moves(&self) -> impl Iterator<Item = Self::Move> {
        (0..3).flat_map(|heap| (1..=self.0[heap]).map(move |take| (heap, take)))
    }

    fn play(&mut self, (heap, take): Self::Move) {
        self.0[heap] -= take;
    }
}

impl Keyed for Nim {
    type Key = [u8; 3];

    /// The order of the heaps makes no difference.
    fn key(&self) -> [u8; 3] {
        let mut heaps = self.0;
        heaps.sort_unstable();
        heaps
    }
}

impl Labelled for Nim {
    fn label(&self) -> String {
        format!("{:?}", self.0)
    }

    fn move_label(&self, (heap, take): Self::Move) -> String {
        format!("{}-{take}", ["a", "b", "c"][heap])
    }
}

fn main() {
    let nim = Nim([3, 4, 5]);
    let mut search = Search::new(NoEvaluation);
    for (name, report) in [
        ("minimax", search.minimax(&nim)),
        ("alphabeta", search.alphabeta(&nim)),
        ("table", search.table(&nim)),
        ("deepening", search.deepening(&nim)),
        ("beam", search.beam(&nim, 3)),
        ("mcts", search.mcts(&nim)),
    ] {
        println!(
            "{name}: {:?} after {} nodes, proven: {:?}",
            report.best, report.nodes, report.outcome
        );
    }
    // `trace.svg()` and `trace.dot()` are pictures of the same tree.
    let trace = search.trace(100, |search| search.alphabeta(&Nim([0, 1, 2])));
    println!("\n{trace}");
}
