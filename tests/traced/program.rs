//! Uses the secret in the named file on every back end, and prints their names. A byte that is not zero
//! after the secret plants a leak. firmware/checks/traced.rs is the same for a Cortex-M.

use kangarootwelve::Backend;

fn main() {
    let input = std::fs::read(std::env::args_os().nth(1).unwrap()).unwrap();
    let (secret, rest) = input.split_first_chunk().unwrap();
    for backend in Backend::available() {
        traced::use_secret(backend, secret);
        traced::use_secret_in_pieces(backend, secret);
        println!("{}", backend.name());
    }
    if rest != [0] {
        traced::leak(secret);
    }
}
