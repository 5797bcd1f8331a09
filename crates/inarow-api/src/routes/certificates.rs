//! Writing a certificate, and checking one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use inarow::search::Budget;
use inarow::strategy::{Certificate, Draft, prove};
use inarow::words::{Say, Voice, say};
use inarow::{Cancel, Position, Record, Stop, Verdict};
use inarow_verify::{Claim, Fault};
use serde::{Deserialize, Serialize};

use crate::answers::{Proven, Spent};
use crate::asked::Asked;
use crate::options::{GameOptions, ReadingOptions, Takes, takes};
use crate::refusal::Refusal;
use crate::route::Route;
use crate::setup::Setup;
use crate::usual;

/// Writes the strategy behind the outcome of a position to a file.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct ProveRequest {
    /// The certificate to write
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub save: PathBuf,
    /// Where finished parts are kept until the end; by default the certificate's name with .part
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", help_heading = "Long proofs"))]
    pub journal: Option<PathBuf>,
}

/// What a certificate proves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Certified {
    /// The outcome for the side to move; `unknown` if there is no certificate.
    #[serde(flatten)]
    pub proven: Proven,
    /// The stored moves and leaves; null if a limit came first.
    pub entries: Option<usize>,
    /// What it took.
    #[serde(flatten)]
    pub spent: Spent,
    /// The outcome as a fact.
    #[serde(skip)]
    pub verdict: Verdict,
}

/// Why there is no certificate.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the sentences say what each kind and field means")]
pub enum CertificateError {
    GameOver,
    Exists {
        file: String,
    },
    SameFile,
    File {
        file: String,
        cause: String,
    },
    /// The checker's `cause`, with the `line` of the file or the `moves` that lead there.
    Fails {
        cause: String,
        line: Option<usize>,
        moves: String,
    },
}

impl Route for ProveRequest {
    type Answer = Certified;
    const TAKES: Takes = &[takes::POSITION, takes::TIME, takes::NODES, takes::RESOURCES];
    const SERVED: bool = false;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Certified)) -> Result<Certified, Refusal> {
        self.answer_with(asked, |_| {})
    }
}

impl ProveRequest {
    /// The file that lets a build go on.
    pub fn journal(&self) -> PathBuf {
        self.journal.clone().unwrap_or_else(|| {
            let mut name = self.save.clone().into_os_string();
            name.push(".part");
            name.into()
        })
    }

    /// The answer. `watch` gets the draft, whose size shows the progress.
    ///
    /// # Errors
    /// If the game is over, or a file is in the way or cannot be written.
    pub fn answer_with(
        &self,
        asked: &Asked,
        watch: impl FnOnce(&Arc<Draft>),
    ) -> Result<Certified, Refusal> {
        asked.refuse_all_but(Self::TAKES)?;
        let (position, journal) = (*asked.setup.record()?.position(), self.journal());
        self.refuse_losses(&position).map_err(Refusal::of)?;
        let (solver, limits) =
            (asked.solver(position.rules())?, asked.limits_or(usual::UNLIMITED)?);
        let draft =
            Arc::new(Draft::kept_in(&journal, &position, solver.method()).map_err(Refusal::of)?);
        watch(&draft);
        let (clock, before) = (Budget::start(&limits), solver.nodes());
        let proven = prove(&solver, &position, &limits, &draft);
        let spent = |stop| Spent::new(solver.nodes() - before, clock.elapsed(), stop);
        let certificate = match (proven, draft.failure()) {
            (Ok(certificate), _) => certificate,
            (Err(_), Some(cause)) => return Err(file_error(&journal, &cause)),
            (Err(stop), None) => {
                return Ok(Certified::new(Verdict::UNKNOWN, None, spent(Some(stop))));
            }
        };
        let (bytes, outcome) = (certificate.to_bytes(), certificate.outcome);
        drop(certificate);
        // The journal has all entries, so after Ctrl-C the next run goes straight to the check.
        let goes_on = || !limits.cancel.as_ref().is_some_and(Cancel::is_cancelled);
        let claim = match inarow_verify::verify_while(&bytes, &goes_on) {
            Err(_) if !goes_on() => {
                return Ok(Certified::new(Verdict::UNKNOWN, None, spent(Some(Stop::Cancelled))));
            }
            checked => checked.map_err(fails)?,
        };
        Certificate::save(&self.save, &bytes).map_err(|cause| file_error(&self.save, &cause))?;
        fs::remove_file(&journal).map_err(|cause| file_error(&journal, &cause))?;
        Ok(Certified::new(outcome.into(), Some(claim.entries), spent(None)))
    }

