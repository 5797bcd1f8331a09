//! `cargo xtask npm`: a folder for `npm pack` or `npm publish`.

use anyhow::Result;
use serde_json::Value;

use crate::files::{licences, sources, write};
use crate::module;

pub(crate) fn npm() -> Result<()> {
    let mut files = sources("npm")?;
    files.extend(module::engine(&[module::WHOLE])?);
    files.extend(licences()?);
    files.extend(sources("page")?.remove_entry("api.d.ts"));
    let mut manifest: Value = serde_json::from_slice(&files["package.json"])?;
    manifest["version"] = env!("CARGO_PKG_VERSION").into();
    files.insert("package.json".into(), serde_json::to_vec_pretty(&manifest)?);
    write("npm", &files)
}
