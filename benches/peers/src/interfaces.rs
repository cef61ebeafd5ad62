//! Calls that the tables of lengths leave out, each beside the simplest other way to do its work.

use std::hint::black_box;

use kangarootwelve::Kt128;
use keccak_modes::Shake128;
use shake::{ExtendableOutput, XofReader};
use turboshake::{Domain, TurboShake128};

use crate::duel::Duel;
use crate::work::size;

/// Each row of squeezes takes this much output from a new reader.
const OUTPUT_LEN: usize = 48 * 168;

/// Every row, on input that is cut from `data`.
pub fn duels(data: &[u8]) -> Vec<Duel<'_>> {
    let seed = &data[..34];
    let mut duels = Vec::new();
    duels.extend(squeezes::<1>(seed));
    duels.extend(squeezes::<3>(seed));
    duels.extend(squeezes::<8>(seed));
    duels.extend(squeezes::<16>(seed));
    duels.extend([0, 500, 1000].map(|place| uneven_batch(data, place)));
    duels
}

/// Output in pieces of `LEN` bytes, as ML-KEM and VDAFs take it. Their buffers are arrays, so the compiler
/// knows the length. It does not in the rows that say "a slice".
fn squeezes<const LEN: usize>(seed: &[u8]) -> Vec<Duel<'_>> {
    fn drain<const LEN: usize, const IS_HIDDEN: bool>(mut squeeze: impl FnMut(&mut [u8])) {
        let mut piece = [0; LEN];
        for _ in 0..OUTPUT_LEN / LEN {
            squeeze(if IS_HIDDEN { black_box(&mut piece[..]) } else { &mut piece });
            black_box(&mut piece);
        }
    }
    macro_rules! duel {
        ($name:literal, $is_hidden:literal, $ours:expr, $theirs:ty) => {
            Duel::new(
                format!(
                    "{}, squeezes of {} into {} | RustCrypto's read",
                    $name,
                    size(LEN),
                    if $is_hidden { "a slice" } else { "an array" },
                ),
                || {
                    let mut reader = $ours;
                    drain::<LEN, $is_hidden>(|piece| reader.squeeze(piece));
                },
                || {
                    let mut hasher = <$theirs>::default();
                    shake::Update::update(&mut hasher, black_box(seed));
                    let mut reader = hasher.finalize_xof();
                    drain::<LEN, $is_hidden>(|piece| reader.read(piece));
                },
            )
        };
    }
    vec![
        duel!(
            "TurboSHAKE128",
            false,
            TurboShake128::hash(black_box(seed), Domain::DEFAULT),
            rustcrypto_turboshake::TurboShake128
        ),
        duel!(
            "TurboSHAKE128",
            true,
            TurboShake128::hash(black_box(seed), Domain::DEFAULT),
            rustcrypto_turboshake::TurboShake128
        ),
        duel!("SHAKE128", false, Shake128::hash(black_box(seed)), shake::Shake128),
        duel!("SHAKE128", true, Shake128::hash(black_box(seed)), shake::Shake128),
    ]
}

/// One long message at `place` among 1,000 short ones.
fn uneven_batch(data: &[u8], place: usize) -> Duel<'_> {
    let (long, rest) = data.split_at(4_000_000);
    let mut messages: Vec<_> = rest.chunks(64).take(1000).collect();
    messages.insert(place, long);
    let mut outputs = vec![[0; 32]; messages.len()];
    Duel::new(
        format!(
            "hash_many_rayon, 4 MB after {place} of 1,000 short messages | update_rayon of the 4 MB"
        ),
        move || Kt128::hash_many_rayon(black_box(&messages), b"", black_box(&mut outputs)),
        || Kt128::new().update_rayon(black_box(long)).finalize(),
    )
}
