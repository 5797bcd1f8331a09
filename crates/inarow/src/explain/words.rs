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
        let sentence = voice.pick(Words::english as fn(&_) -> _, Words::german)(&words);
        sentence + &words.pairs()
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
    run: String,
    is_five: bool,
}

impl<'a> Words<'a> {
    fn new(reason: &'a Reason, voice: Voice) -> Self {
        let (rules, first) = (reason.position.rules(), reason.cells.first().copied());
        let first = first.unwrap_or(Cell::new(0, 0));
        Self {
            reason,
            voice,
            side: side_name(reason.side, voice),
            other: side_name(!reason.side, voice),
            all: list(&reason.cells, voice.pick("and", "und")),
            any: list(&reason.cells, voice.pick("or", "oder")),
            below: Cell::new(first.column(), first.row().saturating_sub(1)),
            run: move_names(&reason.then, rules),
            is_five: !rules.gravity() && rules.win() == 5,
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

    fn english(&self) -> String {
        let Self { reason, side, other, all, any, below, run, is_five, .. } = self;
        let (we, they) = (|verb| self.opening(side, verb), |verb| self.opening(other, verb));
        let row = if reason.parity == Some(Parity::Odd) { "an odd row" } else { "an even row" };
        let both = if reason.cells.len() == 2 { "both" } else { "them all" };
        let fours = if *is_five { "fours" } else { "threats" };
        let threes = if *is_five { "open threes and fours" } else { "threats" };
        match reason.fact {
            Fact::WinsAtOnce => format!("{} a line at once on {any}.", we("completes")),
            Fact::MustBlock => format!("{} to complete a line on {any}.", we("threatens")),
            Fact::BlockIsForbidden => {
                format!(
                    "{} to complete a line on {any}, where {other} may not play.",
                    we("threatens")
                )
            }
            Fact::Waits => {
                format!("{} a threat on {all}, in {row}. In best play it wins the game.", we("has"))
            }
            Fact::Under => {
                format!("{} played {below}, under {side}'s threat on {all}.", they("has"))
            }
            Fact::Fork => format!("{} threats on {all}. One move cannot stop {both}.", we("has")),
            Fact::Stack => {
                format!(
                    "{} threats on {all}. Blocking the lower one opens the upper one.",
                    we("has")
                )
            }
            Fact::Fours => {
                format!(
                    "{} by a run of {fours}, each of which forces the answer: {run}.",
                    we("wins")
                )
            }
            Fact::Threes => {
                format!("{} by a run of {threes}. Every defence fails, as in {run}.", we("wins"))
            }
            Fact::Zugzwang if reason.cells.len() == 1 => format!(
                "{} a threat on {all}, in {row}. {side} can then answer in the same column \
                 until {other} has to play {below} or loses elsewhere.",
                we("has")
            ),
            Fact::Zugzwang => format!(
                "{} {all} by answering in the same column, the highest in {row}. \
                 They complete a line, and {other} gets none before that.",
                we("gets")
            ),
            Fact::NoRoom => format!("{} no room left for a line.", they("has")),
            Fact::Pairing => {
                format!("{} every line of {other} by answering in pairs.", we("stops"))
            }
            Fact::FollowUp => {
                format!("{} every line of {other} by answering in the same column.", we("stops"))
            }
            Fact::SearchWins => {
                format!("The search proves that {side} wins, but found no plain reason.")
            }
            Fact::SearchDraws => {
                "The search proves the draw, but found no plain reason.".to_owned()
            }
        }
    }

    fn german(&self) -> String {
        let Self { reason, side, other, all, any, below, run, is_five, .. } = self;
        let (we, they) = (|verb| self.opening(side, verb), |verb| self.opening(other, verb));
        let row = if reason.parity == Some(Parity::Odd) { "ungeraden" } else { "geraden" };
        let both = if reason.cells.len() == 2 { "beide" } else { "alle" };
        let fours = if *is_five { "Vierern" } else { "Drohungen" };
        let threes = if *is_five { "offenen Dreiern und Vierern" } else { "Drohungen" };
        match reason.fact {
            Fact::WinsAtOnce => format!("{} auf {any} sofort eine Reihe.", we("vollendet")),
            Fact::MustBlock => format!("{}, auf {any} eine Reihe zu vollenden.", we("droht")),
            Fact::BlockIsForbidden => format!(
                "{}, auf {any} eine Reihe zu vollenden, und dort darf {other} nicht setzen.",
                we("droht")
            ),
            Fact::Waits => format!(
                "{} eine Drohung auf {all}, in einer {row} Zeile. Bei bestem Spiel gewinnt sie die Partie.",
                we("hat")
            ),
            Fact::Under => {
                format!("{} {below} gespielt, unter die Drohung von {side} auf {all}.", they("hat"))
            }
            Fact::Fork => {
                format!("{} Drohungen auf {all}. Ein Zug kann nicht {both} abwehren.", we("hat"))
            }
            Fact::Stack => {
                format!(
                    "{} Drohungen auf {all}. Wer die untere abwehrt, öffnet die obere.",
                    we("hat")
                )
            }
            Fact::Fours => format!(
                "{} mit einer Folge von {fours}, die jede Antwort erzwingt: {run}.",
                we("gewinnt")
            ),
            Fact::Threes => format!(
                "{} mit einer Folge von {threes}. Jede Abwehr scheitert, etwa so: {run}.",
                we("gewinnt")
            ),
            Fact::Zugzwang if reason.cells.len() == 1 => format!(
                "{} eine Drohung auf {all}, in einer {row} Zeile. {side} kann dann in derselben \
                 Spalte antworten, bis {other} {below} spielen muss oder anderswo verliert.",
                we("hat")
            ),
            Fact::Zugzwang => format!(
                "{} durch Antworten in derselben Spalte {all}, das höchste Feld in einer {row} \
                 Zeile. Das vollendet eine Reihe, bevor {other} eine bekommt.",
                we("bekommt")
            ),
            Fact::NoRoom => format!("{} keinen Platz mehr für eine Reihe.", they("hat")),
            Fact::Pairing => {
                format!("{} jede Reihe von {other} durch paarweises Antworten.", we("verhindert"))
            }
            Fact::FollowUp => format!(
                "{} jede Reihe von {other} durch Antworten in derselben Spalte.",
                we("verhindert")
            ),
            Fact::SearchWins => {
                format!("Die Suche beweist, dass {side} gewinnt, fand aber keinen einfachen Grund.")
            }
            Fact::SearchDraws => {
                "Die Suche beweist das Remis, fand aber keinen einfachen Grund.".to_owned()
            }
        }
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
