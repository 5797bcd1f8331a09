//! The screen on which a game is played.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use inarow::review::{Values, values};
use inarow::words::{Voice, say};
use inarow::{Duty, Pick, Rules, Side};

use super::advice::{Advice, Adviser, or_within};
use super::input::Input;
use super::pointer::{Gesture, Pointer};
use super::request::Request;
use super::seat::{Act, Computer};
use super::table::Table;
use super::task::Task;
use super::text;

/// How long the values of a position go on improving, unless a limit was given.
const VALUES_TIME: Duration = Duration::from_secs(20);

pub(super) struct Play {
    pub(super) table: Table,
    pub(super) pointer: Pointer,
    pub(super) thinking: Option<Task<Act>>,
    pub(super) advice: Option<Task<Advice>>,
    pub(super) values: Option<Task<Values>>,
    pub(super) shows_values: bool,
    pub(super) shows_threats: bool,
    /// Whether a game of two computers is held.
    pub(super) is_paused: bool,
    /// What has just happened, or why the last input did nothing.
    pub(super) news: Option<Result<String>>,
    /// When the last stone began to drop, while it does.
    dropped: Option<Instant>,
}

impl Play {
    pub(super) fn new(table: Table) -> Self {
        Self {
            pointer: Pointer::new(table.position(), table.record.moves().last().copied()),
            table,
            thinking: None,
            advice: None,
            values: None,
            shows_values: false,
            shows_threats: false,
            is_paused: false,
            news: None,
            dropped: None,
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.table.position().rules()
    }

    pub(super) fn voice(&self) -> Voice {
        self.table.settings.voice
    }

    /// The computer that has to act now.
    fn computer(&self) -> Option<&Computer> {
        self.table.computer_to_act().filter(|_| !self.is_paused)
    }

    /// Whether the game waits for the user.
    pub(super) fn is_waiting(&self) -> bool {
        self.computer().is_none() && !self.table.position().is_over()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.computer().is_some()
            || self.dropped.is_some()
            || self.advice.as_ref().is_some_and(Task::is_running)
            || self.values.as_ref().is_some_and(Task::is_running)
    }

    /// The row through which the last stone is falling.
    pub(super) fn falling_row(&self) -> Option<usize> {
        let (landing, height) = (self.table.record.moves().last()?.row(), self.rules().height());
        // It gathers speed, and would pass the whole board in well under one pace.
        let time = 1.5 * self.dropped?.elapsed().div_duration_f64(self.table.settings.pace);
        let fallen = (time.min(1.0).powi(2) * height as f64) as usize;
        (height - 1).checked_sub(fallen).filter(|&row| row > landing)
    }

    pub(super) fn advised(&self) -> Option<&Advice> {
        self.advice.as_ref()?.latest()
    }

    pub(super) fn tick(&mut self) {
        self.dropped = self.falling_row().and(self.dropped);
        let had_advice = self.advised().is_some();
        self.thinking.iter_mut().for_each(Task::poll);
        self.advice.iter_mut().for_each(Task::poll);
        self.values.iter_mut().for_each(Task::poll);
        let hinted = self.advised().filter(|_| !had_advice).and_then(|advice| advice.cell);
        self.pointer.cursor = hinted.unwrap_or(self.pointer.cursor);
        let pace = self.table.settings.pace;
        let ready = self.thinking.take_if(|task| !task.is_running() && task.elapsed() >= pace);
        let act = ready.as_ref().and_then(Task::latest).and_then(Option::as_ref);
        if let Some(Err(forfeit)) = act {
            self.table.forfeit = Some(forfeit.clone());
            self.news = self.table.forfeited().map(|it| Err(anyhow!(it)));
        } else if let Some(Ok(decision)) = act {
            let news = decision.pick.map(|_| Ok(text::decision(&self.table, decision)));
            self.advance(|table| table.carry_out(decision));
            self.news = self.news.take().or(news);
        }
        if self.thinking.is_none() {
            self.thinking = self.computer().map(|computer| self.ask(computer));
        }
        if self.shows_values && self.values.is_none() && self.is_waiting() {
            self.values = Some(self.ask_for_values());
        }
    }

    fn ask(&self, computer: &Computer) -> Task<Act> {
        let (computer, position) = (computer.clone(), *self.table.position());
        let (limits, (_, duty)) = (&self.table.settings.limits, self.table.turn());
        Task::start(limits, move |limits, _| computer.act(&position, duty, limits))
    }

    fn ask_for_values(&self) -> Task<Values> {
        let (solver, position) = (Arc::clone(&self.table.solver), *self.table.position());
        let limits = or_within(&self.table.settings.limits, VALUES_TIME);
        Task::start(&limits, move |limits, report| values(&solver, &position, limits, report))
    }

    fn ask_for_advice(&mut self, adviser: Adviser) {
        let (solver, game) = (Arc::clone(&self.table.solver), self.table.record.clone());
        let limits = &self.table.settings.limits;
        self.advice = Some(Task::start(limits, move |limits, _| adviser(&solver, &game, limits)));
    }

    pub(super) fn stop_searches(&mut self) {
        (self.thinking, self.advice, self.values, self.dropped) = (None, None, None, None);
    }

    /// Takes moves back until so many are left. They can be redone.
    pub(super) fn rewind_to(&mut self, moves: usize) {
        self.pointer.cursor =
            self.table.record.moves().get(moves).copied().unwrap_or(self.pointer.cursor);
        self.table.rewind_to(moves);
        self.is_paused = !self.table.has_person();
    }

    pub(super) fn handle(&mut self, input: Input) -> Option<Request> {
        if !matches!(input, Input::Hover(_)) {
            self.news = None;
        }
        match self.pointer.handle(input, self.table.position())? {
            Gesture::Command(letter) => return self.command(letter),
            Gesture::Confirm(_) if !self.table.has_person() => {
                self.is_paused = !self.is_paused;
                self.stop_searches();
            }
            Gesture::Move(text) | Gesture::Confirm(text) => self.play(&text),
        }
        None
    }

    fn command(&mut self, letter: char) -> Option<Request> {
        let chooses = matches!(self.table.turn().1, Duty::Choose { .. });
        match letter {
            'x' if chooses => self.act(|table| table.pick(Pick::Take(Side::X))),
            'o' if chooses => self.act(|table| table.pick(Pick::Take(Side::O))),
            '2' if chooses => self.act(|table| table.pick(Pick::Add)),
            'u' => self.travel(Table::undo),
            'r' => self.travel(Table::redo),
            'h' if self.is_waiting() => self.ask_for_advice(Advice::hint),
            'w' if self.advice.is_some() && self.advised().is_none_or(|it| it.cell.is_none()) => {
                self.advice = None;
            }
            'w' if self.is_waiting() => self.ask_for_advice(Advice::why),
            'v' => (self.shows_values, self.values) = (!self.shows_values, None),
            'a' => self.shows_threats = !self.shows_threats,
            'e' if self.table.record.moves().is_empty() => {
                self.news = Some(Err(anyhow!(say!(self.voice(), "terminal-nothing-to-review"))));
            }
            'e' => return Some(Request::Review),
            's' => return Some(Request::Save),
            'n' => return Some(Request::Again),
            'm' => return Some(Request::Menu),
            '?' => return Some(Request::Help),
            'q' => return Some(Request::Quit),
            _ => {}
        }
        None
    }

    fn play(&mut self, text: &str) {
        let parsed = self.table.position().parse_move(text);
        self.pointer.cursor = *parsed.as_ref().unwrap_or(&self.pointer.cursor);
        self.act(|table| table.play(parsed?));
    }

    /// Does what only the person whose turn it is may do.
    fn act(&mut self, action: impl FnOnce(&mut Table) -> Result<()>) {
        self.advance(|table| {
            let voice = table.settings.voice;
            ensure!(table.computer_to_act().is_none(), say!(voice, "terminal-computers-turn"));
            action(table)
        });
    }

    fn advance(&mut self, action: impl FnOnce(&mut Table) -> Result<()>) {
        if self.change(action) && self.rules().gravity() {
            self.dropped = Some(Instant::now());
        }
    }

    fn travel(&mut self, step: fn(&mut Table) -> Result<()>) {
        if self.change(step) {
            self.is_paused = !self.table.has_person();
        }
    }

    /// Changes the game, or else says why not.
    fn change(&mut self, action: impl FnOnce(&mut Table) -> Result<()>) -> bool {
        self.news = action(&mut self.table).err().map(Err);
        if self.news.is_none() {
            self.stop_searches();
            self.pointer.reveal(self.table.record.moves().last().copied());
        }
        self.news.is_none()
    }
}
