//! A reader, and the messages of the catalogue as that reader gets them.

use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::language::Language;
use crate::say;

type Bundle = FluentBundle<FluentResource>;

/// Where the reader sets options, which decides what they are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum FrontEnd {
    /// Flags: `--to-move o`.
    #[default]
    CommandLine,
    /// Keyword arguments: `to_move="o"`.
    Python,
    /// The fields of a request: `"to_move": "o"`.
    Json,
    /// The controls of the web page, by their labels.
    Page,
}

const FRONT_ENDS: usize = FrontEnd::Page as usize + 1;

static OF_ERRORS: OnceLock<Voice> = OnceLock::new();

/// Whom a sentence is for. The default is the command line in English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Voice {
    /// The reader's language.
    pub language: Language,
    /// What the reader uses.
    pub front_end: FrontEnd,
}

impl From<Language> for Voice {
    fn from(language: Language) -> Self {
        Self { language, ..Self::default() }
    }
}

impl Voice {
    /// The voice for a reader of `language` who uses `front_end`.
    pub const fn new(language: Language, front_end: FrontEnd) -> Self {
        Self { language, front_end }
    }

    /// The voice in which errors are displayed: the default, unless the program has chosen one.
    pub fn of_errors() -> Self {
        OF_ERRORS.get().copied().unwrap_or_default()
    }

    /// Displays all errors in this voice, for a program with one reader. The first call counts.
    pub fn use_for_errors(self) {
        OF_ERRORS.get_or_init(|| self);
    }

    /// Whether the catalogue has a message `id`.
    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// The message `id` with its `arguments` filled in. [`say!`] is the short way to call it.
    ///
    /// # Panics
    /// In a debug build, if the message or one of its arguments is missing.
    pub fn message(self, id: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "{}.ftl has no message {id}", self.language);
            return id.to_owned();
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, argument(value.to_string()))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id} in {}.ftl: {errors:?}", self.language);
        text.into_owned()
    }

    /// How the reader sets the option that a request calls `field`, to `value` if there is one.
    pub fn option(self, field: &str, value: Option<&str>) -> String {
        let name = self.option_name(field);
        let Some(value) = value else { return name };
        let is_literal = value.parse::<f64>().is_ok();
        let literal = if is_literal { value.to_owned() } else { format!("{value:?}") };
        match self.front_end {
            FrontEnd::CommandLine => format!("{name} {value}"),
            FrontEnd::Python => format!("{name}{literal}"),
            FrontEnd::Json => format!("{name}: {literal}"),
            FrontEnd::Page => format!("{name}: {value}"),
        }
    }

    /// How the reader turns on the option that a request calls `field`.
    pub fn switch(self, field: &str) -> String {
        let name = self.option_name(field);
        match self.front_end {
            FrontEnd::CommandLine | FrontEnd::Page => name,
            FrontEnd::Python => name + "True",
            FrontEnd::Json => name + ": true",
        }
    }

    fn option_name(self, field: &str) -> String {
        let dashed = field.replace('_', "-");
        match self.front_end {
            FrontEnd::CommandLine => format!("--{dashed}"),
            FrontEnd::Python => format!("{field}="),
            FrontEnd::Json => format!("{field:?}"),
            FrontEnd::Page => {
                let id = format!("option-label-{dashed}");
                let label = if self.has(&id) { say!(self, id) } else { field.to_owned() };
                say!(self, "option-on-page", label)
            }
        }
    }

    /// Its catalogue, which is parsed when it is first needed.
    fn bundle(self) -> &'static Bundle {
        static BUNDLES: LazyLock<Vec<[OnceLock<Bundle>; FRONT_ENDS]>> =
            LazyLock::new(|| Language::all().map(|_| Default::default()).collect());
        let language = Language::all().position(|it| it == self.language).unwrap_or_default();
        BUNDLES[language][self.front_end as usize].get_or_init(|| self.parse())
    }

    fn parse(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.language.tag().parse().into_iter().collect());
        // Terminals and files would show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        // A test holds the catalogues free of errors.
        let resource = FluentResource::try_new(self.language.catalogue().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        type Function = fn(Voice, &str, Option<&str>) -> String;
        let functions: [(&str, Function); 3] = [
            ("OPTION", Self::option),
            ("SWITCH", |voice, field, _| voice.switch(field)),
            ("QUOTE", |_, text, _| format!("{text:?}")),
        ];
        for (name, function) in functions {
            let added = bundle.add_function(name, move |values, _| {
                let [first, second] = [0, 1].map(|index| values.get(index).map(text));
                function(self, &first.unwrap_or_default(), second.as_deref()).into()
            });
            added.expect("no message is named in capitals");
        }
        bundle
    }
}

/// A number selects plurals, but only text that reads back the same may become one.
fn argument(text: String) -> FluentValue<'static> {
    let number = text.parse::<i32>().ok().filter(|number| number.to_string() == text);
    number.map_or_else(|| text.into(), FluentValue::from)
}

fn text(value: &FluentValue) -> String {
    match value {
        FluentValue::String(text) => text.to_string(),
        FluentValue::Number(number) => number.as_string().into_owned(),
        _ => String::new(),
    }
}
