//! Python's arguments as the library's types.

use std::collections::BTreeMap;
use std::fmt::Display;

use inarow::Rules;
use inarow::notation::{self, ReadOptions};
use inarow::words::{FrontEnd, Language, Voice};
use inarow_api::options::{GameOptions, ReadingOptions};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::errors::{VOICE, parse, refusal, refusal_for, value_error};

/// The fields of a request, by the names of its JSON.
pub(crate) type Fields<'py> = Bound<'py, PyDict>;

/// The name, width, height, winning length, gravity and rule of a game.
pub(crate) type RulesFields = (&'static str, usize, usize, usize, bool, &'static str);

/// Those of the `fields` that a `T` has.
pub(crate) fn read<T: DeserializeOwned>(fields: &Fields) -> PyResult<T> {
    pythonize::depythonize(fields).map_err(value_error)
}

pub(crate) fn rules_of(fields: &Fields) -> PyResult<Rules> {
    read::<GameOptions>(fields)?.rules().map_err(refusal)
}

pub(crate) fn voice_of(fields: &Fields) -> PyResult<Voice> {
    #[derive(Deserialize)]
    struct Reader {
        lang: Option<Language>,
    }
    Ok(read::<Reader>(fields)?.lang.map_or(VOICE, |it| Voice::new(it, FrontEnd::Python)))
}

pub(crate) fn rules_fields(rules: Rules) -> RulesFields {
    let (width, height) = (rules.width(), rules.height());
    (rules.name(), width, height, rules.win(), rules.gravity(), rules.rule().name())
}

/// How the positions of a game are read, and whom a fault in one is told to.
pub(crate) struct Reading {
    pub(crate) rules: Rules,
    pub(crate) options: ReadOptions,
    pub(crate) voice: Voice,
}

impl Reading {
    pub(crate) fn of(fields: &Fields) -> PyResult<Self> {
        let voice = voice_of(fields)?;
        let (game, reading): (GameOptions, ReadingOptions) = (read(fields)?, read(fields)?);
        Ok(Self {
            rules: game.rules().map_err(refusal_for(voice))?,
            options: game.read_options(&reading).map_err(refusal_for(voice))?,
            voice,
        })
    }
}

#[pyfunction]
pub(crate) fn rules(game: &Fields) -> PyResult<RulesFields> {
    rules_of(game).map(rules_fields)
}

#[pyfunction]
pub(crate) fn move_names(game: &Fields) -> PyResult<Vec<String>> {
    Ok(rules_of(game)?.move_names().collect())
}

#[pyfunction]
pub(crate) fn parse_memory(text: &str) -> PyResult<u64> {
    notation::parse_memory(text).map_err(refusal)
}

#[pyfunction]
pub(crate) fn any_seed() -> u64 {
    inarow_api::any_seed()
}

#[pyfunction]
pub(crate) fn say(lang: &str, id: &str, arguments: BTreeMap<String, String>) -> PyResult<String> {
    let arguments: Vec<_> =
        arguments.iter().map(|(name, it)| (name.as_str(), it as &dyn Display)).collect();
    Ok(Voice::new(parse(lang)?, FrontEnd::Python).message(id, &arguments))
}
