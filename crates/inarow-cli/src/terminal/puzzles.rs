//! The screen on which puzzles are solved.

use super::input::Input;
use super::pointer::{Gesture, Pointer};
use super::quiz::{Quiz, Stage, Step};
use super::request::Request;
use super::task::Task;

pub(super) struct Puzzles {
    pub(super) quiz: Quiz,
    pub(super) pointer: Pointer,
    /// The step that is being taken.
    pub(super) thinking: Option<Task<Quiz>>,
    /// Why the last input did nothing.
    pub(super) refusal: Option<String>,
}

impl Puzzles {
    pub(super) fn new(quiz: Quiz) -> Self {
        let pointer = Pointer::new(quiz.game.position(), None);
        let mut screen = Self { quiz, pointer, thinking: None, refusal: None };
        screen.take(Step::Next);
        screen
    }

    pub(super) fn tick(&mut self) {
        self.thinking.iter_mut().for_each(Task::poll);
        let done = self.thinking.take_if(|task| !task.is_running());
        let Some(quiz) = done.and_then(|task| task.latest().cloned()) else { return };
        let last = quiz.game.moves().last().copied();
        if quiz.posed > self.quiz.posed {
            self.pointer = Pointer::new(quiz.game.position(), last);
        }
        self.pointer.reveal(last);
        self.pointer.cursor = quiz.news.cell.unwrap_or(self.pointer.cursor);
        self.quiz = quiz;
    }

    pub(super) fn handle(&mut self, input: Input) -> Option<Request> {
        if !matches!(input, Input::Hover(_)) {
            self.refusal = None;
        }
        match (self.pointer.handle(input, self.quiz.game.position())?, self.quiz.stage) {
            (Gesture::Command('m'), _) => return Some(Request::Menu),
            (Gesture::Command('?'), _) => return Some(Request::Help),
            (Gesture::Command('q'), _) => return Some(Request::Quit),
            _ if self.thinking.is_some() => {}
            (Gesture::Command('n'), _) | (Gesture::Confirm(_), Stage::Over) => {
                self.take(Step::Next)
            }
            (Gesture::Command('h'), _) => self.take(Step::Solution),
            (Gesture::Command('u'), _) | (Gesture::Confirm(_), Stage::Refuted) => {
                self.quiz.take_back()
            }
            (Gesture::Move(text) | Gesture::Confirm(text), _) => self.play(&text),
            (Gesture::Command(_), _) => {}
        }
        None
    }

    fn play(&mut self, text: &str) {
        self.quiz.take_back();
        match self.quiz.game.position().parse_move(text) {
            Ok(cell) => {
                self.pointer.cursor = cell;
                self.take(Step::Try(cell));
            }
            Err(cause) => self.refusal = Some(cause.to_string()),
        }
    }

    fn take(&mut self, step: Step) {
        let mut quiz = self.quiz.clone();
        self.thinking = Some(Task::start(&self.quiz.settings.limits, move |limits, _| {
            quiz.take(step, limits);
            quiz
        }));
    }
}
