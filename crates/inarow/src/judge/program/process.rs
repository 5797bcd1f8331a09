//! One run of a program, from its start to its first failure.

use std::io::{self, Write};
use std::process::{ChildStdin, Command};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::group::Group;
use super::line::Line;
use super::output::Output;
use crate::Cancel;
use crate::player::{Cause, Reply};

/// How often it looks at the clock, the process and the switch that cancels.
const TICK: Duration = Duration::from_millis(10);
/// A program has this long beyond the time for a move to start and take its first question.
const START: Duration = Duration::from_secs(10);
/// How long the last words of a program that has ended may take to arrive.
const LAST_WORDS: Duration = Duration::from_millis(500);
/// What it may print for one question. A trace of every node of tic-tac-toe fits.
const FLOOD_MEGABYTES: usize = 32;

pub(super) struct Process {
    group: Group,
    input: Arc<ChildStdin>,
    /// A program that does not read would block us, so a thread writes all questions but the first.
    questions: Sender<String>,
    output: Output,
    has_answered: bool,
    /// Whether it had ended before its first question was sent.
    has_missed: bool,
}

impl Process {
    pub(super) fn start(command: Command) -> io::Result<Self> {
        let (group, (input, output, errors)) = Group::start(command)?;
        let (input, (questions, queue)) = (Arc::new(input), mpsc::channel::<String>());
        let pipe = Arc::clone(&input);
        let write = move || queue.iter().try_for_each(|it| (&*pipe).write_all(it.as_bytes()));
        thread::Builder::new().spawn(write)?;
        let output = Output::of(output, errors)?;
        Ok(Self { group, input, questions, output, has_answered: false, has_missed: false })
    }

    /// Its answer within `time`, or `None` if that is cancelled. After a failure it is of no use.
    pub(super) fn ask(
        &mut self,
        question: String,
        time: Duration,
        cancel: &Cancel,
    ) -> Option<Result<Reply, Cause>> {
        if self.has_answered {
            // A second answer to the last question would pass for the answer to this one.
            if let Some(cause) = self.surplus(Duration::ZERO) {
                return Some(Err(cause));
            }
            self.output.clear();
            // Where writing fails the program has ended, which shows below.
            let _ = self.questions.send(question);
        } else {
            self.has_missed = (&*self.input).write_all(question.as_bytes()).is_err();
        }
        let reply = self.wait(time, cancel)?;
        // The first answer shows whether the program spreads its answers over several lines.
        let surplus = (reply.is_ok() && !self.has_answered).then(|| self.surplus(2 * TICK));
        self.has_answered |= reply.is_ok();
        Some(surplus.flatten().map_or(reply, Err))
    }

    fn wait(&mut self, time: Duration, cancel: &Cancel) -> Option<Result<Reply, Cause>> {
        let (asked, mut begun) = (Instant::now(), self.has_answered.then(Instant::now));
        while !cancel.is_cancelled() {
            let heard = self.output.listen(TICK);
            let status = self.group.status();
            if status.is_some() {
                self.hear_out();
            }
            if let Some(answer) = self.answer() {
                return Some(answer);
            } else if let Some(status) = status {
                let crash = Cause::Crash { status: status.to_string() };
                return Some(Err(self
                    .doubtful(false)
                    .filter(|_| status.success())
                    .unwrap_or(crash)));
            } else if self.output.bytes > FLOOD_MEGABYTES << 20 {
                return Some(Err(Cause::Flood { megabytes: FLOOD_MEGABYTES }));
            } else if heard == Err(RecvTimeoutError::Disconnected) {
                thread::sleep(TICK / 10);
            }
            begun = begun.or_else(|| (self.has_read() == Some(true)).then(Instant::now));
            let (since, allowed) =
                begun.map_or((asked, time.saturating_add(START)), |begun| (begun, time));
            if since.elapsed() > allowed {
                self.output.end_line();
                let timeout =
                    Cause::Timeout { seconds: allowed.as_secs_f64(), is_first: !self.has_answered };
                return Some(Err(self.doubtful(true).unwrap_or(timeout)));
            }
        }
        None
    }

    /// Takes the first answer out of its lines.
    fn answer(&mut self) -> Option<Result<Reply, Cause>> {
        let first = self.output.lines.iter().position(|(line, _)| *line != Line::Doubtful)?;
        Some(match self.output.lines.drain(..=first).next_back()? {
            (Line::Answer(reply), _) => Ok(reply),
            (_, answer) => Err(Cause::Unreadable { answer, has_waited: false }),
        })
    }

    fn doubtful(&self, has_waited: bool) -> Option<Cause> {
        self.output
            .lines
            .last()
            .map(|(_, text)| Cause::Unreadable { answer: text.clone(), has_waited })
    }

    /// A further answer that is there, or comes within `patience`.
    fn surplus(&mut self, patience: Duration) -> Option<Cause> {
        let since = Instant::now();
        while self.output.listen(patience).is_ok() && since.elapsed() < patience + TICK {}
        Some(Cause::Twice { answer: self.answer()?.ok()?.text })
    }

    /// Takes in what a program that has ended has left in its pipes.
    fn hear_out(&mut self) {
        let since = Instant::now();
        while self.output.listen(LAST_WORDS).is_ok() && since.elapsed() < LAST_WORDS {}
        self.output.end_line();
    }

    /// Whether it has taken the question out of the pipe, on a system that tells.
    fn has_read(&self) -> Option<bool> {
        #[cfg(target_os = "linux")]
        return rustix::io::ioctl_fionread(&*self.input).ok().map(|unread| unread == 0);
        #[cfg(not(target_os = "linux"))]
        None
    }

    /// Whether it is certain to have seen no position, so that another would change nothing.
    pub(super) fn has_seen_nothing(&self) -> bool {
        !self.has_answered && (self.has_missed || self.has_read() == Some(false))
    }

    pub(super) fn printed(&self) -> String {
        self.output.tail()
    }
}
