//! Each implementation, called in its fastest way for each kind of work.

use k12::digest::{Digest, ExtendableOutput, Update};
use kangarootwelve::{Kt, kt128, kt256};
use turboshake::{Domain, TurboShake};

use crate::work::Work;
use crate::zig;

/// Does some work: reads [`Work::inputs`] and fills [`Work::outputs`].
pub type Run = Box<dyn Fn(&[&[u8]], &mut [Vec<u8>])>;

pub struct Contender {
    pub name: &'static str,
    /// Gives nothing for work that the implementation has no way to do.
    pub prepare: fn(Work) -> Option<Run>,
}

/// The implementations of one function.
pub struct Field {
    pub name: &'static str,
    pub digest_len: usize,
    pub ours: Contender,
    pub peers: &'static [Contender],
    /// Other functions that a user might pick instead.
    pub rivals: &'static [Contender],
}

impl Field {
    /// Ours, the peers, then the rivals.
    pub fn contenders(&self) -> impl Iterator<Item = &Contender> {
        [&self.ours].into_iter().chain(self.peers).chain(self.rivals)
    }
}

pub const FIELDS: [Field; 4] = [
    Field {
        name: "KT128",
        digest_len: 32,
        ours: Contender { name: "ours", prepare: our_kt::<32> },
        peers: &[
            Contender { name: "xkcp", prepare: xkcp },
            Contender { name: "k12", prepare: rustcrypto::<k12::Kt128> },
            Contender { name: "Zig", prepare: zig::kt::<32> },
            Contender { name: "kangarootwelve 0.1.3", prepare: scalar_kt128 },
        ],
        rivals: &[
            Contender { name: "BLAKE3", prepare: blake3 },
            Contender { name: "SHA-256", prepare: sha256 },
        ],
    },
    Field {
        name: "KT256",
        digest_len: 64,
        ours: Contender { name: "ours", prepare: our_kt::<64> },
        peers: &[
            Contender { name: "k12", prepare: rustcrypto::<k12::Kt256> },
            Contender { name: "Zig", prepare: zig::kt::<64> },
            Contender { name: "kangarootwelve 0.1.3", prepare: scalar_kt256 },
        ],
        rivals: &[],
    },
    Field {
        name: "TurboSHAKE128",
        digest_len: 32,
        ours: Contender { name: "ours", prepare: our_turboshake::<32> },
        peers: &[Contender {
            name: "turboshake 0.7.1",
            prepare: rustcrypto::<rustcrypto_turboshake::TurboShake128>,
        }],
        rivals: &[],
    },
    Field {
        name: "TurboSHAKE256",
        digest_len: 64,
        ours: Contender { name: "ours", prepare: our_turboshake::<64> },
        peers: &[Contender {
            name: "turboshake 0.7.1",
            prepare: rustcrypto::<rustcrypto_turboshake::TurboShake256>,
        }],
        rivals: &[],
    },
];

/// Hashes each input as a message of its own.
pub fn each(hash: impl Fn(&[u8], &mut [u8]) + 'static) -> Option<Run> {
    Some(Box::new(move |messages, outputs| {
        messages.iter().zip(outputs).for_each(|(message, output)| hash(message, output));
    }))
}

/// Hashes the inputs as the updates of one message.
pub fn stream<H: 'static>(
    new: impl Fn() -> H + 'static,
    update: impl Fn(&mut H, &[u8]) + 'static,
    finish: impl Fn(H, &mut [u8]) + 'static,
) -> Option<Run> {
    Some(Box::new(move |pieces, outputs| {
        let mut hasher = new();
        pieces.iter().for_each(|piece| update(&mut hasher, piece));
        finish(hasher, &mut outputs[0]);
    }))
}

