//! The fuzzers' checks on seeded input.

use support::{for_each_seed, fuzz, noise};

#[test]
fn any_calls_on_a_hasher() {
    for_each_seed(400, |seed| fuzz::hasher(&noise(seed, 100)));
}

#[test]
fn any_bytes_as_a_saved_state() {
    for_each_seed(400, |seed| {
        fuzz::saved_state(&noise(seed, (seed % 450) as usize));

        let [function, len, low, change] = noise(seed, 4)[..] else { unreachable!() };
        let untouched = if seed % 2 == 0 { usize::from(low % 16) } else { usize::from(low) * 2 };
        fuzz::saved_state(&[&[function, len], &vec![0; untouched][..], &[change]].concat());
    });
    // No seed makes a count that is just under the limit.
    fuzz::saved_state(&[&[39, 1], &[0; 8][..], &u64::to_le_bytes((3 << 62) - 1)].concat());
}

#[test]
fn any_bytes_as_an_index() {
    for_each_seed(300, |seed| {
        fuzz::index(&noise(seed, (seed % 300) as usize));

        let [sample, untouched, change] = noise(seed, 3)[..] else { unreachable!() };
        fuzz::index(&[&[sample, 0], &vec![0; untouched.into()][..], &[change]].concat());
    });
}

#[test]
fn any_bytes_as_hex() {
    for_each_seed(1000, |seed| {
        let mut text = hex::encode(noise(seed, [1, 31, 32, 64][seed as usize % 4])).into_bytes();
        fuzz::hex(&text);
        let [index, byte] = noise(!seed, 2)[..] else { unreachable!() };
        let index = usize::from(index) % text.len();
        text[index] = byte;
        fuzz::hex(&text);
    });
}
