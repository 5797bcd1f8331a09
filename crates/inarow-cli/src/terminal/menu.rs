//! The menu: which game, and who plays it.

use crossterm::event::KeyCode;
use inarow::{Record, Rule, Rules};

use super::input::Input;
use super::request::Request;
use super::seat::Seat;
use super::table::Setup;

/// The key that the button for puzzles stands for. Unlike `p`, it works while text is typed.
pub(super) const PUZZLES: KeyCode = KeyCode::F(2);
const GAMES: [Rules; 3] = [Rules::TICTACTOE, Rules::CONNECT4, Rules::GOMOKU];
/// The players that the arrows offer. Any other can be typed.
pub(super) const PLAYERS: [&str; 12] = [
    "person",
    "level1",
    "level2",
    "level3",
    "level4",
    "level5",
    "best",
    "random",
    "minimax:depth=3",
    "alphabeta:depth=4",
    "table:depth=5",
    "beam:depth=8,width=3",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Game,
    Width,
    Height,
    Win,
    Rule,
    Player(usize),
    Begins,
    Position,
}

pub(super) const FIELDS: [Field; 9] = [
    Field::Game,
    Field::Width,
    Field::Height,
    Field::Win,
    Field::Rule,
    Field::Player(0),
    Field::Player(1),
    Field::Begins,
    Field::Position,
];

pub(super) struct Menu {
    /// The named game, of which `rules` may be a variant.
    game: Rules,
    pub(super) rules: Rules,
    pub(super) players: [String; 2],
    /// Which of the two players has x, or in Swap2 places the first stones.
    pub(super) begins: usize,
    pub(super) is_swap2: bool,
    pub(super) position: String,
    pub(super) selected: usize,
    /// Whether the next letter adds to the selected field, rather than starts it anew.
    is_typing: bool,
    pub(super) error: Option<String>,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            game: Rules::CONNECT4,
            rules: Rules::CONNECT4,
            players: ["person", "level3"].map(String::from),
            begins: 0,
            is_swap2: false,
            position: String::new(),
            selected: 0,
            is_typing: false,
            error: None,
        }
    }
}

impl Menu {
    /// The menu set to a game.
    pub(super) fn of(rules: Rules) -> Self {
        Self { game: rules.name().parse().unwrap_or(rules), rules, ..Self::default() }
    }

    /// The menu set to the game and the players of `setup`.
    pub(super) fn showing(setup: &Setup) -> Self {
        let players = setup.seats.each_ref().map(Seat::to_string);
        Self { players, is_swap2: setup.is_swap2(), ..Self::of(setup.record.position().rules()) }
    }

    pub(super) fn field(&self) -> Field {
        FIELDS[self.selected]
    }

    /// Whether letters go into the selected field.
    pub(super) fn takes_text(&self) -> bool {
        matches!(self.field(), Field::Player(_) | Field::Position)
    }

    pub(super) fn value(&self, field: Field) -> String {
        match field {
            Field::Game => self.game.name().to_owned(),
            Field::Width => self.rules.width().to_string(),
            Field::Height => self.rules.height().to_string(),
            Field::Win => self.rules.win().to_string(),
            Field::Rule => self.rules.rule().to_string(),
            Field::Player(index) => self.players[index].clone(),
            Field::Begins => (self.begins + 1).to_string(),
            Field::Position => self.position.clone(),
        }
    }

