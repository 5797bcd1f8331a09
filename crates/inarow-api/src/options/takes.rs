//! The groups of shared options, by their fields, for a route to say which it heeds.

/// The shared options that a route heeds. It refuses the others, unless it has fields of its own
/// by those names. The game and the language are part of every request.
pub type Takes = &'static [&'static [&'static str]];

/// A position, and how it is written.
pub const POSITION: &[&str] = &["position", "moves", "notation", "to_move", "composed"];
/// A limit on the time.
pub const TIME: &[&str] = &["time", "seconds"];
/// A limit on the depth.
pub const DEPTH: &[&str] = &["depth"];
/// A limit on the nodes.
pub const NODES: &[&str] = &["nodes"];
/// What the solver may use.
pub const RESOURCES: &[&str] = &["threads", "memory", "book"];
/// All of them.
pub const ALL: Takes = &[POSITION, TIME, DEPTH, NODES, RESOURCES];

pub(crate) fn is_taken(takes: Takes, field: &str) -> bool {
    takes.iter().any(|group| group.contains(&field))
}
