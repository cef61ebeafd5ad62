//! Runs the traced work on the named file. firmware/checks/traced.rs is the same for a Cortex-M.

fn main() {
    let input = std::fs::read(std::env::args_os().nth(1).unwrap()).unwrap();
    traced::run(&input, |backend| println!("{backend}"));
}
