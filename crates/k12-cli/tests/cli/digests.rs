//! The right digest, by every route that an input can take.

use std::fmt::Write;

use kangarootwelve::{Hash, Kt128};

use crate::support::{A, Scratch, line, pattern, thinned};

/// Options, the length of the pattern, and its digest from the workspace's vectors. A file that is
/// named by a number holds that much of the pattern.
#[rustfmt::skip]
const VECTORS: &[(&str, usize, &str)] = &[
    ("", 0,
     "1ac2d450fc3b4205d19da7bfca1b37513c0803577ac7167f06fe2ce1f0ef39e5"),
    ("-a kt128", 24137569,
     "3c390782a8a4e89fa6367f72feaaf13255c8d95878481d3cd8ce85f58e880af8"),
    ("-a KT256", 24137569,
     "0652b740d78c5e1f7c8dcc1777097382768b7ff38f9a7a20f29f413bb1b3045b31a5578f568f911e09cf44746da84224a5266e96a4a535e871324e4f9c7004da"),
    ("-a kt256", 17,
     "1ba3c02b1fc514474f06c8979978a9056c8483f4a1b63d0dccefe3a28a2f323e1cdcca40ebf006ac76ef0397152346837b1277d3e7faa9c9653b19075098527b"),
    ("-a m14", 17,
     "aa764fd8b38f19976a305cb007f19384b210a5c7b0fc4499d6f83c6227bff850270b880cff3f17325b843e972ae0b99a25fa0e0050cc748f37c4cfc2592fd172"),
    ("-a M14", 1419857,
     "0c982c5d5334e27cc6591cda308dfa6b4fdd736aadbe64536bdef83c1d496ba077c800d2fdfd564a8b8af328ec47731c5b82fc7f92fa5076f607e144b52cdb4e"),
    ("-a turboshake128", 17,
     "9c97d036a3bac819db70ede0ca554ec6e4c2a1a4ffbfd9ec269ca6a111161233"),
    ("-a TurboSHAKE256", 1419857,
     "add53b06543e584b5823f626996aee50fe45ed15f20243a7165485acb4aa76b4ffda75cedf6d8cdc95c332bd56f4b986b58bb17d1778bfc1b1a97545cdf4ec9f"),
    ("-a turboshake256 --domain 0x1f", 17,
     "b3bab0300e6a191fbe6137939835923578794ea54843f5011090fa2f3780a9e5cb22c59d78b40a0fbff9e672c0fbe0970bd2c845091c6044d687054da5d8e9c7"),
    ("--custom-file 8189", 8192,
     "3ed12f70fb05ddb58689510ab3e4d23c6c6033849aa01e1d8c220a297fedcd0b"),
    ("--key-file 32", 17,
     "621a2c2886dd3abe082d39a1663ae36bd44883cc0e64b1c6acf1311b0d7c997f"),
    ("--key-file 16 --custom-file 41", 83521,
     "9b01dbaf97b864440885405db7454b176bd440561648ccfc4a46154419f9477b"),
    ("-a kt256 --key-file 16 --custom-file 41", 83521,
     "1ff9b1bca1256b6909e2259eff547d03edb8a7236e94d69f909058f5d738f02d64fa32f9725ea314e221790ed922030d302a819282ea689bab07b60fc912d3ee"),
    // These are from Python's hashlib.
    ("-a sha3-224", 17,
     "de09a5443ff8a9f87d667c88005d06061d4dc716b29265b278a590c4"),
    ("-a SHA3-256", 200000,
     "0ae93d7d3531432ec1cb639ff593f64f0685fe4f04a00726f2103f0326593802"),
    ("-a sha3-384", 17,
     "07c6e7ecbeeed331245ecd219837a4031d9fc4ef02ba10273079941bd4f7709184b06dc084d24b5f09f6096da30d2c32"),
    ("-a sha3-512", 17,
     "38b94b9a3ffa22f622ae3508152ab5f576a20a3b55fd7521849a6c8ecdd06c132f41583258e572dcd003087ea92ef835cff2fa5ef3634d0d55c2e66b1ade8f20"),
    ("-a shake128", 17,
     "238b0259abadbcc1f4bce2d995bef5dccf87e784bfef35cc714f0a9faef0d965"),
    ("-a shake256", 17,
     "160bb0184ba68ad3c5ac0bfaf1b1d5be6a06e1e39ed853c68edb5d8f2bd4673a8817afcfe589ba65870d956dfe610ab55c5888bff3e65c0572bdd37970087ac1"),
];