    /// Only an empty file, or a certificate of the same position, may be replaced.
    fn refuse_losses(&self, position: &Position) -> Result<(), CertificateError> {
        if position.is_over() {
            return Err(CertificateError::GameOver);
        }
        if std::path::absolute(&self.save).ok() == std::path::absolute(self.journal()).ok() {
            return Err(CertificateError::SameFile);
        }
        let is_free = fs::metadata(&self.save).ok().is_none_or(|it| it.is_file() && it.len() == 0);
        let is_same = || File::open(&self.save).is_ok_and(|it| Certificate::is_of(position, it));
        let file = self.save.display().to_string();
        if is_free || is_same() { Ok(()) } else { Err(CertificateError::Exists { file }) }
    }
}

/// The position that the certificate at `path` is about, and what the checker finds it to prove.
///
/// # Errors
/// If the file cannot be read or proves nothing, or the check is cancelled.
pub fn verify(path: &Path, cancel: &Cancel) -> Result<(Record, Certified), Refusal> {
    let clock = Budget::start(&inarow::Limits::none());
    let checked = inarow_verify::verify_file(path, &|| !cancel.is_cancelled())
        .map_err(|cause| file_error(path, &cause))?;
    let Claim { game, width, height, win, rule, position, to_move, outcome, entries, .. } =
        checked.map_err(fails)?;
    let game = GameOptions {
        game,
        size: Some(format!("{width}x{height}")),
        win: Some(win),
        rule: Some(rule),
    };
    let reading =
        ReadingOptions { notation: Some("diagram".into()), to_move: Some(to_move), composed: true };
    let verdict = match outcome.as_str() {
        "win" => inarow::Outcome::Win.into(),
        "loss" => inarow::Outcome::Loss.into(),
        _ => Verdict::DRAW,
    };
    let record = Setup::new(game, Some(position), reading).record()?;
    Ok((record, Certified::new(verdict, Some(entries), Spent::new(0, clock.elapsed(), None))))
}

impl Certified {
    fn new(verdict: Verdict, entries: Option<usize>, spent: Spent) -> Self {
        Self { proven: verdict.into(), entries, spent, verdict }
    }
}

fn file_error(path: &Path, cause: &io::Error) -> Refusal {
    Refusal::of(CertificateError::File {
        file: path.display().to_string(),
        cause: cause.to_string(),
    })
}

fn fails(fault: Fault) -> Refusal {
    Refusal::of(CertificateError::Fails {
        cause: name(fault.cause),
        line: fault.line,
        moves: fault.moves(),
    })
}

/// `no-answer` for `NoAnswer`.
fn name(cause: inarow_verify::Cause) -> String {
    let dashed = |letter: char| format!("{}{letter}", if letter.is_uppercase() { "-" } else { "" });
    format!("{cause:?}").chars().map(dashed).collect::<String>()[1..].to_lowercase()
}

impl Say for CertificateError {
    fn say(&self, voice: Voice) -> String {
        let Self::Fails { cause, line, moves } = self else {
            return voice.fact("certificate", self);
        };
        let cause = say!(voice, format!("checker-{cause}"));
        match line {
            Some(line) => say!(voice, "certificate-fails-in-line", line, cause),
            None if moves.is_empty() => say!(voice, "certificate-fails", cause),
            None => say!(voice, "certificate-fails-after", moves, cause),
        }
    }
}

#[test]
fn the_catalogue_says_what_the_checker_says() {
    for &(cause, text) in inarow_verify::Cause::ALL {
        assert_eq!(say!(Voice::default(), format!("checker-{}", name(cause))), text);
    }
}
