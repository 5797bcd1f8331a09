//! A player's grade, as JSON, in words and as a page.

use inarow::Rules;
use inarow::judge::{Grade, Paper, Phase, Tally};
use inarow::words::{Voice, say};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::mistakes::{Mistake, Reading, SIZES};
use super::page::Page;
use crate::about::{About, object};
use crate::figures::{aligned, decimal, wilson};

/// The mistakes that the text lists.
const WORST: usize = 5;

/// A player's results on a set of solved positions.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Graded {
    /// The player.
    pub name: String,
    total: Rates,
    phases: Map<String, Value>,
    /// Every mistake, the worst first.
    pub mistakes: Vec<Mistake>,
    /// The positions in which it gave no legal move.
    forfeits: usize,
    reading: Option<Reading>,
    skipped: usize,
    lost: usize,
    avoided: usize,
    #[serde(flatten)]
    about: About,
    #[serde(skip)]
    rows: Vec<(String, Rates)>,
    #[serde(skip)]
    rules: Rules,
}

/// A tally with its shares, and their 95% intervals. A share is null without positions.
#[derive(Clone, Copy, Debug, Serialize)]
struct Rates {
    #[serde(flatten)]
    tally: Tally,
    best_rate: Option<f64>,
    kept_rate: Option<f64>,
    sign_rate: Option<f64>,
    random_best_rate: Option<f64>,
    random_kept_rate: Option<f64>,
    best_interval: [f64; 2],
    kept_interval: [f64; 2],
    sign_interval: [f64; 2],
}

impl From<Tally> for Rates {
    fn from(tally: Tally) -> Self {
        let rate = |hits: f64, all: usize| (all > 0).then(|| hits / all as f64);
        let counts = [
            (tally.best, tally.positions),
            (tally.kept, tally.positions),
            (tally.right_sign, tally.decided),
        ];
        let [best_rate, kept_rate, sign_rate] = counts.map(|(hits, all)| rate(hits as f64, all));
        let [best_interval, kept_interval, sign_interval] =
            counts.map(|(hits, all)| wilson(hits as f64, all as f64));
        let [random_best_rate, random_kept_rate] =
            [tally.random_best, tally.random_kept].map(|it| rate(it, tally.positions));
        Self {
            tally,
            best_rate,
            kept_rate,
            sign_rate,
            random_best_rate,
            random_kept_rate,
            best_interval,
            kept_interval,
            sign_interval,
        }
    }
}

impl Rates {
    /// Best moves, those of random play, kept outcomes, those of random play, and right signs.
    fn cells(&self, voice: Voice) -> [String; 5] {
        let percent =
            |rate: Option<f64>| rate.map(|it| format!("{:.0}%", 100.0 * it)).unwrap_or_default();
        let within = |rate: Option<f64>, [low, high]: [f64; 2]| {
            let text = |it| {
                format!(
                    "{}% ({:.0}-{:.0}%)",
                    decimal(100.0 * it, 1, voice),
                    100.0 * low,
                    100.0 * high
                )
            };
            rate.map(text).unwrap_or_default()
        };
        [
            within(self.best_rate, self.best_interval),
            percent(self.random_best_rate),
            within(self.kept_rate, self.kept_interval),
            percent(self.random_kept_rate),
            within(self.sign_rate, self.sign_interval),
        ]
    }
}

impl Graded {
    pub(super) fn new(grade: &Grade, paper: &Paper, rules: Rules, voice: Voice) -> Self {
        let phases = Phase::ALL
            .iter()
            .zip(grade.phases)
            .map(|(name, it)| (name.to_string(), Rates::from(it)));
        let rows = phases.clone().chain([("total".to_owned(), grade.total.into())]);
        Self {
            name: grade.name.clone(),
            total: grade.total.into(),
            phases: phases.map(|(name, it)| (name, json!(it))).collect(),
            mistakes: grade.mistakes.iter().map(|it| Mistake::new(it, voice)).collect(),
            forfeits: grade.mistakes.iter().filter(|it| it.played.is_err()).count(),
            reading: grade.misreading.as_ref().map(|it| Reading::new(it, grade.is_program, voice)),
            skipped: paper.skipped,
            lost: paper.lost.len(),
            avoided: paper.avoided,
            about: rules.into(),
            rows: rows.filter(|(_, it)| it.tally.positions + it.tally.decided > 0).collect(),
            rules,
        }
    }

    /// Its row of a table. A player that seems misread has no rates there.
    pub fn row(&self) -> Value {
        let Rates { tally, best_interval: best, kept_interval: kept, .. } = self.total;
        let rate = |rate: Option<f64>| rate.filter(|_| self.reading.is_none());
        let end = |end: f64| rate(self.total.best_rate.and(Some(end)));
        let mut row = object(&json!({
            "name": self.name, "positions": tally.positions,
            "best_rate": rate(self.total.best_rate), "best_low": end(best[0]), "best_high": end(best[1]),
            "kept_rate": rate(self.total.kept_rate), "kept_low": end(kept[0]), "kept_high": end(kept[1]),
            "random_best_rate": self.total.random_best_rate, "random_kept_rate": self.total.random_kept_rate,
            "forfeits": self.forfeits, "note": self.note().map(|it| it.replace("\n ", "")),
        }));
        row.extend(object(&self.about));
        row.into()
    }

