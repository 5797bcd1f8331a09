//! The full-screen game: which screen is open, and the loop that feeds it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::{self, Event, KeyCode};
use inarow::puzzle::Wish;
use inarow::words::say;
use inarow::{Rules, Solver};
use ratatui::Frame;

use super::draw::{self, Canvas};
use super::input::{Input, Spots, is_control};
use super::menu::Menu;
use super::play::Play;
use super::puzzles::Puzzles;
use super::quiz::Quiz;
use super::request::Request;
use super::saver::Saver;
use super::study::Study;
use super::table::{Settings, Setup, Table};
use super::text;
use super::tty::{self, Tty};
use crate::shell::{interrupt, print};

/// The time between frames while something moves or thinks.
const FRAME: Duration = Duration::from_millis(30);
/// How long to wait for input otherwise, before looking for an interrupt.
const REST: Duration = Duration::from_millis(200);

/// The game waits while another screen lies over it.
enum Cover {
    Menu,
    Study(Box<Study>),
    Puzzles,
}

pub(crate) struct App {
    settings: Settings,
    menu: Menu,
    play: Option<Play>,
    /// They are kept behind the menu, until a game starts.
    puzzles: Option<Puzzles>,
    cover: Option<Cover>,
    shows_help: bool,
    spots: Spots,
    saver: Saver,
    /// What is printed at the end about the games and puzzles before the present ones.
    earlier: Vec<String>,
    pub(super) is_done: bool,
}

impl App {
    pub(crate) fn at_menu(settings: Settings) -> Self {
        Self {
            settings,
            menu: Menu::default(),
            play: None,
            puzzles: None,
            cover: Some(Cover::Menu),
            shows_help: false,
            spots: Spots::default(),
            saver: Saver::default(),
            earlier: Vec::new(),
            is_done: false,
        }
    }

    pub(crate) fn playing(table: Table, saver: Saver) -> Self {
        let (menu, settings) = (Menu::showing(&table.setup), table.settings.clone());
        Self { menu, play: Some(Play::new(table)), cover: None, saver, ..Self::at_menu(settings) }
    }

    pub(crate) fn puzzling(quiz: Quiz) -> Self {
        let app = Self::at_menu(quiz.settings.clone());
        let (menu, puzzles) = (Menu::of(quiz.solver.rules()), Some(Puzzles::new(quiz)));
        Self { menu, puzzles, cover: Some(Cover::Puzzles), ..app }
    }

    /// Runs until the user quits, and then prints the games.
    pub(crate) fn run(mut self) -> Result<()> {
        let ended = Tty::take().and_then(|mut tty| self.feed(&mut tty));
        let saved = self.leave_game();
        self.transcript().into_iter().try_for_each(print)?;
        ended.with_context(|| say!(self.settings.voice, "terminal-unusable")).and(saved)
    }

    fn feed(&mut self, tty: &mut Tty) -> std::io::Result<()> {
        let (colour, mut is_stale) = (tty::wants_colour(), true);
        while !self.is_done && !interrupt().is_cancelled() {
            if is_stale {
                self.tick();
                tty.0.draw(|frame| self.draw(frame, colour))?;
            }
            is_stale = self.is_busy();
            let mut wait = if is_stale { FRAME } else { REST };
            // A moving mouse sends more events than are worth a frame each.
            while !self.is_done && event::poll(wait)? {
                match event::read()? {
                    event if is_control(&event, 'c') => interrupt().cancel(),
                    event if is_control(&event, 'z') => tty.suspend()?,
                    event => self.handle(&event),
                }
                (is_stale, wait) = (true, Duration::ZERO);
            }
        }
        Ok(())
    }

    /// Takes in the searches' results, and starts those that are due.
    pub(super) fn tick(&mut self) {
        match (&mut self.cover, &mut self.play, &mut self.puzzles) {
            (Some(Cover::Study(study)), ..) => study.tick(),
            (Some(Cover::Puzzles), _, Some(puzzles)) => puzzles.tick(),
            (None, Some(play), _) => play.tick(),
            _ => {}
        }
    }

