//! The settings that only some algorithms have.

use strum::{Display, EnumString, VariantArray};

/// When alpha-beta skips the remaining moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Cutoff {
    /// Once alpha reaches beta, as in most books.
    #[default]
    Equal,
    /// Only once alpha is greater than beta, as in Berkeley's course.
    Strict,
}

impl Cutoff {
    /// What stands between α and β at a cut.
    pub(crate) fn sign(self) -> &'static str {
        if self == Self::Strict { ">" } else { "≥" }
    }
}

/// Settings by name, for the algorithms that [take](crate::Algorithm::takes) them. `None` is the default.
///
/// ```
/// let mut tuning = inarow_search::Tuning::default();
/// assert_eq!(tuning.set("playouts", "200"), Some(false));
/// assert_eq!((tuning.playouts, tuning.set("exploration", "-1")), (Some(200), None));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tuning {
    /// When `alphabeta` and `table` cut.
    pub cut: Option<Cutoff>,
    /// The lines that a beam keeps; by default 3.
    pub width: Option<usize>,
    /// The random games of `mcts`: by default as many as a limit on time or nodes allows, else 1,000.
    pub playouts: Option<u64>,
    /// How much `mcts` favours moves that it has seldom tried; by default 1.4.
    pub exploration: Option<f64>,
    /// Chooses those games.
    pub seed: u64,
}

/// [`Tuning::set`] lets no NaN in.
impl Eq for Tuning {}

impl Tuning {
    /// Every setting at its default.
    pub const DEFAULT: Self =
        Self { cut: None, width: None, playouts: None, exploration: None, seed: 0 };
    /// The width of a beam by default.
    pub const WIDTH: usize = 3;
    /// The playouts where nothing else ends them.
    pub const PLAYOUTS: u64 = 1000;
    pub(crate) const EXPLORATION: f64 = 1.4;

    /// Sets `option`, and tells whether it was set before. `None` for a bad name or value.
    pub fn set(&mut self, option: &str, value: &str) -> Option<bool> {
        fn store<T>(slot: &mut Option<T>, value: Option<T>) -> Option<bool> {
            Some(slot.replace(value?).is_some())
        }
        let is_weight = |it: &f64| (0.0..=1e6).contains(it);
        match option {
            "cut" => store(&mut self.cut, value.parse().ok()),
            "width" => store(&mut self.width, value.parse().ok().filter(|&it| it > 0)),
            "playouts" => store(&mut self.playouts, value.parse().ok().filter(|&it| it > 0)),
            "exploration" => store(&mut self.exploration, value.parse().ok().filter(is_weight)),
            _ => None,
        }
    }

    /// The name and value of each option that is set.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let all = [
            ("cut", self.cut.map(|it| it.to_string())),
            ("width", self.width.map(|it| it.to_string())),
            ("playouts", self.playouts.map(|it| it.to_string())),
            ("exploration", self.exploration.map(|it| it.to_string())),
        ];
        all.into_iter().filter_map(|(option, value)| Some((option, value?)))
    }
}
