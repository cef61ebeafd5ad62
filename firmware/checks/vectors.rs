//! The workspace's test vectors whose message fits in flash, hashed at once and in pieces.

#![no_std]
#![no_main]

mod harness;
mod pattern;

use cortex_m_semihosting::{debug, hprintln};
use kangarootwelve::{Backend, HopMac128, HopMac256, Kt128, Kt256, M14, Reader};
use turboshake::{Domain, TurboShake128, TurboShake256};

const VECTORS: &str = include_str!("../../tests/support/vectors.tsv");
const ROWS_THAT_FIT: usize = 184;

static PATTERN: [u8; 139_264] = pattern::pattern();

const _: () = assert!(size_of::<Kt128>() <= 512 && size_of::<HopMac128>() <= 1024);

#[cortex_m_rt::entry]
fn main() -> ! {
    assert_eq!(Backend::detect().name(), "bit-interleaved");
    let passed = VECTORS.lines().skip(1).filter_map(check).count();
    assert_eq!(passed, ROWS_THAT_FIT);
    hprintln!("{} vectors passed", passed);
    harness::exit(debug::EXIT_SUCCESS)
}

/// Panics if the row fails, and gives `None` if it does not fit.
fn check(row: &str) -> Option<()> {
    let mut cells = row.split('\t');
    let [_, function, message, extra, key, _, skip, expected] =
        core::array::from_fn(|_| cells.next().unwrap());
    let [a, b, c] = &mut [[0; 8]; 3];
    let (message, extra, key) = (bytes(message, a)?, bytes(extra, b)?, bytes(key, c)?);
    let expected_bytes = &mut [0; 128][..expected.len() / 2];
    hex::decode_to_slice(expected, expected_bytes).unwrap();

    for piece_len in [usize::MAX, 999] {
        let mut reader = hash(function, message.chunks(piece_len), extra, key);
        (0..skip.parse().unwrap()).for_each(|_: usize| reader.squeeze(&mut [0]));
        let output = &mut [0; 128][..expected_bytes.len()];
        reader.squeeze(output);
        assert!(output == expected_bytes, "wrong output in pieces of {piece_len}: {row}");
    }
    Some(())
}

fn bytes<'a>(cell: &str, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
    match cell.split_once(':') {
        Some(("ptn", len)) => PATTERN.get(..len.parse().unwrap()),
        Some(("hex", digits)) => {
            let bytes = &mut buffer[..digits.len() / 2];
            hex::decode_to_slice(digits, bytes).unwrap();
            Some(bytes)
        }
        None if cell == "empty" => Some(&[]),
        _ => panic!("unknown cell {cell}"),
    }
}

fn hash<'a>(
    function: &str,
    pieces: impl Iterator<Item = &'a [u8]>,
    extra: &[u8],
    key: &[u8],
) -> Reader {
    macro_rules! fed {
        ($hasher:expr) => {
            pieces.fold(&mut $hasher, |hasher, piece| hasher.update(piece))
        };
    }
    let domain = || Domain::new(extra[0]).unwrap();
    match function {
        "TurboSHAKE128" => fed!(TurboShake128::with_domain(domain())).finalize_xof(),
        "TurboSHAKE256" => fed!(TurboShake256::with_domain(domain())).finalize_xof(),
        "KT128" => fed!(Kt128::new()).finalize_custom_xof(extra),
        "KT256" => fed!(Kt256::new()).finalize_custom_xof(extra),
        "M14" => fed!(M14::new()).finalize_custom_xof(extra),
        "HopMAC128" => fed!(HopMac128::new(key)).finalize_custom_xof(extra),
        "HopMAC256" => fed!(HopMac256::new(key)).finalize_custom_xof(extra),
        _ => panic!("unknown function {function}"),
    }
}
