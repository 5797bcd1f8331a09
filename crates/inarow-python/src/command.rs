//! The `inarow` command, which the package installs as a script.

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs the command with these `arguments`, its own name first, and gives its exit status.
#[pyfunction]
pub(crate) fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| inarow_cli::run(arguments))
}
