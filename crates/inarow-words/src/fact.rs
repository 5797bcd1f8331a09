//! The sentence for a kind with its data.

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;

use crate::voice::Voice;

impl Voice {
    /// The message `<group>-<kind>` for a `fact` whose JSON has a `kind`, with its other fields as
    /// arguments. A fact without data may be a bare name.
    ///
    /// A field that is a fact itself gives its sentence in the same group, a list has commas
    /// between its items, and null is `none`.
    pub fn fact(self, group: &str, fact: &impl Serialize) -> String {
        self.of_json(group, &serde_json::to_value(fact).expect("a fact has text for keys"))
    }

    fn of_json(self, group: &str, fact: &Value) -> String {
        let kind = fact.get("kind").unwrap_or(fact).as_str().unwrap_or_default();
        let fields = fact.as_object().into_iter().flatten();
        let texts: Vec<_> = fields.map(|(name, it)| (name, self.of_field(group, it))).collect();
        let arguments: Vec<(&str, &dyn Display)> =
            texts.iter().map(|(name, text)| (name.as_str(), text as _)).collect();
        self.message(&format!("{group}-{}", kind.replace('_', "-")), &arguments)
    }

    fn of_field(self, group: &str, value: &Value) -> String {
        match value {
            Value::Null => "none".to_owned(),
            Value::String(text) => text.clone(),
            Value::Array(items) => {
                items.iter().map(|it| self.of_field(group, it)).collect::<Vec<_>>().join(", ")
            }
            Value::Object(fields) if fields.contains_key("kind") => self.of_json(group, value),
            other => other.to_string(),
        }
    }
}
