//! How a player is described: `level3`, `beam:depth=8,width=3`.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

use inarow_search::{Limits, Scoring};
use rand::{Rng, RngExt};
use serde::Serialize;

use crate::classic::{Algorithm, Evaluation, Searcher, Weights, WeightsError};
use crate::words::{self, Say, Voice};

/// The highest level that moves without a search.
const LAST_WITHOUT_SEARCH: f64 = 2.0;

/// A kind of player with its options. [`Player`](super::Player) brings it to life.
///
/// | Text | Player |
/// |---|---|
/// | `random` | any legal move |
/// | `level1` to `level5` | from a beginner to full strength |
/// | `level2.3` | between two levels: 3 moves in 10 are those of `level3`; `level0` is `random` |
/// | `best` | the solver where it finishes, else the strongest search; takes `time`, `depth`, `nodes` |
/// | `minimax`, `alphabeta`, `table`, `deepening` | a classic search; also takes `eval`, `scoring`, and [`Weights`] by their names |
/// | `beam` | the narrow search; also takes `width` |
///
/// ```
/// use inarow::player::PlayerSpec;
///
/// let spec: PlayerSpec = "Beam: width=3, depth=8".parse()?;
/// assert_eq!(spec.to_string(), "beam:depth=8,width=3");
/// assert_eq!("level2".parse().ok(), PlayerSpec::level(2));
/// # Ok::<(), inarow::player::SpecError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerSpec {
    pub(super) kind: Kind,
    /// Between two levels: the moves in a hundred that the higher one makes.
    percent: u8,
    time: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
    width: Option<usize>,
    eval: Option<Evaluation>,
    scoring: Option<Scoring>,
    weights: Weights,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Random,
    Level(u8),
    Best,
    Classic(Algorithm),
}

/// Why a text describes no player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the catalogue says what each kind and field means")]
pub enum SpecError {
    Name {
        name: String,
    },
    NoOptions {
        player: String,
        option: String,
    },
    Option {
        player: String,
        option: String,
        known: &'static [&'static str],
        has_weights: bool,
    },
    Repeated {
        option: String,
    },
    Value {
        option: String,
        value: String,
    },
    #[serde(untagged)]
    Weights(WeightsError),
}

impl Say for SpecError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Weights(cause) => cause.say(voice),
            _ => voice.fact("player", self),
        }
    }
}

words::error!(SpecError);

impl PlayerSpec {
    /// The highest level, which is full strength.
    pub const TOP_LEVEL: u8 = 5;
    /// The player who makes any legal move.
    pub const RANDOM: Self = Self::plain(Kind::Random);
    /// The strongest player, with no limits of its own.
    pub const BEST: Self = Self::plain(Kind::Best);

    /// The player of a level from 1 to [`TOP_LEVEL`](Self::TOP_LEVEL).
    pub fn level(level: u8) -> Option<Self> {
        (1..=Self::TOP_LEVEL).contains(&level).then_some(Self::plain(Kind::Level(level)))
    }

    const fn plain(kind: Kind) -> Self {
        Self {
            kind,
            percent: 0,
            time: None,
            depth: None,
            nodes: None,
            width: None,
            eval: None,
            scoring: None,
            weights: Weights::DEFAULT,
        }
    }

    /// The player of a name such as `level2.5`, to the nearest hundredth.
    fn between_levels(name: &str) -> Option<Self> {
        let level: f64 = name.strip_prefix("level")?.parse().ok()?;
        let hundredths = (level * 100.0).round() as u16;
        let whole = Self::level((hundredths / 100) as u8).unwrap_or(Self::RANDOM);
        let is_level = (0.0..=Self::TOP_LEVEL.into()).contains(&level);
        is_level.then_some(Self { percent: (hundredths % 100) as u8, ..whole })
    }

    /// The level of a player on the ladder from `random`, which is 0, to the top.
    pub(crate) fn rung(&self) -> Option<f64> {
        let whole = match self.kind {
            Kind::Random => 0,
            Kind::Level(level) => level,
            _ => return None,
        };
        Some(f64::from(u16::from(whole) * 100 + u16::from(self.percent)) / 100.0)
    }

    /// Whether it lies on that ladder, below full strength.
    pub(super) fn is_weak_level(&self) -> bool {
        self.rung().is_some_and(|rung| rung < f64::from(Self::TOP_LEVEL))
    }

    /// Whether any of its moves takes a search, and so heeds limits.
    pub fn searches(&self) -> bool {
        self.rung().is_none_or(|rung| rung > LAST_WITHOUT_SEARCH)
    }

    /// Whether any of its moves asks the solver and its book.
    pub fn uses_solver(&self) -> bool {
        self.kind == Kind::Best || self.rung() > Some(f64::from(Self::TOP_LEVEL - 1))
    }

    /// Who makes the next move.
    pub(super) fn kind_of_move(&self, rng: &mut impl Rng) -> Kind {
        match self.rung() {
            Some(rung) if self.percent > 0 && rng.random_bool(rung.fract()) => {
                Kind::Level(rung as u8 + 1)
            }
            _ => self.kind,
        }
    }

    /// The caller's `limits` together with the player's own: the tighter of each.
    pub(super) fn within(&self, limits: &Limits) -> Limits {
        let mut own = Limits::none();
        (own.time, own.depth, own.nodes) = (self.time, self.depth, self.nodes);
        tighter(limits, &own)
    }

