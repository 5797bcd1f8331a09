//! Reasons in English and German.

use std::fmt::{self, Display};

use super::reason::{Fact, Parity, Reason};
use crate::words::{FrontEnd, Say, Voice};
use crate::{Cell, Rules, Side};

/// A side as the reader's board shows it.
pub(crate) fn side_name(side: Side, voice: Voice) -> String {
    let name = side.to_string();
    if voice.front_end == FrontEnd::Page { name.to_uppercase() } else { name }
}

/// Moves as they are typed, with spaces between them.
pub(crate) fn move_names(moves: &[Cell], rules: Rules) -> String {
    moves.iter().map(|cell| cell.move_name(rules)).collect::<Vec<_>>().join(" ")
}

/// "a1, b2 and c3", with `last` between the last two.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

impl Say for Reason {
    fn say(&self, voice: Voice) -> String {
        let words = Words::new(self, voice);
        let [english, german] = words.sentence();
        voice.pick(english, german) + &words.pairs()
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.say(Voice::default()))
    }
}

/// The parts that the sentences of a reason are made of.
struct Words<'a> {
    reason: &'a Reason,
    voice: Voice,
    side: String,
    other: String,
    /// The cells, joined by "and" and by "or".
    all: String,
    any: String,
    /// The cell below the first.
    below: Cell,
    /// The kind of row that decides.
    row: &'static str,
}

impl<'a> Words<'a> {
    fn new(reason: &'a Reason, voice: Voice) -> Self {
        let first = reason.cells.first().copied().unwrap_or(Cell::new(0, 0));
        Self {
            reason,
            voice,
            side: side_name(reason.side, voice),
            other: side_name(!reason.side, voice),
            all: list(&reason.cells, voice.pick("and", "und")),
            any: list(&reason.cells, voice.pick("or", "oder")),
            below: Cell::new(first.column(), first.row().saturating_sub(1)),
            row: match reason.parity {
                Some(Parity::Odd) => voice.pick("an odd row", "einer ungeraden Zeile"),
                _ => voice.pick("an even row", "einer geraden Zeile"),
            },
        }
    }

    /// The subject and the verb, after the moves that lead there. German then turns them round.
    fn opening(&self, subject: &str, verb: &str) -> String {
        let moves = move_names(&self.reason.after, self.reason.position.rules());
        let later =
            [format!("After {moves}, {subject} {verb}"), format!("Nach {moves} {verb} {subject}")];
        let [english, german] = later;
        if moves.is_empty() {
            format!("{subject} {verb}")
        } else {
            self.voice.pick(english, german)
        }
    }

    /// The sentence in English and in German.
    fn sentence(&self) -> [String; 2] {
        let Self { side, other, all, any, below, row, .. } = self;
        let (we, they) = (|verb| self.opening(side, verb), |verb| self.opening(other, verb));
        match self.reason.fact {
            Fact::WinsAtOnce => [
                format!("{} a line at once on {any}.", we("completes")),
                format!("{} auf {any} sofort eine Reihe.", we("vollendet")),
            ],
            Fact::MustBlock | Fact::BlockIsForbidden => self.threat(),
            Fact::Waits => [
                format!(
                    "{} a threat on {all}, in {row}. In best play it wins the game.",
                    we("has")
                ),
                format!(
                    "{} eine Drohung auf {all}, in {row}. Bei bestem Spiel gewinnt sie die Partie.",
                    we("hat")
                ),
            ],
            Fact::Under => [
                format!("{} played {below}, under {side}'s threat on {all}.", they("has")),
                format!(
                    "{} {below} gespielt, unter die Drohung von {side} auf {all}.",
                    they("hat")
                ),
            ],
            Fact::Fork | Fact::Stack => self.fork(),
            Fact::Fours | Fact::Threes => self.run(),
            Fact::Zugzwang => self.zugzwang(),
            Fact::NoRoom => [
                format!("{} no room left for a line.", they("has")),
                format!("{} keinen Platz mehr für eine Reihe.", they("hat")),
            ],
            Fact::Pairing => self.block(["answering in pairs", "paarweises Antworten"]),
            Fact::FollowUp => {
                self.block(["answering in the same column", "Antworten in derselben Spalte"])
            }
            Fact::SearchWins => [
                format!("The search proves that {side} wins, but found no plain reason."),
                format!(
                    "Die Suche beweist, dass {side} gewinnt, fand aber keinen einfachen Grund."
                ),
            ],
            Fact::SearchDraws => [
                "The search proves the draw, but found no plain reason.".into(),
                "Die Suche beweist das Remis, fand aber keinen einfachen Grund.".into(),
            ],
        }
    }