    pub(super) fn handle(&mut self, input: Input) -> Option<Request> {
        self.error = None;
        match input {
            Input::Key(KeyCode::Enter) => return self.start(),
            Input::Key(KeyCode::Esc) => return Some(Request::Game(None)),
            Input::Key(KeyCode::Char(letter)) if self.takes_text() => self.edit(Some(letter)),
            Input::Key(KeyCode::Backspace) => self.edit(None),
            Input::Key(KeyCode::Char('p') | PUZZLES) => return Some(Request::Puzzles(self.rules)),
            Input::Key(KeyCode::Char('q')) => return Some(Request::Quit),
            Input::Key(KeyCode::Char(digit @ '0'..='9')) => self.type_digit(digit),
            Input::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.select(self.selected + FIELDS.len() - 1)
            }
            Input::Key(KeyCode::Down | KeyCode::Tab) => self.select(self.selected + 1),
            Input::Key(KeyCode::Left) => self.step(-1),
            Input::Key(KeyCode::Right | KeyCode::Char(' ')) => self.step(1),
            Input::Row(row, step) => {
                self.select(row);
                if step != 0 {
                    self.step(step);
                }
            }
            _ => {}
        }
        None
    }

    fn select(&mut self, row: usize) {
        (self.selected, self.is_typing) = (row % FIELDS.len(), false);
    }

    fn step(&mut self, step: isize) {
        self.is_typing = false;
        match self.field() {
            Field::Game => {
                self.game = around(&GAMES, &self.game, step);
                (self.rules, self.is_swap2) = (self.game, false);
            }
            Field::Rule => {
                let possible = Rule::ALL.iter().filter_map(|&rule| self.rules.with_rule(rule).ok());
                self.rules = around(&possible.collect::<Vec<_>>(), &self.rules, step);
            }
            Field::Player(index) => {
                self.players[index] = around(&PLAYERS, &&*self.players[index], step).to_owned();
            }
            Field::Begins => {
                let count = if self.rules.allows_swap2() { 4 } else { 2 };
                let now = self.begins + 2 * usize::from(self.is_swap2);
                let next = (now + count).wrapping_add_signed(step) % count;
                (self.begins, self.is_swap2) = (next % 2, next >= 2);
            }
            field => {
                let number = self.value(field).parse::<usize>().unwrap_or(0);
                self.set_number(number.saturating_add_signed(step));
            }
        }
    }

    /// Sets the selected number if it is in range.
    fn set_number(&mut self, number: usize) -> bool {
        let rules = self.rules;
        let changed = match self.field() {
            Field::Width => rules.with_size(number, rules.height()).ok(),
            Field::Height => rules.with_size(rules.width(), number).ok(),
            // Renju is for five alone, and gives way to another length.
            Field::Win => rules
                .with_win(number)
                .or_else(|_| rules.with_rule(Rule::Standard)?.with_win(number))
                .ok(),
            _ => None,
        };
        changed.map(|changed| self.rules = changed).is_some()
    }

    fn type_digit(&mut self, digit: char) {
        // No winning length is 1, so that digit can only begin a longer number.
        if self.field() == Field::Win && digit == '1' && !self.is_typing {
            self.is_typing = self.set_number(10);
            return;
        }
        let tens = self.value(self.field()).chars().next().filter(|_| self.is_typing);
        let number: String = tens.into_iter().chain([digit]).collect();
        self.is_typing = self.set_number(number.parse().unwrap_or(0)) && tens.is_none();
    }

    /// Adds a letter to the selected text, or takes one off.
    fn edit(&mut self, letter: Option<char>) {
        let text = match self.field() {
            Field::Player(index) => &mut self.players[index],
            Field::Position => &mut self.position,
            _ => return,
        };
        // A name replaces the player, while a colon or comma adds an option to it.
        let is_name = !self.is_typing && letter.is_some_and(char::is_alphabetic);
        if is_name && FIELDS[self.selected] != Field::Position {
            text.clear();
        }
        match letter {
            Some(letter) => text.push(letter),
            None => drop(text.pop()),
        }
        self.is_typing = true;
    }

    fn start(&mut self) -> Option<Request> {
        let request = || -> anyhow::Result<Request> {
            let record = Record::parse(self.rules, &self.position)?;
            let [x, o] = [self.begins, 1 - self.begins].map(|index| self.players[index].parse());
            Ok(Request::Start(Box::new(Setup::new(record, [x?, o?], self.is_swap2)?)))
        };
        request().map_err(|error| self.error = Some(error.to_string())).ok()
    }
}

/// The one of `choices` that lies `step` from `now`, going round; the first if `now` is none of them.
fn around<T: Copy + PartialEq>(choices: &[T], now: &T, step: isize) -> T {
    let (index, count) = (choices.iter().position(|it| it == now), choices.len());
    choices[index.map_or(0, |index| (index + count).wrapping_add_signed(step) % count)]
}