pub fn our_kt<const N: usize>(work: Work) -> Option<Run> {
    let finish = |hasher: Kt<N, 12>, output: &mut [u8]| hasher.finalize_xof().squeeze(output);
    match work {
        Work::Whole(_) if N == 32 => {
            each(|message, output| output.copy_from_slice(kt128(message).as_bytes()))
        }
        Work::Whole(_) => each(|message, output| output.copy_from_slice(kt256(message).as_bytes())),
        Work::Batch { .. } => {
            Some(Box::new(|messages, outputs| Kt::<N, 12>::hash_many(messages, &[], outputs)))
        }
        Work::Threads(_) => stream(Kt::new, |hasher, all| _ = hasher.update_rayon(all), finish),
        _ => stream(Kt::new, |hasher, piece| _ = hasher.update(piece), finish),
    }
}

fn our_turboshake<const N: usize>(work: Work) -> Option<Run> {
    const DOMAIN: Domain = Domain::DEFAULT;
    match work {
        Work::Whole(..8192) => {
            each(|message, output| TurboShake::<N>::hash(message, DOMAIN).squeeze(output))
        }
        Work::Batch { .. } => Some(Box::new(|messages, outputs| {
            TurboShake::<N>::hash_many(messages, DOMAIN, outputs);
        })),
        // One sponge has one speed on long input, however that arrives.
        _ => None,
    }
}

fn xkcp(work: Work) -> Option<Run> {
    use kangarootwelve_xkcp::{Hasher, hash};
    let finish = |mut hasher: Hasher, output: &mut [u8]| hasher.finalize_xof().squeeze(output);
    match work {
        Work::Whole(_) | Work::Batch { output_len: None, .. } => {
            each(|message, output| output.copy_from_slice(hash(message).as_bytes()))
        }
        Work::Batch { .. } => each(move |message, output| {
            let mut hasher = Hasher::new();
            hasher.update(message);
            finish(hasher, output);
        }),
        Work::Threads(_) => stream(Hasher::new_rayon, Hasher::update, finish),
        _ => stream(Hasher::new, Hasher::update, finish),
    }
}

fn rustcrypto<H: Default + Update + ExtendableOutput + 'static>(work: Work) -> Option<Run> {
    match work {
        Work::Whole(_) | Work::Batch { .. } => {
            each(|message, output| H::digest_xof(message, output))
        }
        // There are no threads, and one thread is what its user would get.
        _ => stream(H::default, H::update, H::finalize_xof_into),
    }
}

fn scalar_kt128(work: Work) -> Option<Run> {
    use scalar_kangarootwelve::KT128;
    each(|message, output| KT128::hash(message, &[]).squeeze(output)).filter(|_| is_one_shot(work))
}

fn scalar_kt256(work: Work) -> Option<Run> {
    use scalar_kangarootwelve::KT256;
    each(|message, output| KT256::hash(message, &[]).squeeze(output)).filter(|_| is_one_shot(work))
}

fn is_one_shot(work: Work) -> bool {
    matches!(work, Work::Whole(_) | Work::Batch { .. })
}

fn blake3(work: Work) -> Option<Run> {
    use blake3::{Hasher, hash};
    let finish = |hasher: Hasher, output: &mut [u8]| hasher.finalize_xof().fill(output);
    match work {
        Work::Whole(_) | Work::Batch { output_len: None, .. } => {
            each(|message, output| output.copy_from_slice(hash(message).as_bytes()))
        }
        Work::Batch { .. } => {
            each(|message, output| Hasher::new().update(message).finalize_xof().fill(output))
        }
        Work::Threads(_) => stream(Hasher::new, |hasher, all| _ = hasher.update_rayon(all), finish),
        _ => stream(Hasher::new, |hasher, piece| _ = hasher.update(piece), finish),
    }
}

fn sha256(work: Work) -> Option<Run> {
    use sha2::Sha256;
    match work {
        Work::Batch { output_len: Some(_), .. } => None,
        Work::Whole(_) | Work::Batch { .. } => {
            each(|message, output| output.copy_from_slice(&Sha256::digest(message)))
        }
        _ => stream(Sha256::new, Update::update, |hasher, output| {
            output.copy_from_slice(&hasher.finalize());
        }),
    }
}
