//! The header declares exactly the functions and constants that the code defines.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The header without its comments, and with each run of white space as one blank.
fn header() -> String {
    let text = read("include/k12.h");
    let code = text.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, code)| code));
    code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

fn source() -> String {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap();
    files.map(|file| read(file.unwrap().path())).collect()
}

/// How C declares `name` with this type.
fn in_c(name: &str, rust_type: &str) -> String {
    let c_type = match rust_type.trim() {
        "c_int" => "int ",
        "c_uint" => "unsigned ",
        "usize" => "size_t ",
        "u64" => "uint64_t ",
        "*mut u64" => "uint64_t *",
        "*const Index" => "const k12_index *",
        "*mut Index" => "k12_index *",
        "*const usize" => "const size_t *",
        "*const c_char" => "const char *",
        "*const c_void" => "const void *",
        "*mut c_void" => "void *",
        "*const *const c_void" => "const void *const *",
        "*const Hasher" => "const k12_hasher *",
        "*mut Hasher" => "k12_hasher *",
        other => panic!("{name} has the unknown type {other}"),
    };
    format!("{c_type}{}", name.trim())
}

#[test]
fn each_function_has_the_same_name_parameters_and_result() {
    let declaration = |definition: &str| {
        let (name, rest) = definition.split_once('(').unwrap();
        let (parameters, rest) = rest.split_once(") ->").unwrap();
        let parameters = parameters.split(',').filter_map(|parameter| parameter.split_once(':'));
        let parameters: Vec<_> = parameters.map(|(name, kind)| in_c(name, kind)).collect();
        format!("{}({})", in_c(name, &rest[..rest.find('{').unwrap()]), parameters.join(", "))
    };
    let (source, header) = (source(), header());
    let defined: BTreeSet<_> = source.split("extern \"C\" fn ").skip(1).map(declaration).collect();
    let is_function = |text: &&str| text.ends_with(')');
    let declared = header.split(';').map(str::trim).filter(is_function).map(String::from).collect();
    assert_eq!(defined, declared);
    assert_eq!(defined.len(), source.matches("#[unsafe(no_mangle)]").count());
    assert!(defined.len() >= 21);
}

#[test]
fn each_constant_has_the_same_value() {
    let (source, header) = (source(), header());
    let constants = source.lines().filter_map(|line| line.strip_prefix("pub const "));
    let defined: BTreeSet<_> =
        constants.map(|line| line.replace(": c_int", "").replace(';', "")).collect();
    let enums = header.split("enum {").skip(1).map(|rest| &rest[..rest.find('}').unwrap()]);
    let declared = enums.flat_map(|list| list.split(',')).map(|item| item.trim().into()).collect();
    assert_eq!(defined, declared);
    assert!(defined.len() >= 28);
}