#[test]
fn every_algorithm_from_a_file_and_from_a_pipe() {
    let scratch = Scratch::new();
    for len in [16, 32, 41, 8189] {
        scratch.write(len.to_string(), pattern(len));
    }
    for &(options, len, digest) in VECTORS {
        let message = pattern(len);
        scratch.write("m", &message);
        let expected = format!("{digest}  m\n{digest}  -\n{digest}  m\n");
        scratch.pipe(&format!("{options} m - m"), &message).succeeds().prints(expected);
    }
}

#[test]
fn the_domain_byte_is_used() {
    let digest = "8deeaa1aec47ccee569f659c21dfa8e112db3cee37b18178b2acd805b799cc37";
    let scratch = Scratch::new();
    let ran = scratch.write("m", [0xFF; 7]).pipe("-a turboshake128 --domain 0B m -", [0xFF; 7]);
    ran.succeeds().prints(format!("{digest}  m\n{digest}  -\n"));
}

#[test]
fn the_customization_string_is_used() {
    let digest = Kt128::new().update(&pattern(17)).finalize_custom("café".as_bytes());
    let scratch = Scratch::new();
    scratch.run("--custom café a").succeeds().prints(format!("{digest}  a\n"));
    scratch.run("--custom= a").succeeds().prints(format!("{A}  a\n"));
}

#[test]
fn any_length_is_a_prefix_of_one_output() {
    let scratch = Scratch::new();
    let mut output = vec![0; 100_000];
    Kt128::hash(&pattern(17), b"").squeeze(&mut output);
    for len in [1, 31, 168, 1023, 1024, 1025, 100_000] {
        let hex = output[..len].iter().fold(String::new(), |mut hex, &byte| {
            write!(hex, "{}", Hash::from_bytes([byte])).unwrap();
            hex
        });
        scratch.run(&format!("-l {len} a")).succeeds().prints(format!("{hex}  a\n"));
        scratch.run(&format!("--length={len} --raw a")).succeeds().prints(&output[..len]);
    }
}

#[test]
fn lines_keep_their_order_at_any_thread_count() {
    let scratch = Scratch::new();
    // Around each size at which a file takes another route.
    let edges = [8192, 128 << 10, 384 << 10, 1 << 20, 2 << 20, 3 << 20];
    let edges = edges.into_iter().flat_map(|len| [len - 1, len, len + 1]);
    let mut lengths: Vec<usize> = (0..300).map(|index| index * index % 40_000).collect();
    edges.enumerate().for_each(|(index, len)| lengths.insert(15 * index, len));

    let source = pattern(4 << 20);
    let (mut names, mut list, mut verdicts) = (String::new(), String::new(), String::new());
    for (index, &len) in lengths.iter().enumerate().rev() {
        let (name, contents) = (format!("f{index}"), &source[index..][..len]);
        scratch.write(&name, contents);
        names += &format!(" {name}");
        list += &line(contents, &name);
        verdicts += &format!("{name}: OK\n");
    }
    for threads in [0, 1, 2, 3, 16] {
        let option = format!("--num-threads {threads}");
        scratch.run(&format!("{option} {names}")).succeeds().prints(&list);
        scratch.check(&option, &list).succeeds().prints(&verdicts);
    }
}

#[test]
fn seek_starts_further_into_the_same_output() {
    let scratch = Scratch::new();
    scratch.write("mid", pattern(200_000));
    for options in ["", "-a turboshake256", "-a shake128", "--key-file a"] {
        for name in ["a", "mid", "-"] {
            let output = scratch.run(&format!("{options} --raw -l 20000 {name}")).stdout;
            for seek in thinned([1, 0, 168, 992, 993, 19_000], 5) {
                let ran = scratch.run(&format!("{options} --raw -l 32 --seek {seek} {name}"));
                ran.succeeds().prints(&output[seek..][..32]);
            }
        }
    }
}
