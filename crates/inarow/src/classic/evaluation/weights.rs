//! The points that an evaluation gives for each of its terms.

use std::fmt::{self, Display};
use std::str::FromStr;

use inarow_search::Score;
use inarow_words::{Say, Voice};
use serde::Serialize;

use super::Evaluation;
use super::feature::Feature;
use crate::Rules;

/// Each weight with its default: those of the windows, then one for each further [`Feature`].
const TERMS: [(&str, i32); 13] = [
    ("windows", 1),
    ("windows1", 1),
    ("windows2", 4),
    ("windows3", 9),
    ("windows4", 16),
    ("crossings", 2),
    ("forks", 20),
    ("threats", 10),
    ("timely_threats", 40),
    ("stacked_threats", 80),
    ("winning_fork", 2000),
    ("double_threat", 4000),
    ("winning_move", 8000),
];
/// The most stones for which a window has a weight of its own.
const STONES: usize = 4;
const LARGEST: i32 = 100_000;

/// The points for each term of an [`Evaluation`], written as in `threats=20,forks=5`.
///
/// `windows1` to `windows4` are for a window with so many stones; one with more is worth their
/// square. `windows` multiplies all of those. The others are named after a [`Feature`].
///
/// ```
/// use inarow::classic::Weights;
///
/// let weights: Weights = "Threats = 20; forks = 5".parse()?;
/// assert_eq!(weights.to_string(), "forks=5,threats=20");
/// # Ok::<(), inarow::classic::WeightsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weights([i32; TERMS.len()]);

/// Why a text gives no weights.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the catalogue says what each kind and field means")]
pub enum WeightsError {
    WeightName { name: String, known: Vec<&'static str> },
    WeightValue { name: &'static str, value: String, most: i32 },
    WeightTwice { name: &'static str },
    WeightUnused { name: &'static str, eval: &'static str },
    WeightAbsent { name: &'static str },
}

impl Weights {
    /// The weights that the evaluations have unless they are given others.
    pub const DEFAULT: Self = {
        let (mut weights, mut index) = ([0; TERMS.len()], 0);
        while index < TERMS.len() {
            weights[index] = TERMS[index].1;
            index += 1;
        }
        Self(weights)
    };

    /// The name and the value of each weight that `evaluation` uses.
    pub fn of(&self, evaluation: Evaluation) -> impl Iterator<Item = (&'static str, i32)> {
        let used = match evaluation {
            Evaluation::None => 0,
            Evaluation::Lines => 1 + STONES,
            Evaluation::Checkpoints => TERMS.len(),
        };
        TERMS.map(|(name, _)| name).into_iter().zip(self.0).take(used)
    }

    /// Makes sure that no change is without effect.
    ///
    /// # Errors
    /// If a weight is changed that `evaluation` does not use.
    pub fn check(&self, evaluation: Evaluation) -> Result<(), WeightsError> {
        let mut unused = TERMS.into_iter().zip(self.0).skip(self.of(evaluation).count());
        let changed = unused.find(|&((_, usual), weight)| weight != usual);
        let Some(((name, _), _)) = changed else { return Ok(()) };
        Err(WeightsError::WeightUnused { name, eval: evaluation.name() })
    }

    /// Fails if a weight is changed whose term cannot occur in the game with these `rules`.
    pub(crate) fn check_game(&self, rules: Rules) -> Result<(), WeightsError> {
        // A full window has won, and is no longer evaluated.
        let full_windows = rules.win()..=STONES;
        let by_gravity = [Feature::TimelyThreats, Feature::StackedThreats];
        let by_gravity = by_gravity.into_iter().filter(|_| !rules.gravity());
        let mut absent = full_windows.chain(by_gravity.map(|feature| STONES + feature as usize));
        let changed = absent.find(|&index| self.0[index] != TERMS[index].1);
        changed.map_or(Ok(()), |index| Err(WeightsError::WeightAbsent { name: TERMS[index].0 }))
    }

    /// Whether a weight is called `name`.
    pub(crate) fn has(name: &str) -> bool {
        index_of(name).is_some()
    }

    #[inline]
    pub(super) fn of_window(&self, stones: usize) -> i64 {
        let each = if stones <= STONES { self.0[stones] } else { (stones * stones) as i32 };
        i64::from(self.0[0]) * i64::from(each)
    }

    /// The worth of so many `cells` with `feature`. What all but decides the game counts once.
    #[inline]
    pub(super) fn of_feature(&self, feature: Feature, cells: u32) -> i64 {
        let times = if feature >= Feature::WinningFork { cells.min(1) } else { cells };
        i64::from(self.0[STONES + feature as usize]) * i64::from(times)
    }
}

/// `points`, held between a loss and a win.
#[inline]
pub(super) fn bounded(points: i64) -> i32 {
    points.clamp((-Score::MAX_ESTIMATE).into(), Score::MAX_ESTIMATE.into()) as i32
}

fn index_of(name: &str) -> Option<usize> {
    let name = name.trim().replace([' ', '-'], "_");
    TERMS.iter().position(|(known, _)| known.eq_ignore_ascii_case(&name))
}

impl Default for Weights {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl FromStr for Weights {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Self, WeightsError> {
        let (mut weights, mut given) = (Self::DEFAULT, [false; TERMS.len()]);
        for setting in text.split([',', ';']).filter(|it| !it.trim().is_empty()) {
            let (name, value) = setting.split_once(['=', ':']).unwrap_or((setting, ""));
            let unknown = || WeightsError::WeightName {
                name: name.trim().to_owned(),
                known: TERMS.map(|(name, _)| name).into(),
            };
            let (index, value) = (index_of(name).ok_or_else(unknown)?, value.trim());
            let name = TERMS[index].0;
            let number = value.parse().ok().filter(|it| (-LARGEST..=LARGEST).contains(it));
            weights.0[index] = number.ok_or_else(|| WeightsError::WeightValue {
                name,
                value: value.to_owned(),
                most: LARGEST,
            })?;
            if std::mem::replace(&mut given[index], true) {
                return Err(WeightsError::WeightTwice { name });
            }
        }
        Ok(weights)
    }
}

/// Those that differ from the default.
impl Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changed = TERMS.iter().zip(self.0).filter(|((_, usual), weight)| weight != usual);
        let settings: Vec<_> = changed.map(|((name, _), it)| format!("{name}={it}")).collect();
        f.pad(&settings.join(","))
    }
}

impl Say for WeightsError {
    fn say(&self, voice: Voice) -> String {
        voice.fact("weights", self)
    }
}

inarow_words::error!(WeightsError);
