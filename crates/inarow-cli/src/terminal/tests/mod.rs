//! The full-screen game, tested on what it draws.

mod game;
mod german;
mod menu;
mod reasons;
mod review;
mod rules;
mod saving;

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use inarow::words::Voice;
use inarow::{Limits, Record, Rules};
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::{App, Saver, Settings, Setup, Table};
use crate::shell::SolverArgs;

const PEOPLE: [&str; 2] = ["person", "person"];

/// Someone in front of a terminal that shows no colours, so that every sign has to do without.
struct User {
    app: App,
    size: (u16, u16),
    has_colour: bool,
}

fn settings(nodes: u64) -> Settings {
    let mut solver = SolverArgs::default();
    (solver.resources.threads, solver.resources.memory) = (Some(1), Some(1 << 20));
    let limits = Limits::none().with_nodes(nodes);
    Settings {
        limits,
        move_time: None,
        solver,
        seed: 1,
        pace: Duration::ZERO,
        voice: Voice::default(),
    }
}

impl User {
    fn at_menu() -> Self {
        Self { app: App::at_menu(settings(20_000)), size: (80, 24), has_colour: false }
    }

    fn playing(rules: Rules, position: &str, seats: [&str; 2]) -> Self {
        Self::playing_with(settings(200_000), rules, position, seats)
    }

    fn playing_with(settings: Settings, rules: Rules, position: &str, seats: [&str; 2]) -> Self {
        let record = Record::parse(rules, position).unwrap();
        let setup = Setup::new(record, seats.map(|seat| seat.parse().unwrap()), false).unwrap();
        Self::seated(&settings, setup, Saver::default())
    }

    fn seated(settings: &Settings, setup: Setup, saver: Saver) -> Self {
        let solver = Arc::new(settings.solver.solver(setup.record.position().rules()).unwrap());
        Self { app: App::playing(Table::new(setup, solver, settings), saver), ..Self::at_menu() }
    }

    /// The screen as it is now, with searches still running.
    fn snapshot(&mut self) -> String {
        self.app.tick();
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        let frame = terminal.draw(|frame| self.app.draw(frame, self.has_colour)).unwrap();
        let rows = frame.buffer.content.chunks(self.size.0.max(1).into());
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// The screen once it has come to rest.
    fn screen(&mut self) -> String {
        self.app.tick();
        while self.app.is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            self.app.tick();
        }
        self.snapshot()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} on\n{screen}");
        self
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} on\n{screen}");
        self
    }

    fn presses(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.screen();
            self.app.handle(&Event::Key(key.into()));
        }
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        let key = |letter| if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) };
        self.presses(&text.chars().map(key).collect::<Vec<_>>())
    }

    /// The column and row where `text` first stands.
    #[track_caller]
    fn finds(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find(text)?].chars().count() as u16, row)));
        found.unwrap_or_else(|| panic!("no {text:?} on\n{screen}"))
    }

    fn points(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.screen();
        let modifiers = KeyModifiers::NONE;
        self.app.handle(&Event::Mouse(MouseEvent { kind, column, row, modifiers }));
        self
    }

    #[track_caller]
    fn clicks(&mut self, text: &str) -> &mut Self {
        let place = self.finds(text);
        self.points(MouseEventKind::Down(MouseButton::Left), place)
    }

    /// The moves that would be printed at the end.
    fn moves(&mut self) -> String {
        self.screen();
        let last = self.app.transcript().pop().unwrap_or_default();
        last.rsplit("moves: ").next().unwrap().to_owned()
    }
}

#[test]
fn every_screen_is_drawn_at_any_size() {
    let sizes = [(0, 0), (1, 1), (23, 9), (24, 10), (25, 40), (53, 10), (61, 13), (200, 70)];
    let boards = [(1, 1), (26, 1), (1, 26), (26, 26), (7, 6)];
    for ((width, height), gravity) in boards.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let rules = Rules::new(width, height, 3, gravity).unwrap();
        let mut user = User::playing_with(settings(300), rules, "", PEOPLE);
        for keys in ["v", "aw", "\n", "?", " ew", "pm"] {
            user.types(keys);
            for size in sizes {
                (user.size, user.has_colour) = (size, !user.has_colour);
                let screen = user.screen();
                assert_eq!(screen.contains("inarow"), size.0 >= 24, "{rules} {size:?}\n{screen}");
            }
        }
    }
}