    fn threat(&self) -> [String; 2] {
        let (Self { other, any, .. }, we) = (self, |verb| self.opening(&self.side, verb));
        let [english, german] = if self.reason.fact == Fact::BlockIsForbidden {
            [
                format!(", where {other} may not play"),
                format!(", und dort darf {other} nicht setzen"),
            ]
        } else {
            Default::default()
        };
        [
            format!("{} to complete a line on {any}{english}.", we("threatens")),
            format!("{}, auf {any} eine Reihe zu vollenden{german}.", we("droht")),
        ]
    }

    fn fork(&self) -> [String; 2] {
        let (all, we) = (&self.all, |verb| self.opening(&self.side, verb));
        let [english, german] = match (self.reason.fact, self.reason.cells.len()) {
            (Fact::Stack, _) => [
                "Blocking the lower one opens the upper one.",
                "Wer die untere abwehrt, öffnet die obere.",
            ],
            (_, 2) => ["One move cannot stop both.", "Ein Zug kann nicht beide abwehren."],
            _ => ["One move cannot stop them all.", "Ein Zug kann nicht alle abwehren."],
        };
        [
            format!("{} threats on {all}. {english}", we("has")),
            format!("{} Drohungen auf {all}. {german}", we("hat")),
        ]
    }

    fn run(&self) -> [String; 2] {
        let (rules, we) = (self.reason.position.rules(), |verb| self.opening(&self.side, verb));
        let run = move_names(&self.reason.then, rules);
        let is_fours = self.reason.fact == Fact::Fours;
        let threats = match is_fours {
            _ if rules.gravity() || rules.win() != 5 => self.voice.pick("threats", "Drohungen"),
            true => self.voice.pick("fours", "Vierern"),
            false => self.voice.pick("open threes and fours", "offenen Dreiern und Vierern"),
        };
        let [english, german] = if is_fours {
            [", each of which forces the answer:", ", die jede Antwort erzwingt:"]
        } else {
            [". Every defence fails, as in", ". Jede Abwehr scheitert, etwa so:"]
        };
        [
            format!("{} by a run of {threats}{english} {run}.", we("wins")),
            format!("{} mit einer Folge von {threats}{german} {run}.", we("gewinnt")),
        ]
    }

    fn zugzwang(&self) -> [String; 2] {
        let Self { side, other, all, below, row, .. } = self;
        let we = |verb| self.opening(side, verb);
        if self.reason.cells.len() == 1 {
            return [
                format!(
                    "{} a threat on {all}, in {row}. {side} can then answer in the same column \
                     until {other} has to play {below} or loses elsewhere.",
                    we("has")
                ),
                format!(
                    "{} eine Drohung auf {all}, in {row}. {side} kann dann in derselben Spalte \
                     antworten, bis {other} {below} spielen muss oder anderswo verliert.",
                    we("hat")
                ),
            ];
        }
        [
            format!(
                "{} {all} by answering in the same column, the highest in {row}. \
                 They complete a line, and {other} gets none before that.",
                we("gets")
            ),
            format!(
                "{} durch Antworten in derselben Spalte {all}, das höchste Feld in {row}. \
                 Das vollendet eine Reihe, bevor {other} eine bekommt.",
                we("bekommt")
            ),
        ]
    }

    fn block(&self, [english, german]: [&str; 2]) -> [String; 2] {
        let (other, we) = (&self.other, |verb| self.opening(&self.side, verb));
        [
            format!("{} every line of {other} by {english}.", we("stops")),
            format!("{} jede Reihe von {other} durch {german}.", we("verhindert")),
        ]
    }

    /// The sentence that names the pairs, if there are any.
    fn pairs(&self) -> String {
        let pairs = self.reason.pairs.iter().map(|[one, other]| format!("{one}/{other}"));
        let (pairs, side) = (list(pairs, self.voice.pick("and", "und")), &self.side);
        let english = format!(" In {pairs}, {side} answers one cell with the other.");
        let german = format!(" Bei {pairs} beantwortet {side} das eine Feld mit dem anderen.");
        if pairs.is_empty() { String::new() } else { self.voice.pick(english, german) }
    }
}
