//! How a player is described: `level3`, `beam:depth=8,width=3`.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

use inarow_search::{Limits, Scoring, Tuning};
use rand::{Rng, RngExt};
use serde::Serialize;

use crate::Rules;
use crate::classic::{Algorithm, Evaluation, Searcher, Weights, WeightsError};
use crate::words::{self, Say, Voice, say};

/// The highest level that moves without a search.
const LAST_WITHOUT_SEARCH: f64 = 2.0;
/// The options of every player that searches.
const LIMITS: [&str; 3] = ["time", "depth", "nodes"];

/// A kind of player with its options, as the manual names it: `random`, `level1` to `level5`,
/// `level2.3`, `best` or a classic search. [`Player`](super::Player) brings it to life.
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
    kind: Kind,
    time: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
    tuning: Tuning,
    eval: Option<Evaluation>,
    scoring: Option<Scoring>,
    weights: Weights,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// In hundredths. Level 0 plays at random, and one between two levels mixes their moves.
    Level(u16),
    Best,
    Classic(Algorithm),
}

/// Why a text describes no player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the catalogue says what each kind and field means")]
pub enum SpecError {
    Name { name: String },
    Program,
    Option { player: String, option: String, known: Vec<&'static str> },
    Repeated { option: String },
    Value { option: String, value: String },
    Weights { cause: WeightsError },
}

impl From<WeightsError> for SpecError {
    fn from(cause: WeightsError) -> Self {
        Self::Weights { cause }
    }
}

impl Say for SpecError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Weights { cause } => cause.say(voice),
            Self::Option { player, option, known } => {
                let (count, weights) = (known.len(), known.contains(&"eval"));
                say!(
                    voice,
                    "player-option",
                    player,
                    option,
                    count,
                    weights,
                    known = known.join(", ")
                )
            }
            Self::Name { name } => {
                say!(voice, "player-name", name, searches = Algorithm::names(|_| true))
            }
            _ => voice.fact("player", self),
        }
    }
}

words::error!(SpecError);

impl PlayerSpec {
    /// The highest level, which is full strength.
    pub const TOP_LEVEL: u8 = 5;
    /// The player who makes any legal move.
    pub const RANDOM: Self = Self::plain(Kind::Level(0));
    /// The strongest player, with no limits of its own.
    pub const BEST: Self = Self::plain(Kind::Best);

    /// The player of a level from 1 to [`TOP_LEVEL`](Self::TOP_LEVEL).
    pub fn level(level: u8) -> Option<Self> {
        (1..=Self::TOP_LEVEL)
            .contains(&level)
            .then_some(Self::plain(Kind::Level(100 * u16::from(level))))
    }

    /// The COMMAND of a `player` of the form `run:COMMAND`, which is no player of the engine.
    pub fn command_of(player: &str) -> Option<&str> {
        let (name, command) = player.split_once(':')?;
        name.trim().eq_ignore_ascii_case("run").then_some(command)
    }

    /// Makes sure that each of its options has an effect in the game with these `rules`.
    ///
    /// # Errors
    /// If it changes the weight of something that cannot occur there.
    pub fn check(&self, rules: Rules) -> Result<(), SpecError> {
        Ok(self.weights.check_game(rules)?)
    }

    const fn plain(kind: Kind) -> Self {
        let (time, depth, nodes, eval, scoring) = (None, None, None, None, None);
        let (tuning, weights) = (Tuning::DEFAULT, Weights::DEFAULT);
        Self { kind, time, depth, nodes, tuning, eval, scoring, weights }
    }

    /// The level of a player on the ladder from `random`, which is 0, to the top.
    pub(crate) fn rung(&self) -> Option<f64> {
        if let Kind::Level(hundredths) = self.kind {
            Some(f64::from(hundredths) / 100.0)
        } else {
            None
        }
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

    /// The whole level that makes the next move, for a player on the ladder.
    pub(super) fn level_of_move(&self, rng: &mut impl Rng) -> Option<u8> {
        let rung = self.rung()?;
        Some(rung as u8 + u8::from(rung.fract() > 0.0 && rng.random_bool(rung.fract())))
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
        let mut searcher = Searcher { weights: self.weights, ..Searcher::new(algorithm) };
        searcher.tuning = self.tuning;
        searcher.evaluation = self.eval.unwrap_or(searcher.evaluation);
        searcher.scoring = self.scoring.unwrap_or(searcher.scoring);
        Some((searcher, self.within(limits)))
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
            "eval" => store(&mut self.eval, value.parse().ok()),
            "scoring" => store(&mut self.scoring, value.parse().ok()),
            _ => self.tuning.set(option, value),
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
    fn named(name: &str) -> Option<Self> {
        let level = name.strip_prefix("level").and_then(|number| number.parse::<f64>().ok());
        match level.filter(|level| (0.0..=PlayerSpec::TOP_LEVEL.into()).contains(level)) {
            Some(level) => Some(Self::Level((level * 100.0).round() as u16)),
            None if name == "random" => Some(Self::Level(0)),
            None if name == "best" => Some(Self::Best),
            None => name.parse().ok().map(Self::Classic),
        }
    }

    fn options(self) -> Vec<&'static str> {
        match self {
            Self::Level(_) => Vec::new(),
            Self::Best => LIMITS.into(),
            Self::Classic(algorithm) => [&LIMITS, algorithm.options()].concat(),
        }
    }
}

impl FromStr for PlayerSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        if Self::command_of(text).is_some() {
            return Err(SpecError::Program);
        }
        let text = text.to_lowercase();
        let (name, options) = text.split_once(':').unwrap_or((&text, ""));
        let kind = Kind::named(name.trim()).ok_or_else(|| SpecError::Name { name: name.into() })?;
        let (mut spec, mut weights) = (Self::plain(kind), Vec::new());
        for setting in options.split(',').filter(|setting| !setting.trim().is_empty()) {
            let (option, value) = setting.split_once('=').unwrap_or((setting, ""));
            let (option, known) = (option.trim(), kind.options());
            if known.contains(&option) {
                spec.set(option, value.trim())?;
            } else if known.contains(&"eval") && Weights::has(option) {
                weights.push(setting);
            } else {
                let (player, option) = (name.into(), option.into());
                return Err(SpecError::Option { player, option, known });
            }
        }
        spec.weights = weights.join(",").parse()?;
        spec.weights.check(spec.eval.unwrap_or_default())?;
        Ok(spec)
    }
}

impl Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.kind {
            Kind::Level(0) => "random".to_owned(),
            Kind::Level(hundredths) => format!("level{}", f64::from(hundredths) / 100.0),
            Kind::Best => "best".to_owned(),
            Kind::Classic(algorithm) => algorithm.to_string(),
        };
        let time = self.time.map(|time| humantime::format_duration(time).to_string());
        let tuning: Vec<_> =
            self.tuning.settings().map(|(name, it)| format!("{name}={it}")).collect();
        let settings = [
            time.map(|time| format!("time={}", time.replace(' ', ""))),
            self.depth.map(|depth| format!("depth={depth}")),
            self.nodes.map(|nodes| format!("nodes={nodes}")),
            Some(tuning.join(",")).filter(|it| !it.is_empty()),
            self.eval.map(|eval| format!("eval={eval}")),
            self.scoring.map(|scoring| format!("scoring={scoring}")),
            (self.weights != Weights::DEFAULT).then(|| self.weights.to_string()),
        ];
        let settings = settings.into_iter().flatten().collect::<Vec<_>>().join(",");
        let colon = if settings.is_empty() { "" } else { ":" };
        f.pad(&format!("{name}{colon}{settings}"))
    }
}