    /// The search of a classic player, and `limits` together with its own.
    #[doc(hidden)]
    pub fn classic(&self, limits: &Limits) -> Option<(Searcher<'static>, Limits)> {
        let Kind::Classic(algorithm) = self.kind else { return None };
        Some((self.searcher(algorithm), self.within(limits)))
    }

    /// A classic `algorithm` with this player's options.
    pub(super) fn searcher(&self, algorithm: Algorithm) -> Searcher<'static> {
        let usual = Searcher::new(algorithm);
        Searcher {
            width: self.width.unwrap_or(usual.width),
            evaluation: self.eval.unwrap_or(usual.evaluation),
            scoring: self.scoring.unwrap_or(usual.scoring),
            weights: self.weights,
            ..usual
        }
    }

    fn set(&mut self, option: &str, value: &str) -> Result<(), SpecError> {
        fn count<T: FromStr + Default + PartialEq>(text: &str) -> Option<T> {
            text.parse().ok().filter(|number| *number != T::default())
        }
        /// `None` for a bad value, else whether the option was set before.
        fn store<T>(slot: &mut Option<T>, value: Option<T>) -> Option<bool> {
            Some(slot.replace(value?).is_some())
        }
        let stored = match option {
            "time" => {
                let time = humantime::parse_duration(value).ok().filter(|time| !time.is_zero());
                store(&mut self.time, time)
            }
            "depth" => store(&mut self.depth, count(value)),
            "nodes" => store(&mut self.nodes, count(value)),
            "width" => store(&mut self.width, count(value)),
            "eval" => store(&mut self.eval, value.parse().ok()),
            _ => store(&mut self.scoring, value.parse().ok()),
        };
        match stored {
            Some(false) => Ok(()),
            Some(true) => Err(SpecError::Repeated { option: option.into() }),
            None => Err(SpecError::Value { option: option.into(), value: value.into() }),
        }
    }
}

/// The caller's `limits`, lowered to a player's `own` where those are tighter.
pub(super) fn tighter(limits: &Limits, own: &Limits) -> Limits {
    fn least<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
        one.into_iter().chain(other).min()
    }
    let mut limits = limits.clone();
    limits.time = least(limits.time, own.time);
    limits.depth = least(limits.depth, own.depth);
    limits.nodes = least(limits.nodes, own.nodes);
    limits
}

impl Kind {
    fn options(self) -> &'static [&'static str] {
        match self {
            Self::Random | Self::Level(_) => &[],
            Self::Best => &["time", "depth", "nodes"],
            Self::Classic(Algorithm::Beam) => {
                &["time", "depth", "nodes", "width", "eval", "scoring"]
            }
            Self::Classic(_) => &["time", "depth", "nodes", "eval", "scoring"],
        }
    }
}

impl FromStr for PlayerSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let text = text.to_lowercase();
        let (name, options) = text.split_once(':').unwrap_or((&text, ""));
        let name = name.trim();
        let mut spec = [Kind::Random, Kind::Best]
            .into_iter()
            .chain(name.parse().map(Kind::Classic))
            .find(|kind| kind.to_string() == name)
            .map(Self::plain)
            .or_else(|| Self::between_levels(name))
            .ok_or_else(|| SpecError::Name { name: name.to_owned() })?;
        let mut weights = Vec::new();
        for setting in options.split(',').filter(|setting| !setting.trim().is_empty()) {
            let (option, value) = setting.split_once('=').unwrap_or((setting, ""));
            let (option, known) = (option.trim(), spec.kind.options());
            let is_classic = matches!(spec.kind, Kind::Classic(_));
            if is_classic && Weights::has(option) {
                weights.push(setting);
                continue;
            }
            if !known.contains(&option) {
                let (player, option) = (name.into(), option.into());
                return Err(match known {
                    [] => SpecError::NoOptions { player, option },
                    _ => SpecError::Option { player, option, known, has_weights: is_classic },
                });
            }
            spec.set(option, value.trim())?;
        }
        spec.weights = weights.join(",").parse().map_err(SpecError::Weights)?;
        spec.weights.check(spec.eval.unwrap_or_default()).map_err(SpecError::Weights)?;
        Ok(spec)
    }
}

impl Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Level(level) => write!(f, "level{level}"),
            Self::Best => f.write_str("best"),
            Self::Classic(algorithm) => algorithm.fmt(f),
        }
    }
}

impl Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(rung) = self.rung().filter(|_| self.percent > 0) {
            return f.pad(&format!("level{rung}"));
        }
        let time = self.time.map(|time| humantime::format_duration(time).to_string());
        let settings = [
            time.map(|time| format!("time={}", time.replace(' ', ""))),
            self.depth.map(|depth| format!("depth={depth}")),
            self.nodes.map(|nodes| format!("nodes={nodes}")),
            self.width.map(|width| format!("width={width}")),
            self.eval.map(|eval| format!("eval={eval}")),
            self.scoring.map(|scoring| format!("scoring={scoring}")),
            (self.weights != Weights::DEFAULT).then(|| self.weights.to_string()),
        ];
        let settings = settings.into_iter().flatten().collect::<Vec<_>>().join(",");
        let colon = if settings.is_empty() { "" } else { ":" };
        f.pad(&format!("{}{colon}{settings}", self.kind))
    }
}
