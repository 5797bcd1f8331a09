//! Names the sentences for the mistakes that recur.

use super::recurring::{Group, Recurring};
use super::words::move_name;
use crate::Side;
use crate::explain::side_name;
use crate::words::{Say, Voice, say};

impl Recurring {
    /// How many games and mistakes there are, and whether any recur.
    pub fn say_count(&self, voice: Voice) -> String {
        let recurs = !(self.by_kind.is_empty() && self.by_opening.is_empty());
        say!(voice, "recurring-count", games = self.games, mistakes = self.mistakes, recurs)
    }
}

/// The whole summary, in lines.
impl Say for Recurring {
    fn say(&self, voice: Voice) -> String {
        let with_lesson =
            |it: &Group| format!("{}\n    {}", it.say_kind(voice), it.kind().say_lesson(voice));
        let openings = self.by_opening.iter().map(|it| it.say_opening(voice));
        let parts: [(&str, Vec<String>); 3] = [
            ("recurring-by-kind", self.by_kind.iter().map(with_lesson).collect()),
            ("recurring-by-opening", openings.collect()),
            ("recurring-repeated", self.repeated.iter().map(|it| it.say_move(voice)).collect()),
        ];
        let parts = parts.iter().filter(|(_, lines)| !lines.is_empty());
        let parts =
            parts.map(|(id, lines)| format!("{}\n  {}", say!(voice, id), lines.join("\n  ")));
        [self.say_count(voice)].into_iter().chain(parts).collect::<Vec<_>>().join("\n\n")
    }
}

impl Group {
    /// The sentence for one of [`Recurring::by_kind`].
    pub fn say_kind(&self, voice: Voice) -> String {
        say!(voice, "recurring-kind", kind = self.kind().say(voice), tally = self.tally(voice))
    }

    /// The sentence for one of [`Recurring::by_opening`].
    pub fn say_opening(&self, voice: Voice) -> String {
        let (kind, tally) = (self.kind(), self.tally(voice));
        let recurs = self.mistakes.iter().filter(|it| it.kind == kind).count() > 1;
        let (moves, kind) = (self.say_moves(voice), kind.say(voice));
        say!(voice, "recurring-opening", moves, tally, kind, recurs)
    }

    /// The sentence for one of [`Recurring::repeated`].
    pub fn say_move(&self, voice: Voice) -> String {
        let first = &self.mistakes[0];
        let name = |cell| move_name(cell, first.position.rules(), voice);
        say!(
            voice,
            "recurring-move",
            plies = self.moves.len(),
            moves = self.say_moves(voice),
            side = side_name(first.position.to_move(), voice),
            name = name(first.cell),
            games = self.games(),
            better = name(first.better),
            is_proven = first.is_proven,
        )
    }

    fn say_moves(&self, voice: Voice) -> String {
        let rules = self.mistakes[0].position.rules();
        let names: Vec<_> = self.moves.iter().map(|&cell| move_name(cell, rules, voice)).collect();
        names.join(" ")
    }

    /// "5 mistakes in 4 of 10 games (2 by x, 3 by o; 1 estimated)".
    fn tally(&self, voice: Voice) -> String {
        let sides = [Side::X, Side::O].into_iter().filter_map(|side| {
            let count = self.mistakes.iter().filter(|it| it.position.to_move() == side).count();
            (count > 0).then(|| say!(voice, "recurring-side", count, side = side_name(side, voice)))
        });
        say!(
            voice,
            "recurring-tally",
            mistakes = self.mistakes.len(),
            games = self.games(),
            among = self.among,
            sides = sides.collect::<Vec<_>>().join(", "),
            estimated = self.mistakes.iter().filter(|it| !it.is_proven).count(),
        )
    }
}
