//! Mistakes, forfeits and other readings, as JSON and in words.

use inarow::judge::{self, Misreading, Way};
use inarow::player::Forfeit;
use inarow::words::{Say, Voice, say};
use inarow::{Cell, Outcome, Record, Rules, Side};
use serde::Serialize;

use crate::answers::{OutcomeName, names};
use crate::matches::Forfeited;

/// The sizes of mistakes, the worst first.
pub(super) const SIZES: [&str; 6] =
    ["forfeit", "illegal", "win to loss", "draw to loss", "win to draw", "slower win"];

/// An answer that is not a best move. The outcomes are for its player.
#[derive(Clone, Debug, Serialize)]
pub struct Mistake {
    position: String,
    to_move: Side,
    /// The move's name, or what was given in its place.
    r#move: String,
    best: Vec<String>,
    before: OutcomeName,
    after: Option<OutcomeName>,
    score_lost: Option<i32>,
    pub(super) size: String,
    pub(super) forfeit: Option<Forfeited>,
    pub(super) text: String,
    /// The position, with the moves that lead to it.
    #[serde(skip)]
    pub game: Record,
    /// The text without the position.
    #[serde(skip)]
    pub(super) caption: String,
    /// The move, and the best ones.
    #[serde(skip)]
    pub(super) cells: (Option<Cell>, Vec<Cell>),
}

impl Mistake {
    pub(super) fn new(mistake: &judge::Mistake, voice: Voice) -> Self {
        let (game, before, cells) =
            (&mistake.truth.game, mistake.truth.outcome(), mistake.truth.best());
        let (rules, position) = (game.position().rules(), game.to_string());
        let (played, best) = (mistake.played.as_ref().ok(), names(rules, &cells));
        let (name, size, what) = match &mistake.played {
            Ok(it) => {
                let (name, size) = (it.cell.move_name(rules), change(before, it.after));
                let what = format!("{name} {}", say!(voice, "judge-change", size));
                (name, size.replace('-', " "), what)
            }
            Err(Forfeit { cause, .. }) => {
                let size = if cause.answer().is_some() { "illegal" } else { "forfeit" };
                (cause.answer().unwrap_or_default().to_owned(), size.to_owned(), cause.say(voice))
            }
        };
        let caption = say!(voice, "judge-mistake", what, best = best.join(" "));
        Self {
            text: format!("{}: {caption}", if position.is_empty() { "start" } else { &position }),
            caption,
            position,
            to_move: game.position().to_move(),
            r#move: name,
            best,
            before: Some(before).into(),
            after: played.map(|it| Some(it.after).into()),
            score_lost: played.map(|it| it.score_lost),
            size,
            forfeit: mistake.played.as_ref().err().map(|it| Forfeited::new(it, voice)),
            game: game.clone(),
            cells: (played.map(|it| it.cell), cells),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.game.position().rules()
    }
}

/// The size of a legal mistake, as the catalogue names it.
pub(super) fn change(before: Outcome, after: Outcome) -> String {
    if before == after { "slower-win".to_owned() } else { format!("{before}-to-{after}") }
}

/// Another reading of a player's answers that fits far better.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Reading {
    #[serde(flatten)]
    misreading: Misreading,
    /// What it is, and what settles it.
    pub(super) text: String,
}

impl Reading {
    pub(super) fn new(misreading: &Misreading, is_program: bool, voice: Voice) -> Self {
        let Misreading { ways, positions, right_as_read, right_otherwise } = misreading;
        let way = |way: &Way| {
            let remedy = if is_program {
                voice.fact("way-program", way)
            } else {
                voice.fact("way-function", way)
            };
            format!("\n  {} {remedy}", voice.fact("way", way))
        };
        let lead = say!(voice, "judge-reading", positions, right_as_read, right_otherwise);
        Self {
            misreading: misreading.clone(),
            text: lead + &ways.iter().map(way).collect::<String>(),
        }
    }
}
