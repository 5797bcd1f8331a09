//! Runs the commands that the README and the manual show in `sh` blocks.
#![cfg(unix)]

mod layers;

use std::fs::{read_dir, read_to_string};
use std::path::{Path, PathBuf};
use std::process::Command;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The files below `folder` whose names end in `extension`.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found =
        paths.flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

/// The copy of a released manual that `.ci/released` names.
fn released() -> Option<PathBuf> {
    std::env::var_os("INAROW_MANUAL").map(PathBuf::from)
}

fn pages() -> Vec<PathBuf> {
    let root = released().unwrap_or_else(root);
    [files(&root.join("docs"), "md"), vec![root.join("README.md")]].concat()
}

/// The lines that call the program and come to an end.
fn commands(page: &str) -> impl Iterator<Item = &str> {
    let blocks = page.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    blocks.flat_map(str::lines).filter(|line| line.contains("inarow ") && !line.contains(" serve"))
}

/// Runs `line` in `folder`. It has to print what follows `#`, or draw the picture that it names.
fn check(line: &str, folder: &Path) {
    let program = Path::new(env!("CARGO_BIN_EXE_inarow"));
    let path =
        format!("{}:{}", program.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let output = Command::new("sh")
        .args(["-c", line])
        .env("PATH", path)
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    if let Some((_, expected)) = line.split_once(" # ") {
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(printed.contains(expected), "{line} prints:\n{printed}");
    }
    if let Some((_, file)) = line.split_once(" > ").filter(|_| released().is_none()) {
        let [drawn, shown] =
            [folder, &root().join("docs/images")].map(|it| read_to_string(it.join(file)).unwrap());
        assert!(drawn == shown, "docs/images/{file} is out of date: run {line}");
    }
}

#[test]
fn every_command_runs_and_prints_what_its_page_says() {
    let mut checked = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for line in commands(&read_to_string(page).unwrap()) {
            check(line, folder.path());
            checked += 1;
        }
    }
    assert!(checked > 30, "only {checked} commands were found");
}

/// The links of `page` that stay within the project.
fn links(page: &Path) -> Vec<String> {
    let text = read_to_string(page).unwrap();
    let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
    links.filter(|link| !link.contains("://")).map(str::to_owned).collect()
}

#[test]
fn every_link_within_the_project_leads_to_a_file() {
    for page in pages() {
        for link in links(&page) {
            assert!(page.with_file_name(&link).exists(), "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_readme_of_a_crate_links_only_to_files_of_its_package() {
    for name in ["", "-api", "-cli", "-core", "-search", "-solver", "-web", "-words"]
        .map(|it| format!("inarow{it}"))
    {
        let arguments = ["package", "--list", "--allow-dirty", "--package", &name];
        let listed = Command::new(env!("CARGO")).args(arguments).output().unwrap();
        let files = String::from_utf8(listed.stdout).unwrap();
        let readme = root().join("crates").join(&name).join("README.md");
        for link in links(&readme).into_iter().chain(["README.md".to_owned()]) {
            assert!(files.lines().any(|file| file == link), "{name}: {link}");
        }
    }
}
