//! Elo ratings from the results of all against all, by the model of Bradley and Terry.

use crate::player::{CONFIDENCE, ELO_PER_LOGIT, Wdl};

/// The fit ends when no rating moves by more, in logits.
const SETTLED: f64 = 1e-5;
const MOST_ROUNDS: usize = 2000;

/// For each of so many `players` its rating, around a mean of 0, and half the width of its 95%
/// interval. The results are those of the first of two players.
pub(super) fn ratings(players: usize, results: &[([usize; 2], Wdl)]) -> Vec<(f64, f64)> {
    // For each player: an opponent, the games against it, and the points from those.
    let mut met = vec![Vec::new(); players];
    // One more draw for each player, spread over all others, keeps a clean sweep finite.
    let more = 1.0 / (players.max(2) - 1) as f64;
    for &([a, b], wdl) in results {
        let games = wdl.games() as f64 + more;
        let points = wdl.wins as f64 + (wdl.draws as f64 + more) / 2.0;
        met[a].push((b, games, points));
        met[b].push((a, games, games - points));
    }
    let mut logits = vec![0.0; players];
    // The slope of the log-likelihood for one player, and the information in its games.
    let slopes = |player: usize, logits: &[f64]| {
        met[player].iter().fold(
            (0.0, f64::MIN_POSITIVE),
            |(slope, information), &(other, games, points)| {
                let expected = 1.0 / (1.0 + (logits[other] - logits[player]).exp());
                (
                    slope + points - games * expected,
                    information + games * expected * (1.0 - expected),
                )
            },
        )
    };
    for _ in 0..MOST_ROUNDS {
        let mut largest: f64 = 0.0;
        for player in 0..players {
            let (slope, information) = slopes(player, &logits);
            let step = (slope / information).clamp(-1.0, 1.0);
            logits[player] += step;
            largest = largest.max(step.abs());
        }
        if largest < SETTLED {
            break;
        }
    }
    let mean = logits.iter().sum::<f64>() / players as f64;
    // The mean moves with each player, which takes a part off the distance from it.
    let part = 1.0 - 1.0 / players as f64;
    let error = |player| CONFIDENCE * part / slopes(player, &logits).1.sqrt();
    (0..players)
        .map(|it| (ELO_PER_LOGIT * (logits[it] - mean), ELO_PER_LOGIT * error(it)))
        .collect()
}

#[test]
fn two_players_share_the_lead_of_their_match_and_a_sweep_is_finite() {
    let results = Wdl { wins: 2400, draws: 0, losses: 1600 };
    let [(a, error), (b, _)] = ratings(2, &[([0, 1], results)])[..] else { unreachable!() };
    assert!((a - b - results.elo().unwrap()).abs() < 0.1 && (a + b).abs() < 1e-6);
    assert!((2.0 * error - results.elo_error().unwrap()).abs() < 0.1);
    let sweep = Wdl { wins: 10, draws: 0, losses: 0 };
    let ladder = ratings(3, &[([0, 1], sweep), ([0, 2], sweep), ([1, 2], sweep)]);
    assert!(ladder[0].0 > 300.0 && ladder[0].0 < 1000.0 && ladder[1].0.abs() < 1.0, "{ladder:?}");
}
