//! Positions to test a program on.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rustc_hash::FxHashSet;

use super::rng_of;
use crate::{Game, Position, Record, Rules};

/// One game for each position that can arise, by their number of stones; `None` for over `most`.
/// Without `mirrors`, one position stands for all its images.
pub fn all_positions(rules: Rules, mirrors: bool, most: usize) -> Option<Vec<Record>> {
    let image = |position: Position| if mirrors { position } else { position.canonical().0 };
    let (mut records, mut begun) = (vec![Record::new(rules)], 0);
    while begun < records.len() {
        let (layer, mut seen) = (begun..records.len(), FxHashSet::default());
        begun = layer.end;
        for index in layer {
            let position = *records[index].position();
            for cell in position.moves().filter(|&cell| seen.insert(image(position.after(cell)))) {
                let mut next = records[index].clone();
                next.play(cell).expect("the move is one of the legal ones");
                records.push(next);
            }
            if records.len() > most {
                return None;
            }
        }
    }
    Some(records)
}

/// Games of random moves that go on as long as they can without an end.
/// In half of them threats are blocked, which leaves fewer wins on the board.
pub fn endgames(rules: Rules, seed: u64) -> impl Iterator<Item = Record> {
    (0..).map(move |number| {
        let (mut record, mut rng) = (Record::new(rules), rng_of(seed, number));
        let blocks: bool = rng.random();
        loop {
            let position = *record.position();
            let goes_on = |&cell: &_| !position.after(cell).is_over();
            let threats = position.winning_moves(!position.to_move()).take_while(|_| blocks);
            let block = threats.filter(goes_on).choose(&mut rng);
            match block.or_else(|| position.moves().filter(goes_on).choose(&mut rng)) {
                Some(cell) => record.play(cell).expect("the move is one of the legal ones"),
                None => return record,
            }
        }
    })
}
