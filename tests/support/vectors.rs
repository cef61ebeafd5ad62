//! The expected outputs in vectors.tsv, embedded so that they reach any emulator.
//!
//! A cell is `empty`, `hex:…` or `ptn:N`. The expected bytes are the first `output_len` less the
//! first `skip`. Set `rfc9861` has the test vectors of RFC 9861, section 5. Set `edge` has what the
//! RFC leaves out, computed by an independent Python model: boundaries, HopMAC, and M14, which has no
//! official vectors.

use crate::{Function, Setup, pattern};

/// One row.
#[derive(Debug)]
pub struct Vector {
    /// The row's first cells, to name it in a failure.
    pub label: String,
    /// The function and its parameters.
    pub setup: Setup,
    /// The message.
    pub message: Vec<u8>,
    /// How many bytes of output to take.
    pub output_len: usize,
    /// The last bytes of that output.
    pub expected: Vec<u8>,
}

/// Every row, in order.
pub fn vectors() -> impl Iterator<Item = Vector> {
    include_str!("vectors.tsv").lines().skip(1).map(|line| {
        let cells: Vec<&str> = line.split('\t').collect();
        let [_, function, message, extra, key, output_len, skip, expected] = cells[..] else {
            panic!("a row has eight cells: {line}");
        };
        let function = Function::named(function);
        let (output_len, expected) = (output_len.parse().unwrap(), hex::decode(expected).unwrap());
        assert_eq!(skip.parse::<usize>().unwrap() + expected.len(), output_len);
        Vector {
            label: cells[..6].join(" "),
            setup: Setup { function, extra: spelled(extra), key: spelled(key) },
            message: spelled(message),
            output_len,
            expected,
        }
    })
}

/// The bytes of a cell.
pub fn spelled(cell: &str) -> Vec<u8> {
    match cell.split_once(':') {
        Some(("hex", digits)) => hex::decode(digits).unwrap(),
        Some(("ptn", len)) => pattern(len.parse().unwrap()),
        None if cell == "empty" => Vec::new(),
        _ => panic!("unknown cell {cell}"),
    }
}
