//! The result of a match, as JSON and in words.

use inarow::player::{Cause, Forfeit, Match, SequentialTest, Standing, Wdl};
use inarow::words::{Say, Voice, say};
use inarow::{Rules, Side};
use serde::Serialize;

use crate::about::About;

/// The results of player A.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MatchReport {
    /// The name of A.
    pub a: String,
    /// The name of B.
    pub b: String,
    /// The games that were finished.
    pub games: u64,
    /// Its wins, draws and losses in those.
    #[serde(flatten)]
    pub all: Wdl,
    /// Its share of the points, from 0 to 1; null without a game.
    pub score: Option<f64>,
    /// Its lead in Elo points in the `counted` games; null if one player has every point.
    pub elo: Option<f64>,
    /// How far the true lead may lie from that, with about 95% confidence.
    pub elo_error: Option<f64>,
    /// Repeats the match.
    pub seed: u64,
    /// The sequential test, if there is one.
    pub sprt: Option<TestReport>,
    /// The number of different games.
    pub distinct: u64,
    /// Its results without the replays: games with the colours, the opening and the next 12 plies of
    /// an earlier one, or of its mirror image.
    pub counted: Wdl,
    #[serde(flatten)]
    about: About,
    /// The games that A and that B lost by giving no legal move.
    pub forfeits: [u64; 2],
    /// The first such game of each.
    first_forfeits: [Option<Forfeited>; 2],
    #[serde(skip)]
    rules: Rules,
    #[serde(skip)]
    by_side: [Wdl; 2],
}

/// A question that a program has failed to answer.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Forfeited {
    #[serde(flatten)]
    cause: Cause,
    position: String,
    to_move: Side,
    printed: String,
    /// All of that in words.
    pub(crate) text: String,
}

impl Forfeited {
    pub(crate) fn new(forfeit: &Forfeit, voice: Voice) -> Self {
        let Forfeit { cause, position, to_move, printed, .. } = forfeit.clone();
        Self { cause, position, to_move, printed, text: forfeit.say(voice) }
    }
}

/// Where a sequential test stands.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct TestReport {
    /// The two leads in Elo points between which it decides.
    pub leads: [f64; 2],
    /// The log-likelihood ratio of the higher to the lower.
    pub llr: f64,
    /// Whether it has found the higher; null while it is open.
    pub passed: Option<bool>,
}

impl MatchReport {
    /// The report on a `contest` with this `standing`.
    pub fn new(contest: &Match, standing: &Standing, voice: Voice) -> Self {
        let Standing { all, by_side, counted, passed, .. } = *standing;
        let [a, b] = contest.players.each_ref().map(ToString::to_string);
        let tenths = |points: f64| (10.0 * points).round() / 10.0;
        let test = |it: SequentialTest| TestReport {
            leads: it.leads(),
            llr: it.evidence(counted),
            passed,
        };
        Self {
            a,
            b,
            games: all.games(),
            all,
            score: all.score(),
            elo: counted.elo().map(tenths),
            elo_error: counted.elo_error().map(tenths),
            seed: contest.seed,
            sprt: contest.sprt.map(test),
            distinct: standing.distinct(),
            counted,
            about: contest.rules.into(),
            forfeits: standing.forfeits,
            first_forfeits: standing
                .first_forfeits
                .each_ref()
                .map(|it| it.as_ref().map(|it| Forfeited::new(it, voice))),
            rules: contest.rules,
            by_side,
        }
    }
}

impl Say for MatchReport {
    fn say(&self, voice: Voice) -> String {
        let Self { a, b, games, distinct, seed, .. } = self;
        // The score in words is that of the games that the Elo difference rests on.
        let Some(score) = self.counted.score() else { return say!(voice, "match-no-game") };
        let decimal = |text: String| crate::figures::with_point(&text, voice);
        let [as_x, as_o] = self.by_side.map(|results| results.say(voice));
        let (game, in_all) = (self.rules.say(voice), self.all.say(voice));
        let mut lines = vec![say!(voice, "match-results", a, b, game, seed, as_x, as_o, in_all)];
        let has_replays = self.counted != self.all;
        if has_replays {
            let counted = self.counted.say(voice);
            lines.push(say!(voice, "match-replays", games, distinct, counted));
        }
        let lead = match self.counted.elo().zip(self.counted.elo_error()) {
            Some((elo, error)) => {
                let (elo, error) = (format!("{elo:+.0}"), format!("{error:.0}"));
                say!(voice, "match-elo", elo, error)
            }
            None => say!(voice, "match-one-sided"),
        };
        let percent = decimal(format!("{:.1}", 100.0 * score));
        lines.push(say!(voice, "match-score", a, percent, lead, has_replays));
        if let Some(TestReport { leads, llr, passed }) = self.sprt {
            let [low, high] = leads.map(|lead| decimal(lead.to_string()));
            let passed = passed.map_or("open".to_owned(), |passed| passed.to_string());
            let [ratio, bound] =
                [format!("{llr:+.2}"), format!("{:.2}", SequentialTest::BOUND)].map(decimal);
            lines.push(say!(voice, "match-test", a, low, high, passed, ratio, bound));
        }
        for ((player, count), first) in
            [a, b].into_iter().zip(self.forfeits).zip(&self.first_forfeits)
        {
            lines.extend(
                first
                    .as_ref()
                    .map(|it| say!(voice, "judge-forfeited", player, count, first = it.text)),
            );
        }
        lines.join("\n")
    }
}
