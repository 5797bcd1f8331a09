//! What a move is called and what it is worth, as parts of sentences in English and German.

use inarow_search::Outcome;

use super::{Grade, Value};
use crate::words::{Say, Voice};
use crate::{Cell, Rules};

/// A move at the start of a sentence: "Column 4" or "h8".
pub(crate) fn subject(cell: Cell, rules: Rules, voice: Voice) -> String {
    let column = if rules.gravity() { voice.pick("Column ", "Spalte ") } else { "" };
    format!("{column}{}", cell.move_name(rules))
}

/// What a move of this `value` does: "wins in 7", "draws", "is estimated at +0.31".
pub(crate) fn predicate(value: Value, voice: Voice) -> String {
    let verdict = value.verdict();
    let length = match (verdict.plies(), verdict.plies_at_most()) {
        (Some(1), _) => voice.pick(" at once", " sofort").to_owned(),
        (Some(plies), _) => format!(" in {plies}"),
        (None, Some(plies)) => format!(" in {} {plies}", voice.pick("at most", "höchstens")),
        (None, None) => String::new(),
    };
    let estimate = value.prospects();
    match verdict.outcome() {
        Some(Outcome::Win) => format!("{}{length}", voice.pick("wins", "gewinnt")),
        Some(Outcome::Loss) => format!("{}{length}", voice.pick("loses", "verliert")),
        Some(Outcome::Draw) => voice.pick("draws", "hält Remis").to_owned(),
        None => voice.pick(
            format!("is estimated at {estimate:+.2}"),
            format!("wird auf {estimate:+.2} geschätzt"),
        ),
    }
}

/// What the best move does, which in a lost position is only to put off the end.
pub(super) fn best_predicate(value: Value, voice: Voice) -> String {
    let does = predicate(value, voice);
    if value.verdict().outcome() == Some(Outcome::Loss) && value.verdict().is_exact() {
        voice.pick(
            format!("holds out longest, but {does}"),
            format!("hält am längsten durch und {does}"),
        )
    } else {
        does
    }
}

/// Only a proof is called a win, a draw or a loss. German has it in the accusative.
pub(super) fn standing(value: Value, voice: Voice) -> &'static str {
    let (english, german) = match (value.verdict().outcome(), value.prospects()) {
        (Some(Outcome::Win), _) => ("a win", "einen Sieg"),
        (Some(Outcome::Draw), _) => ("a draw", "ein Remis"),
        (Some(Outcome::Loss), _) => ("a loss", "eine Niederlage"),
        (None, 0.6..) => ("a strong position", "eine starke Stellung"),
        (None, 0.2..) => ("a good position", "eine gute Stellung"),
        (None, ..=-0.6) => ("a bad position", "eine schlechte Stellung"),
        (None, ..=-0.2) => ("a difficult position", "eine schwierige Stellung"),
        (None, _) => ("an even position", "eine ausgeglichene Stellung"),
    };
    voice.pick(english, german)
}

/// What ends a sentence that is not proven.
pub(super) fn caveat(is_proven: bool, voice: Voice) -> &'static str {
    if is_proven { "" } else { voice.pick(" (estimate)", " (Schätzung)") }
}

/// The label that `Display` gives in English.
impl Say for Value {
    fn say(&self, voice: Voice) -> String {
        let german = match (self.estimate(), self.verdict().outcome()) {
            (Some(estimate), _) => format!("Schätzung {estimate:+.2}"),
            (None, None) => "unbekannt".to_owned(),
            (None, Some(Outcome::Draw)) => "Remis".to_owned(),
            (None, Some(_)) => predicate(*self, voice),
        };
        voice.pick(self.to_string(), german)
    }
}

impl Say for Grade {
    fn say(&self, voice: Voice) -> String {
        let german = match self {
            Self::Best => "bester Zug",
            Self::Good => "gut",
            Self::Inaccuracy => "ungenau",
            Self::Mistake => "Fehler",
            Self::Blunder => "Patzer",
        };
        voice.pick(self.to_string(), german.to_owned())
    }
}
