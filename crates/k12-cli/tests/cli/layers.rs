//! The rules of docs/architecture.md that the compiler does not know.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 6] = ["cli", "commands", "compare", "hashing", "report", "files"];

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![(path.clone(), fs::read_to_string(path).unwrap())]
        }
    };
    paths.flat_map(read).collect()
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(
        fs::read_dir(&root).unwrap().count(),
        LAYERS.len() + 1,
        "only main.rs is in no layer"
    );
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        for (path, text) in sources(&root.join(layer)) {
            // A subfolder may import the rest of its own layer, unless that is another command.
            let allowed = &LAYERS[depth + usize::from(layer == "commands")..];
            for import in text.split("crate::").skip(1) {
                let is_below = allowed.iter().any(|below| import.starts_with(below));
                assert!(is_below, "{path:?} imports crate::{}", import.lines().next().unwrap());
            }
            assert!(!text.contains("super::super"), "{path:?}");
            assert!(layer == "cli" || !text.contains("clap"), "{path:?} sees clap");
            // A command's first file reaches the other commands through `super`.
            let is_command = layer == "commands"
                && (path.ends_with("mod.rs") || path.parent().unwrap().ends_with(layer));
            assert!(!is_command || !text.contains("super::"), "{path:?} imports another command");
        }
    }
}
