//! Extra turns and margins, on Kalah against a minimax that shares no code with the library.

use inarow_search::{Game, Limits, Search};
use proptest::prelude::*;

use crate::kalah::Kalah;
use crate::seeded;

/// By how many seeds player 0 ends ahead.
fn plain_minimax(game: &Kalah<3>) -> i32 {
    if game.outcome().is_some() {
        return if game.player == 0 { game.lead() } else { -game.lead() };
    }
    let values = game.moves().map(|pit| plain_minimax(&game.after(pit)));
    if game.player == 0 { values.max() } else { values.min() }.unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn kalah_has_the_value_of_plain_minimax(pits in [[0..4_u8, 0..3, 0..3], [0..4_u8, 0..3, 0..3]], stores in [0..4_u8, 0..4], player in 0..2_usize, depth in 1..9_u32) {
        let game = Kalah { pits, stores, player };
        let truth = plain_minimax(&game) * if player == 0 { 1 } else { -1 };
        let mut search = Search::new(Kalah::lead);
        for report in [search.minimax(&game), search.alphabeta(&game), search.table(&game), search.deepening(&game)] {
            prop_assert_eq!((report.score.number(), report.outcome.map(|it| it as i32)), (truth, Some(truth.signum())));
            let end = report.line.iter().fold(game, |game, &pit| game.after(pit));
            prop_assert_eq!(plain_minimax(&end), plain_minimax(&game));
        }
        let mut search = search.with_limits(Limits::none().with_depth(depth));
        for report in [search.alphabeta(&game), search.table(&game), search.deepening(&game), search.beam(&game, 2)] {
            prop_assert!(report.outcome.is_none_or(|it| it as i32 == truth.signum()));
            prop_assert!(report.margin.is_none_or(|it| it == truth.unsigned_abs()));
        }
    }
}
