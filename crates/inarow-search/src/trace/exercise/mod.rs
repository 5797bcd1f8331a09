//! Exercises, on the screen and on paper.

mod marking;
mod task;

use std::collections::BTreeMap;

use inarow_words::say;

use super::picture::art::Art;
use super::picture::canvas::{Area, Ink, PIXELS_PER_MM};
use super::picture::card::{Card, Line, Look};
use super::picture::layout::{Layout, Style};
use super::picture::sheet::{Ground, Sheet};
use super::words::{Words, joined};
use super::{Labelled, Language, Palette};
use marking::Marker;
pub use marking::{Mark, Status};
use task::Blank;
pub use task::{Exercise, Unfit};

/// A4 on its side, in millimetres.
const A4: [f64; 2] = [297.0, 210.0];
/// The most letters of an answer that its box shows.
const SHOWN: usize = 11;

/// An exercise with the answers so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Checked {
    /// The bare tree, in the colours of [`Palette::Variables`].
    pub svg: String,
    /// Its width and height.
    pub size: [f64; 2],
    /// Every blank in the order of the search, with the left, top, width and height of its card.
    pub marks: Vec<(Mark, Area)>,
}

/// Who fills the blanks in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Screen,
    Paper,
}

impl<G: Labelled> Exercise<G> {
    /// What the pupil is to do.
    pub fn instructions(&self, language: Language) -> String {
        let words = Words::new(&self.search, language);
        let [max, min] = &words.players;
        let side = if Style::of(&self.whole).mirrored { "right" } else { "left" };
        let (prunes, sign) = (self.asks(Blank::Cut), words.cut_sign());
        let has_chance = self.whole.nodes.iter().any(|node| node.position.is_chance());
        let run = if prunes { "exercise-run" } else { "exercise-run-minimax" };
        joined([
            Some(say!(language, run, side, max, min)),
            has_chance.then(|| say!(language, "exercise-chance")),
            (has_chance && prunes).then(|| say!(language, "exercise-afresh")),
            (!words.is_numbers).then(|| say!(language, "exercise-scoring", max, min)),
            prunes.then(|| say!(language, "exercise-fill-in", sign)),
        ])
    }

    /// The right answers, by the ids of their blanks.
    pub fn answers(&self) -> BTreeMap<String, String> {
        let words = Words::new(&self.search, Language::ENGLISH);
        let answer = |(node, blank): (usize, Blank)| {
            let cut = (blank == Blank::Cut && self.is_cut_off(node)).then(|| "cut".to_owned());
            Some((blank.id(node), cut.or_else(|| Some(words.value(self.answer(node, blank)?)))?))
        };
        self.blanks(0).into_iter().filter_map(answer).collect()
    }

    /// Marks `answers`, which have any text for an edge that is cut, and draws them to suit `frame`.
    pub fn check(
        &self,
        answers: &BTreeMap<String, String>,
        language: Language,
        frame: [f64; 2],
    ) -> Checked {
        let marker = Marker::new(self, language);
        let solved = marker.cards(&self.answers(), Medium::Screen);
        let style = Layout::largest(&solved, Style::of(&self.whole), frame).style;
        let cards = marker.cards(answers, Medium::Screen);
        let layout = Layout::of(&cards, style);
        let mark = |(node, blank)| (marker.mark(node, blank, answers), layout.areas[node]);
        Checked {
            svg: layout.draw(&cards, Palette::Variables).finish(layout.size, false, ""),
            size: layout.size,
            marks: self.blanks(0).into_iter().map(mark).collect(),
        }
    }

    /// The task on a page of A4, in black and white, as SVG. `name` tells it from other tasks.
    pub fn worksheet(&self, name: &str, language: Language) -> String {
        let title = say!(language, "exercise-title", name, search = self.search.algorithm);
        let above = vec![self.instructions(language), say!(language, "exercise-signature")];
        Marker::new(self, language).page(&title, above, Vec::new(), &BTreeMap::new())
    }