    /// Whether the screen will change without any input.
    pub(super) fn is_busy(&self) -> bool {
        match (&self.cover, &self.play, &self.puzzles) {
            (Some(Cover::Study(study)), ..) => study.review.is_running(),
            (Some(Cover::Puzzles), _, Some(puzzles)) => puzzles.thinking.is_some(),
            (None, Some(play), _) => play.is_busy(),
            _ => false,
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame, colour: bool) {
        let mut canvas = Canvas::new(frame.buffer_mut(), colour, self.settings.voice);
        match (&mut self.cover, &mut self.play, &mut self.puzzles) {
            _ if canvas.is_too_small() => draw::too_small(&mut canvas),
            _ if self.shows_help => draw::help(&mut canvas),
            (Some(Cover::Study(study)), ..) => draw::study(&mut canvas, study),
            (Some(Cover::Puzzles), _, Some(puzzles)) => draw::puzzles(&mut canvas, puzzles),
            (None, Some(play), _) => draw::play(&mut canvas, play),
            (_, play, puzzles) => {
                draw::menu(&mut canvas, &self.menu, play.is_some() || puzzles.is_some())
            }
        }
        self.spots = canvas.spots;
    }

    pub(super) fn handle(&mut self, event: &Event) {
        let Some(input) = self.spots.input(event) else { return };
        let request = match (&mut self.cover, &mut self.play, &mut self.puzzles) {
            _ if self.shows_help => {
                self.shows_help = !matches!(input, Input::Key(_));
                (input == Input::Key(KeyCode::Char('q'))).then_some(Request::Quit)
            }
            (Some(Cover::Study(study)), ..) => study.handle(input),
            (Some(Cover::Puzzles), _, Some(puzzles)) => puzzles.handle(input),
            (None, Some(play), _) => play.handle(input),
            _ => self.menu.handle(input),
        };
        if let Some(Err(error)) = request.map(|request| self.grant(request)) {
            (self.menu.error, self.cover) = (Some(format!("{error:#}")), Some(Cover::Menu));
        }
    }

    fn grant(&mut self, request: Request) -> Result<()> {
        if matches!(request, Request::Menu | Request::Review) {
            self.play.iter_mut().for_each(Play::stop_searches);
        }
        match (request, &mut self.play) {
            (Request::Start(setup), _) => self.start(*setup)?,
            (Request::Puzzles(rules), _) => {
                let quiz = Quiz::new(self.make_way(rules)?, Wish::default(), &self.settings);
                (self.puzzles, self.cover) = (Some(Puzzles::new(quiz)), Some(Cover::Puzzles));
            }
            (Request::Again, Some(play)) => {
                let setup = play.table.setup.clone();
                self.start(setup)?;
            }
            (Request::Save, Some(play)) => {
                play.news = Some(self.saver.save(&play.table.record, self.settings.voice));
            }
            (Request::Menu, _) => self.cover = Some(Cover::Menu),
            (Request::Review, Some(play)) => {
                self.cover = Some(Cover::Study(Box::new(Study::new(&play.table))));
            }
            (Request::Game(_), _) if self.puzzles.is_some() => self.cover = Some(Cover::Puzzles),
            (Request::Game(moves), Some(play)) => {
                moves.into_iter().for_each(|moves| play.rewind_to(moves));
                self.cover = None;
            }
            (Request::Help, _) => self.shows_help = true,
            (Request::Quit, _) | (_, None) => self.is_done = true,
        }
        Ok(())
    }

    fn start(&mut self, setup: Setup) -> Result<()> {
        let solver = self.make_way(setup.record.position().rules())?;
        (self.play, self.cover) =
            (Some(Play::new(Table::new(setup, solver, &self.settings))), None);
        Ok(())
    }

    /// Ends the game or the puzzles, and gives the solver for what follows.
    fn make_way(&mut self, rules: Rules) -> Result<Arc<Solver>> {
        let warm = self.play.as_ref().map(|play| Arc::clone(&play.table.solver));
        let solver = match warm.filter(|solver| solver.rules() == rules) {
            Some(solver) => solver,
            None => Arc::new(self.settings.solver.solver(rules)?),
        };
        self.leave_game()?;
        let posed = self.puzzles.as_ref().map_or(0, |puzzles| puzzles.quiz.posed);
        (self.earlier, self.puzzles) = (self.transcript(), None);
        self.settings.seed = self.settings.seed.wrapping_add(1 + posed as u64);
        Ok(solver)
    }

    fn leave_game(&mut self) -> Result<()> {
        self.earlier = self.games();
        let Some(play) = self.play.take() else { return Ok(()) };
        self.earlier.extend(self.saver.leave(&play.table.record, self.settings.voice)?);
        Ok(())
    }

    /// The last board and the moves of every game that had any.
    fn games(&self) -> Vec<String> {
        let table = self.play.iter().map(|play| &play.table);
        let present = table.filter(|table| table.position().stones() > 0).map(|table| {
            let gap = if self.earlier.is_empty() { "" } else { "\n" };
            format!("{gap}{}\n\n{}", table.position(), text::farewell(table))
        });
        self.earlier.iter().cloned().chain(present).collect()
    }

    /// The games, and the score of the puzzles.
    pub(super) fn transcript(&self) -> Vec<String> {
        let score = self.puzzles.iter().map(|puzzles| puzzles.quiz.score());
        self.games().into_iter().chain(score).collect()
    }
}
