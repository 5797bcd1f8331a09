//! The requests and answers as TypeScript, for the page and the npm package.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::about::About;
use crate::options::{LimitOptions, Resources, takes};
use crate::request::Reader;
use crate::route::Route;
use crate::routes::{self, Visitor};
use crate::setup::Setup;

/// The content of the page's `api.d.ts`.
pub(crate) fn typescript() -> String {
    let config = Config::new().with_large_int("number");
    let mut types = Types { config, declared: BTreeMap::new(), routes: Vec::new() };
    routes::visit(&mut types);
    TypeVisitor::visit::<(Setup, Reader, About, LimitOptions, Resources)>(&mut types);
    let [requests, answers] = [0, 1].map(|part| {
        let field = |(name, types): &(&str, [String; 2])| format!("  {name}: {};\n", types[part]);
        types.routes.iter().map(field).collect::<String>()
    });
    format!(
        "// Generated from the crate inarow-api, by `UPDATE_EXPECT=1 cargo test -p inarow-api`.\n\n\
         export interface Requests {{\n{requests}}}\n\n\
         export interface Answers {{\n{answers}}}\n{}",
        types.declared.values().flat_map(|(_, text)| text.lines()).map(trimmed).collect::<String>()
    )
}

fn trimmed(line: &str) -> String {
    format!("{}\n", line.trim_end())
}

struct Types {
    config: Config,
    /// Under each name in TypeScript, the name in Rust and the declaration.
    declared: BTreeMap<String, (&'static str, String)>,
    /// Each route with the types of its request and its answer.
    routes: Vec<(&'static str, [String; 2])>,
}

impl Visitor for Types {
    fn visit<R: Route>(&mut self, name: &'static str) {
        if !R::SERVED {
            return;
        }
        TypeVisitor::visit::<(R, R::Answer)>(self);
        // A type without fields forbids all others, and so cannot be joined with them.
        let has_fields = !R::inline(&self.config).starts_with("Record<");
        let name_of_own = R::name(&self.config);
        let mut own = match R::deserialize(serde_json::json!({})) {
            _ if !has_fields => String::new(),
            Ok(_) => format!(" & Partial<{name_of_own}>"),
            Err(_) => format!(" & {name_of_own}"),
        };
        let limits = [takes::TIME, takes::DEPTH, takes::NODES].concat();
        let limits: Vec<_> = limits
            .iter()
            .filter(|it| takes::is_taken(R::TAKES, it))
            .map(|it| format!("{it:?}"))
            .collect();
        if !limits.is_empty() {
            own += &format!(" & Pick<LimitOptions, {}>", limits.join(" | "));
        }
        if R::TAKES.contains(&takes::RESOURCES) {
            own += " & Resources";
        }
        let done = if R::STREAMS { " & { done: boolean }" } else { "" };
        let answer = format!("About & {}{done}", R::Answer::name(&self.config));
        self.routes.push((name, [format!("Setup & Reader{own}"), answer]));
    }
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let (name, origin) = (T::ident(&self.config), std::any::type_name::<T>());
            let docs = T::docs().unwrap_or_default();
            let text = format!("\n{docs}export {}\n", T::decl(&self.config));
            if let Some((other, earlier)) = self.declared.insert(name, (origin, text.clone())) {
                return assert!(earlier == text, "{other} and {origin} have one name");
            }
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}
