//! The order of imports that `docs/reference/development.md` states.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;

use crate::{files, root};

/// Each crate may use those before it.
const CRATES: [&str; 10] = [
    "inarow-verify",
    "inarow-words",
    "inarow-search",
    "inarow-core",
    "inarow-solver",
    "inarow",
    "inarow-api",
    "inarow-web",
    "inarow-cli",
    "inarow-python",
];

/// A module or an item, from the root of its crate.
type Name = Vec<String>;

#[test]
fn a_crate_uses_only_those_below_it() {
    assert_eq!(root().join("crates").read_dir().unwrap().count(), CRATES.len());
    for (rank, name) in CRATES.iter().enumerate() {
        let manifest = read_to_string(root().join(format!("crates/{name}/Cargo.toml"))).unwrap();
        let mut keys = manifest.lines().filter_map(|line| line.split([' ', '.']).next());
        assert_eq!(keys.find(|key| CRATES[rank..].contains(key)), None, "in {name}");
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut circles = BTreeSet::new();
    for name in CRATES {
        let modules = modules(name);
        let imports = imports_among_siblings(&modules);
        for start in imports.keys() {
            let (mut open, mut seen) = (vec![start], BTreeSet::new());
            while let Some(module) = open.pop() {
                for next in imports.get(module).into_iter().flatten() {
                    if next == start {
                        circles.insert(format!(
                            "{name}: {} and {}",
                            start.join("::"),
                            module.join("::")
                        ));
                    }
                    open.extend(seen.insert(next).then_some(next));
                }
            }
        }
        assert!(modules.len() < 5 || !imports.is_empty(), "{name} seems to import nothing");
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

/// Each module of a crate, tests apart, with the paths that it uses.
fn modules(name: &str) -> BTreeMap<Name, Vec<Name>> {
    let source = root().join(format!("crates/{name}/src"));
    let mut modules = BTreeMap::new();
    for file in files(&source, "rs") {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        let parts = path.iter().map(|part| part.to_str().unwrap().to_owned());
        let module: Name = parts.filter(|it| !["lib", "main", "mod"].contains(&&**it)).collect();
        if module.iter().any(|part| part.contains("test")) {
            continue;
        }
        let text = read_to_string(file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let starts = ["\nuse ", "\npub use ", "\npub(crate) use ", "\npub(super) use "];
        let trees = starts.iter().flat_map(|start| code.split(start).skip(1));
        let paths = trees.flat_map(|rest| paths(rest.split(';').next().unwrap(), &module));
        let paths = paths.collect();
        modules.insert(module, paths);
    }
    modules
}

/// The paths of a tree such as `super::{a, b::{C, D}}`, which stands in `module`.
fn paths(tree: &str, module: &Name) -> Vec<Name> {
    let (mut paths, mut path, mut groups) = (Vec::new(), module.clone(), Vec::new());
    let spaced =
        tree.replace("::", " ").replace('{', " { ").replace('}', " , } ").replace(',', " , ");
    for word in spaced.split_whitespace().chain([","]) {
        match word {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            "{" => groups.push(path.clone()),
            "}" => drop(groups.pop()),
            "," => {
                paths.push(std::mem::replace(&mut path, groups.last().cloned().unwrap_or_default()))
            }
            name => path.push(name.to_owned()),
        }
    }
    paths
}

/// The innermost module on `path`.
fn module_of<'a>(path: &'a [String], modules: &BTreeMap<Name, Vec<Name>>) -> &'a [String] {
    (0..=path.len()).map(|depth| &path[..depth]).rfind(|it| modules.contains_key(*it)).unwrap()
}

/// The module that defines what `path` names, through any re-exports.
fn home<'a>(path: &'a [String], modules: &'a BTreeMap<Name, Vec<Name>>) -> &'a [String] {
    let module = module_of(path, modules);
    let is_source =
        |it: &&Name| it.last() == path.get(module.len()) && module_of(it, modules) != module;
    let source = modules[module].iter().filter(|it| !it.is_empty()).find(is_source);
    source.map_or(module, |source| home(source, modules))
}

/// For each module, those of the same parent from which it or its children import.
fn imports_among_siblings(modules: &BTreeMap<Name, Vec<Name>>) -> BTreeMap<Name, BTreeSet<Name>> {
    let mut imports: BTreeMap<Name, BTreeSet<Name>> = BTreeMap::new();
    for (module, paths) in modules {
        for used in paths.iter().map(|path| home(path, modules)) {
            if let Some(fork) = module.iter().zip(used).position(|(one, other)| one != other) {
                imports.entry(module[..=fork].to_vec()).or_default().insert(used[..=fork].to_vec());
            }
        }
    }
    imports
}
