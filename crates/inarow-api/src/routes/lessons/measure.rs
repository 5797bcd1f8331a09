//! One algorithm at one depth on a sample, and the statistics of that.

use inarow::classic::{Algorithm, Trial};
use serde::Serialize;

use crate::figures::{Z, wilson};

/// One algorithm at one depth.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Measure {
    pub(super) algorithm: &'static str,
    pub(super) depth: u32,
    /// What `mcts` is given in place of that depth.
    pub(super) playouts: Option<u64>,
    /// The mean for one position.
    pub(super) nodes: f64,
    /// How often it picks the quickest win, a draw, or the slowest loss.
    pub(super) perfect: Share,
    /// How often its move keeps the outcome.
    pub(super) keeps: Share,
    /// With other weights or an own evaluation: `perfect`, less that of the default on the same positions.
    pub(super) gain: Option<Share>,
}

/// A mean over a sample, in percent.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Share {
    pub(super) percent: f64,
    /// The ends of its 95% interval.
    pub(super) low: f64,
    pub(super) high: f64,
    /// 1.96 standard errors, but no more than there is room for on either side.
    pub(super) error: f64,
}

impl Measure {
    /// The measure of `trials`, beside those of the `usual` evaluation if it is another.
    pub(super) fn of(
        algorithm: Algorithm,
        depth: u32,
        trials: &[Trial],
        usual: Option<&[Trial]>,
    ) -> Self {
        let all = trials.len() as f64;
        let count = |holds: fn(&Trial) -> bool| trials.iter().filter(|it| holds(it)).count() as f64;
        let ahead = |one: &[Trial], other: &[Trial]| {
            one.iter().zip(other).filter(|(one, other)| one.is_perfect && !other.is_perfect).count()
                as f64
        };
        Self {
            algorithm: algorithm.name(),
            depth,
            playouts: None,
            nodes: tenths(trials.iter().map(|it| it.nodes as f64).sum::<f64>() / all),
            perfect: Share::proportion(count(|it| it.is_perfect), all),
            keeps: Share::proportion(count(|it| it.keeps), all),
            gain: usual
                .map(|usual| Share::difference(ahead(trials, usual), ahead(usual, trials), all)),
        }
    }
}

impl Share {
    /// With Wilson's interval.
    fn proportion(hits: f64, all: f64) -> Self {
        let (mean, [low, high]) = (hits / all, wilson(hits, all));
        let error = Z * (mean * (1.0 - mean) / (all - 1.0)).sqrt();
        Self::new(mean, error, ((low + high) / 2.0, (high - low) / 2.0), 0.0)
    }

    /// Of paired trials, with the interval of Agresti and Min: half a trial is added to each of
    /// the four kinds of pair.
    fn difference(gained: f64, lost: f64, all: f64) -> Self {
        let (lead, widened) = (gained - lost, all + 2.0);
        let spread = Z * (gained + lost + 1.0 - lead * lead / widened).sqrt() / widened;
        let error = Z * ((gained + lost - lead * lead / all) / (all - 1.0) / all).sqrt();
        Self::new(lead / all, error, (lead / widened, spread), -100.0)
    }

    fn new(mean: f64, error: f64, (centre, spread): (f64, f64), least: f64) -> Self {
        let [percent, low, high] = [mean, centre - spread, centre + spread]
            .map(|it| tenths((100.0 * it).clamp(least, 100.0)));
        let error = tenths((100.0 * error).min(100.0 - percent).min(percent - least));
        Self { percent, low, high, error }
    }
}

fn tenths(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (10.0 * number).round() / 10.0 + 0.0
}

#[test]
fn intervals_hold_their_mean_and_stay_within_their_range() {
    let ends = |it: Share| [it.low, it.percent, it.high];
    assert_eq!(ends(Share::proportion(10.0, 10.0)), [72.2, 100.0, 100.0]);
    assert_eq!(ends(Share::proportion(50.0, 100.0)), [40.4, 50.0, 59.6]);
    assert_eq!(ends(Share::difference(0.0, 0.0, 18.0)), [-9.8, 0.0, 9.8]);
    for (all, hits) in (2..40).flat_map(|all| (0..=all).map(move |hits| (all, hits))) {
        let [all, hits] = [all, hits].map(f64::from);
        let gains = [0.0, all - hits].map(|lost| (Share::difference(hits, lost, all), -100.0));
        for (it, least) in [(Share::proportion(hits, all), 0.0), gains[0], gains[1]] {
            assert!([least, it.low, it.percent, it.high, 100.0].is_sorted(), "{it:?}");
            assert!(
                it.percent + it.error < 100.001 && it.percent - it.error > least - 0.001,
                "{it:?}"
            );
        }
    }
}