    /// The other reading, or else the first forfeit, of which a table has room for no more.
    fn note(&self) -> Option<&str> {
        let forfeit =
            || self.mistakes.iter().find_map(|it| it.forfeit.as_ref()).map(|it| &*it.text);
        self.reading.as_ref().map(|it| &*it.text).or_else(forfeit)
    }

    fn table(&self, voice: Voice) -> Vec<Vec<String>> {
        let columns = if self.total.tally.decided > 0 { 7 } else { 6 };
        let row = |(phase, it): &(String, Rates)| {
            let first = [say!(voice, "judge-phase", phase), it.tally.positions.to_string()];
            first.into_iter().chain(it.cells(voice)).take(columns).collect()
        };
        let head = say!(voice, "judge-grade-columns")
            .split(" | ")
            .take(columns)
            .map(String::from)
            .collect();
        [head].into_iter().chain(self.rows.iter().map(row)).collect()
    }

    fn left_out(&self, voice: Voice) -> Vec<String> {
        let all = [("skipped", self.skipped), ("lost", self.lost), ("avoided", self.avoided)];
        let some = all.into_iter().filter(|&(_, count)| count > 0);
        some.map(|(why, count)| say!(voice, "judge-left-out", why, count)).collect()
    }

    fn sizes(&self, voice: Voice) -> Option<String> {
        let of_size = |size: &&str| {
            let count = self.mistakes.iter().filter(|it| it.size == *size).count();
            (count > 0).then(|| {
                say!(voice, "judge-mistakes-of-size", count, size = size.replace(' ', "-"))
            })
        };
        let sizes = SIZES.iter().filter_map(of_size).collect::<Vec<_>>().join(", ");
        (!sizes.is_empty()).then(|| say!(voice, "judge-mistakes", sizes))
    }

    /// Its table by phase with the worst mistakes, or in place of that the other reading.
    pub fn text(&self, voice: Voice) -> String {
        if let Some(reading) = &self.reading {
            return reading.text.clone();
        }
        let mut lines = vec![
            aligned(&self.table(voice), 1)
                .lines()
                .map(str::trim_end)
                .collect::<Vec<_>>()
                .join("\n"),
        ];
        lines.extend(self.left_out(voice));
        if let Some(sizes) = self.sizes(voice) {
            lines.extend([String::new(), sizes, say!(voice, "judge-worst")]);
            lines.extend(self.mistakes.iter().take(WORST).map(|it| format!("  {}", it.text)));
        }
        lines.extend(self.note().filter(|it| it.contains('\n')).map(|it| format!("\n{it}")));
        lines.join("\n")
    }

    /// A row for each of `all`, and below them their notes. One alone gets its whole text.
    pub fn text_of_all(all: &[Self], voice: Voice) -> String {
        let [first, _, ..] = all else {
            return all
                .first()
                .map_or_else(|| say!(voice, "judge-none-finished"), |it| it.text(voice));
        };
        let row = |it: &Self| {
            let [best, _, kept, ..] = it
                .total
                .cells(voice)
                .map(|cell| if it.reading.is_some() { "?".into() } else { cell });
            vec![it.name.clone(), best, kept, it.forfeits.to_string()]
        };
        let head = say!(voice, "judge-class-columns").split(" | ").map(String::from).collect();
        let rows: Vec<Vec<String>> = [head].into_iter().chain(all.iter().map(row)).collect();
        let [_, best, _, kept, _] = first.total.cells(voice);
        let chance =
            say!(voice, "judge-chance", positions = first.total.tally.positions, best, kept);
        let notes = all.iter().filter_map(|it| Some(format!("\n{}\n{}", it.name, it.note()?)));
        let lines =
            [aligned(&rows, 1), chance].into_iter().chain(first.left_out(voice)).chain(notes);
        lines.collect::<Vec<_>>().join("\n")
    }

    /// A page of HTML to print, with its smallest mistakes drawn.
    pub fn page(&self, voice: Voice) -> String {
        let page = Page {
            name: &self.name,
            rules: self.rules,
            note: self.note(),
            table: Vec::new(),
            lines: Vec::new(),
            mistakes: &[],
        };
        if self.reading.is_some() {
            return page.html(voice);
        }
        let lines = vec![self.sizes(voice).unwrap_or_else(|| say!(voice, "judge-no-mistake"))];
        Page { table: self.table(voice), lines, mistakes: &self.mistakes, ..page }.html(voice)
    }
}
