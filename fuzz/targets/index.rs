#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| support::fuzz::index(input));
