//! Each implementation of each function, called in its fastest way. Only we have batches, so there
//! the peers loop.

use k12_peers::contenders::{Contender, Field, Run, each, our_kt, stream};
use k12_peers::work::{KIB, MIB, Work};
use keccak_modes::keyak::{LakeKeyak, LunarKeyak};
use keccak_modes::{Kmac128, ParallelHash128, Sha3, Shake128};
use sha3::Digest;
use shake::ExtendableOutput;
use tiny_keccak::Hasher;
use turboshake::{Domain, TurboShake128};

const KEY: &[u8] = &[0x5A; 32];

const SHORT_LONG_AND_BATCH: &[Work] = &[
    Work::Whole(64),
    Work::Whole(MIB),
    Work::Batch { shortest: 64, longest: 64, output_len: None },
];

/// A contender that hashes one message at a time.
macro_rules! looping {
    ($name:literal, $hash:expr) => {
        Contender { name: $name, prepare: |_| each($hash) }
    };
}

const SHAKE_PEERS: &[Contender] = &[
    looping!("shake", |message, output| shake::Shake128::digest_xof(message, output)),
    looping!("tiny-keccak", |message, output| tiny(tiny_keccak::Shake::v128(), message, output)),
    looping!("libcrux-sha3", |message, output| libcrux_sha3::shake128_ema(output, message)),
];

const TURBOSHAKE: Contender = looping!("our TurboSHAKE128", |message, output| {
    TurboShake128::hash(message, Domain::DEFAULT).squeeze(&mut output[..32]);
});

/// Encrypts the output where it is, so that no time goes into copying.
macro_rules! wrapping {
    ($name:literal, $session:ty) => {
        looping!($name, |_, buffer| {
            std::hint::black_box(<$session>::new(KEY, b"nonce").unwrap().wrap(b"", buffer));
        })
    };
}

pub const ALL: [(Field, &[Work]); 8] = [
    (
        Field {
            name: "SHA3-256",
            digest_len: 32,
            ours: Contender { name: "ours", prepare: our_sha3::<0x06> },
            peers: &[
                looping!("sha3", |m, out| out.copy_from_slice(&sha3::Sha3_256::digest(m))),
                looping!("tiny-keccak", |m, out| tiny(tiny_keccak::Sha3::v256(), m, out)),
                looping!("keccak-asm", |m, out| out
                    .copy_from_slice(&keccak_asm::Sha3_256::digest(m))),
                looping!("libcrux-sha3", |m, out| libcrux_sha3::sha256_ema(out, m)),
            ],
            rivals: &[],
        },
        SHORT_LONG_AND_BATCH,
    ),
    (
        Field {
            name: "Keccak-256",
            digest_len: 32,
            ours: Contender { name: "ours", prepare: our_sha3::<0x01> },
            peers: &[
                looping!("sha3", |m, out| out.copy_from_slice(&sha3::Keccak256::digest(m))),
                looping!("tiny-keccak", |m, out| tiny(tiny_keccak::Keccak::v256(), m, out)),
                looping!("keccak-asm", |m, out| out
                    .copy_from_slice(&keccak_asm::Keccak256::digest(m))),
            ],
            rivals: &[],
        },
        SHORT_LONG_AND_BATCH,
    ),
    (
        Field {
            name: "SHAKE128",
            digest_len: 32,
            ours: Contender { name: "ours", prepare: our_shake },
            peers: SHAKE_PEERS,
            rivals: &[],
        },
        SHORT_LONG_AND_BATCH,
    ),
    (
        Field {
            name: "four SHAKE128 in lock step",
            digest_len: 504,
            ours: Contender { name: "ours", prepare: our_lock_step },
            peers: SHAKE_PEERS,
            rivals: &[Contender {
                name: "libcrux-sha3's four-way code",
                prepare: libcrux_four_way,
            }],
        },
        &[Work::Batch { shortest: 34, longest: 34, output_len: Some(504) }],
    ),
    (
        Field {
            name: "KMAC128",
            digest_len: 32,
            ours: looping!("ours", |m, out| Kmac128::new(KEY, b"").update(m).finalize_into(out)),
            peers: &[looping!("tiny-keccak", |m, out| tiny(
                tiny_keccak::Kmac::v128(KEY, b""),
                m,
                out
            ))],
            rivals: &[],
        },
        &[Work::Whole(64), Work::Whole(MIB)],
    ),
    (
        Field {
            name: "ParallelHash128, blocks of 8 KiB",
            digest_len: 32,
            ours: Contender { name: "ours", prepare: our_parallel_hash },
            peers: &[Contender {
                name: "tiny-keccak",
                prepare: |_| {
                    let new = || tiny_keccak::ParallelHash::v128(b"", 8192);
                    stream(new, Hasher::update, Hasher::finalize)
                },
            }],
            rivals: &[Contender { name: "our KT128", prepare: our_kt::<32> }],
        },
        &[Work::Whole(16 * MIB), Work::Updates(KIB), Work::Threads(16 * MIB)],
    ),
    (
        Field {
            name: "Lake Keyak",
            digest_len: MIB,
            ours: wrapping!("ours", LakeKeyak),
            peers: &[],
            rivals: &[TURBOSHAKE],
        },
        &[Work::Whole(MIB)],
    ),
    (
        Field {
            name: "Lunar Keyak",
            digest_len: MIB,
            ours: wrapping!("ours", LunarKeyak),
            peers: &[],
            rivals: &[wrapping!("our Lake Keyak", LakeKeyak)],
        },
        &[Work::Whole(MIB)],
    ),
];