    /// The same page, filled in and with the reason for each cut.
    pub fn solution(&self, name: &str, language: Language) -> String {
        let marker = Marker::new(self, language);
        let words = &marker.words;
        let title = say!(words, "exercise-solution", name, search = self.search.algorithm);
        let (leaves, all) = (self.search.report.leaves, self.whole.report.leaves);
        let cost = say!(words, "exercise-cost", leaves, all);
        let reason = |node: usize| {
            let (place, note) =
                (marker.place(node), words.cut_note(self.visits[node]?, usize::MAX)?);
            Some(say!(words, "exercise-cut-at", place, note))
        };
        let cuts: Vec<String> = (0..self.size()).filter_map(reason).collect();
        let above = vec![format!("{} {cost}", words.result())];
        marker.page(&title, above, vec![cuts.join(" ")], &self.answers())
    }
}

impl<G: Labelled> Marker<'_, G> {
    fn page(
        &self,
        title: &str,
        above: Vec<String>,
        below: Vec<String>,
        answers: &BTreeMap<String, String>,
    ) -> String {
        let (palette, size) = (Palette::Grey, A4.map(|length| length * PIXELS_PER_MM));
        let title = title.trim_end().to_owned();
        let sheet = Sheet { palette, title, above, below, size: Some(size), ground: Ground::Page };
        // The task and its solution have one shape, so the room that the task's words leave decides.
        let cards = self.cards(answers, Medium::Paper);
        let room = [size[0] - 76.0, size[1] - 220.0];
        let layout = Layout::largest(&cards, Style::of(&self.exercise.whole), room);
        sheet.svg(&layout.draw(&cards, palette), layout.size, None)
    }

    /// A card for each node of the whole tree.
    fn cards(&self, answers: &BTreeMap<String, String>, medium: Medium) -> Vec<Card> {
        (0..self.exercise.size()).map(|node| self.card(node, answers, medium)).collect()
    }

    fn card(&self, id: usize, answers: &BTreeMap<String, String>, medium: Medium) -> Card {
        let (words, node) = (&self.whole, &self.exercise.whole.nodes[id]);
        let ink = |mark: &Mark| match mark.status {
            Status::Right => Ink::Kept,
            Status::Wrong => Ink::Cut,
            Status::Open | Status::Off => Ink::Rule,
        };
        let line = |(blank, name): (Blank, &'static str)| {
            let mark = self.mark(id, blank, answers);
            let given = answers.get(&mark.id).map_or("", |it| it.trim());
            let text = match (mark.status, self.exercise.answer(id, blank)) {
                (Status::Right, Some(value)) => words.value(value),
                // Colour is not all that tells a mistake.
                (Status::Wrong, _) => format!("{}?", given.chars().take(SHOWN).collect::<String>()),
                _ => String::new(),
            };
            Line::Blank { ink: ink(&mark), id: mark.id, title: mark.question, name, text }
        };
        let lines = match node.value.filter(|_| node.is_leaf()) {
            Some(_) if words.is_numbers => words.leaf_lines(&node.position, Ink::Text),
            Some((_, value)) => vec![Line::Big(words.value(value), Ink::Text)],
            None => {
                let boxes = [(Blank::Alpha, "α"), (Blank::Beta, "β"), (Blank::Value, "=")];
                boxes.into_iter().filter(|it| self.exercise.asks(it.0)).map(line).collect()
            }
        };
        let cut = self.mark(id, Blank::Cut, answers);
        let is_off = matches!(cut.status, Status::Off | Status::Right);
        let has_switch = medium == Medium::Screen
            && id > 0
            && cut.status != Status::Off
            && self.exercise.asks(Blank::Cut);
        let card = Card {
            id: format!("node-{id}"),
            title: self.place(id),
            parent: self.exercise.parent(id),
            art: Art::of(&node.position, node.last_move(), node.maximises),
            look: if is_off { Look::Skipped } else { Look::Plain },
            band: if node.is_leaf() {
                Default::default()
            } else {
                words.band(&node.position, node.maximises)
            },
            edge: words.edge_to(id),
            is_cut_off: matches!(cut.status, Status::Right | Status::Wrong),
            switch: has_switch.then(|| (cut.id.clone(), cut.question.clone(), ink(&cut))),
            ..Card::default()
        };
        card.with_lines(lines)
    }
}
