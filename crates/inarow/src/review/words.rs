//! A review in plain English and German.

use inarow_search::{Outcome, Stop};

use super::phrases::{caveat, predicate, standing};
use super::{Grade, MoveReview, Oversight, ProvenWin, Review};
use crate::explain::{list, move_names, side_name};
use crate::words::{Say, Voice};
use crate::{Cell, Rules};

impl Review {
    /// The turning point in plain words, or that there was none. [`Say`] gives it in any language.
    pub fn summary(&self) -> String {
        self.say(Voice::default())
    }
}

impl Say for Review {
    fn say(&self, voice: Voice) -> String {
        let (done, total) = (self.moves.len(), self.total);
        let (english, german) = match self.turning_point() {
            Some(turning_point) => return turning_point.say(voice),
            None if total == 0 => ("there are no moves to review", "es gibt keine Züge zu prüfen"),
            None if self.stop == Some(Stop::Cancelled) || done < total => {
                return voice.pick(
                    format!("no mistake found in the last {done} of {total} moves"),
                    format!("kein Fehler in den letzten {done} von {total} Zügen gefunden"),
                );
            }
            None if self.moves.iter().all(MoveReview::is_proven) => {
                ("no move changed the outcome", "kein Zug hat den Ausgang geändert")
            }
            None => (
                "no move seems to have changed the outcome (estimate)",
                "kein Zug scheint den Ausgang geändert zu haben (Schätzung)",
            ),
        };
        voice.pick(english, german).to_owned()
    }
}

impl Say for MoveReview {
    fn say(&self, voice: Voice) -> String {
        let rules = self.position.rules();
        let column = if rules.gravity() { voice.pick("column ", "Spalte ") } else { "" };
        let (number, name) = (self.number(), self.cell.move_name(rules));
        let advice = self.say_advice(voice).map(|advice| format!("; {advice}")).unwrap_or_default();
        let (effect, caveat) = (self.effect(voice), caveat(self.is_proven(), voice));
        format!("{} {number}, {column}{name}, {effect}{advice}{caveat}", voice.pick("move", "Zug"))
    }
}

impl MoveReview {
    /// A sentence such as "move 9, column 3, turned a win into a draw; 5 wins in 11".
    /// One that rests on an estimate ends in "(estimate)". [`Say`] gives it in any language.
    pub fn describe(&self) -> String {
        self.say(Voice::default())
    }

    /// The better move and what it achieves, such as "5 wins in 11", if there is one.
    pub fn advice(&self) -> Option<String> {
        self.say_advice(Voice::default())
    }

    /// The [`advice`](Self::advice) for any reader.
    pub fn say_advice(&self, voice: Voice) -> Option<String> {
        let name = self.better?.move_name(self.position.rules());
        let verdict = self.before.verdict();
        let does = match (verdict.outcome(), verdict.plies()) {
            (None, _) => voice.pick("looks better", "sieht besser aus").to_owned(),
            (Some(Outcome::Loss), Some(plies)) => {
                voice.pick(format!("holds out for {plies}"), format!("hält {plies} Züge durch"))
            }
            (Some(_), _) => predicate(self.before, voice),
        };
        Some(format!("{name} {does}"))
    }

    /// The line that punishes the move, such as "best play then: 4 4 5", if there is one.
    pub fn describe_line(&self) -> Option<String> {
        self.say_line(Voice::default())
    }

    /// What [`describe_line`](Self::describe_line) says, for any reader.
    pub fn say_line(&self, voice: Voice) -> Option<String> {
        let label = if self.line_is_proven {
            voice.pick("best play then", "bestes Spiel danach")
        } else {
            voice.pick("likely play then", "vermutliches Spiel danach")
        };
        let moves = move_names(&self.line, self.position.rules());
        (!moves.is_empty()).then(|| format!("{label}: {moves}"))
    }

    fn effect(&self, voice: Voice) -> String {
        let (from, to) = (standing(self.before, voice), standing(self.after, voice));
        let is_winning = self.after.verdict().outcome() == Some(Outcome::Win);
        let (english, german) = match (self.grade, self.is_proven()) {
            (Grade::Best, _) if self.after.verdict().plies() == Some(1) => {
                ("won the game", "gewann die Partie")
            }
            (Grade::Best, _) => ("was a best move", "war ein bester Zug"),
            (Grade::Good, true) => ("kept the outcome", "ließ den Ausgang unverändert"),
            (Grade::Good, false) => ("looks good", "sieht gut aus"),
            (Grade::Inaccuracy, true) if is_winning => {
                ("still wins, but more slowly", "gewinnt noch, aber langsamer")
            }
            (Grade::Inaccuracy, true) => {
                ("loses sooner than it had to", "verliert früher als nötig")
            }
            (_, true) => {
                return voice.pick(
                    format!("turned {from} into {to}"),
                    format!("verwandelte {from} in {to}"),
                );
            }
            (_, false) if from == to => ("seems to have lost ground", "verlor wohl an Boden"),
            (_, false) => {
                return voice.pick(
                    format!("seems to have turned {from} into {to}"),
                    format!("verwandelte wohl {from} in {to}"),
                );
            }
        };
        voice.pick(english, german).to_owned()
    }
}

impl Say for Oversight {
    fn say(&self, voice: Voice) -> String {
        let (side, other) = (side_name(self.side, voice), side_name(!self.side, voice));
        let cells = list(&self.cells, voice.pick("or", "oder"));
        if self.is_win {
            voice.pick(
                format!("{side} overlooked a win in one, on {cells}."),
                format!("{side} übersah einen sofortigen Sieg auf {cells}."),
            )
        } else {
            voice.pick(
                format!("{side} overlooked a loss in one: {other}'s threat on {cells}."),
                format!(
                    "{side} übersah die sofortige Niederlage: die Drohung von {other} auf {cells}."
                ),
            )
        }
    }
}

impl Say for ProvenWin {
    fn say(&self, voice: Voice) -> String {
        let (side, number) = (side_name(self.side, voice), self.number);
        if number == 0 {
            voice.pick(
                format!("{side} had a proven win from the start, and never let it go."),
                format!("{side} stand von Anfang an bewiesen auf Gewinn und gab ihn nie her."),
            )
        } else {
            voice.pick(
                format!("{side}'s proven win began after move {number}."),
                format!("Der bewiesene Sieg von {side} begann nach Zug {number}."),
            )
        }
    }
}

/// The moves in `moves` notation.
pub(super) fn names(line: &[Cell], rules: Rules) -> Vec<String> {
    line.iter().map(|cell| cell.move_name(rules)).collect()
}