fn tiny(mut hasher: impl Hasher, message: &[u8], output: &mut [u8]) {
    hasher.update(message);
    hasher.finalize(output);
}

fn our_sha3<const SUFFIX: u8>(work: Work) -> Option<Run> {
    let Work::Batch { .. } = work else {
        return each(|message, output| {
            output.copy_from_slice(Sha3::<32, SUFFIX>::hash(message).as_bytes())
        });
    };
    // The race wants each digest in a vector of its own, so we pay for a copy, as `sha3` does.
    Some(Box::new(|messages, outputs| {
        let digests = &mut [[0; 32]; 256][..messages.len()];
        Sha3::<32, SUFFIX>::hash_many(messages, digests);
        outputs.iter_mut().zip(digests).for_each(|(output, digest)| output.copy_from_slice(digest));
    }))
}

fn our_shake(work: Work) -> Option<Run> {
    match work {
        Work::Batch { .. } => {
            Some(Box::new(|messages, outputs| Shake128::hash_many(messages, outputs)))
        }
        _ => each(|message, output| Shake128::hash(message).squeeze(output)),
    }
}

fn our_parallel_hash(work: Work) -> Option<Run> {
    let update = match work {
        Work::Threads(_) => ParallelHash128::update_rayon,
        _ => ParallelHash128::update,
    };
    stream(
        || ParallelHash128::new(8192, b"").unwrap(),
        move |hasher, piece| _ = update(hasher, piece),
        |hasher, output| hasher.finalize_into(output),
    )
}

/// Hashes the inputs four at a time.
fn in_fours(hash: impl Fn([&[u8]; 4], [&mut [u8]; 4]) + 'static) -> Option<Run> {
    Some(Box::new(move |messages, outputs| {
        for (messages, outputs) in messages.as_chunks().0.iter().zip(outputs.as_chunks_mut().0) {
            hash(*messages, outputs.each_mut().map(|output| &mut output[..]));
        }
    }))
}

fn our_lock_step(_: Work) -> Option<Run> {
    in_fours(|messages, outputs| Shake128::hash_each(messages).squeeze(outputs))
}

#[cfg(target_arch = "x86_64")]
fn libcrux_four_way(_: Work) -> Option<Run> {
    use libcrux_sha3::avx2::x4::incremental as x4;

    // Its rounds are inlined into the caller, which has to enable AVX2. Its loads and stores are not,
    // so it reaches full speed only with RUSTFLAGS='-C target-feature=+avx2'.
    #[target_feature(enable = "avx2")]
    fn hash([a, b, c, d]: [&[u8]; 4], [w, x, y, z]: [&mut [u8]; 4]) {
        let mut state = x4::init();
        x4::shake128_absorb_final(&mut state, a, b, c, d);
        x4::shake128_squeeze_first_three_blocks(&mut state, w, x, y, z);
    }

    if !is_x86_feature_detected!("avx2") {
        return None;
    }
    // SAFETY: the CPU has AVX2.
    in_fours(|messages, outputs| unsafe { hash(messages, outputs) })
}

#[cfg(not(target_arch = "x86_64"))]
fn libcrux_four_way(_: Work) -> Option<Run> {
    None
}
