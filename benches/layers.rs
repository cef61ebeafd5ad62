//! Each layer on each back end, to show where a change gains or loses.
//!
//! `make bench FILTER=tree/avx2` runs those whose names match.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use kangarootwelve::{Backend, Kt128};
use turboshake::Domain;

const KIB: usize = 1024;

fn permutation<const N: usize>(criterion: &mut Criterion, backend: Backend) {
    let mut states = [[0; 25]; N];
    criterion
        .benchmark_group(format!("permutation/{}", backend.name()))
        .throughput(Throughput::Elements(N as u64))
        .bench_function(format!("x{N}"), |bencher| {
            bencher.iter(|| keccak_p::internal::permute_each(backend, black_box(&mut states), 12));
        });
}

/// Times `hash` on the first bytes of `data`, for each length.
fn hashes(
    criterion: &mut Criterion,
    name: &str,
    data: &[u8],
    lengths: &[usize],
    mut hash: impl FnMut(&[u8], &mut [u8]),
) {
    let mut group = criterion.benchmark_group(name);
    for &len in lengths {
        group.throughput(Throughput::Bytes(len as u64)).bench_function(
            len.to_string(),
            |bencher| {
                bencher.iter(|| hash(black_box(&data[..len]), black_box(&mut [0; 32])));
            },
        );
    }
}

fn on_backend(criterion: &mut Criterion, backend: Backend, data: &[u8]) {
    permutation::<1>(criterion, backend);
    permutation::<2>(criterion, backend);
    permutation::<4>(criterion, backend);
    permutation::<8>(criterion, backend);

    let name = |layer: &str| format!("{layer}/{}", backend.name());
    hashes(criterion, &name("sponge"), data, &[64, 8 * KIB], |message, output| {
        turboshake::internal::hash::<32>(backend, message, Domain::DEFAULT).squeeze(output);
    });
    let lengths = [64, 16 * KIB, 32 * KIB, 64 * KIB, 1024 * KIB];
    hashes(criterion, &name("tree"), data, &lengths, |message, output| {
        kangarootwelve::internal::hash::<32, 12>(backend, message, &[]).squeeze(output);
    });
    hashes(criterion, &name("1 KiB updates"), data, &[1024 * KIB], |message, output| {
        let mut hasher = Kt128::with_backend(backend);
        message.chunks(KIB).for_each(|piece| _ = hasher.update(piece));
        hasher.finalize_xof().squeeze(output);
    });
    let mut outputs = [[0; 32]; 256];
    hashes(criterion, &name("64 B batch"), data, &[64 * outputs.len()], |messages, _| {
        let (messages, _) = messages.as_chunks::<64>();
        kangarootwelve::internal::hash_many::<32, 12>(backend, messages, &[], &mut outputs);
    });
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(30)
        .configure_from_args();
    let data = support::noise(0, 16 * 1024 * KIB);
    for backend in Backend::available() {
        on_backend(&mut criterion, backend, &data);
    }
    let lengths = [256 * KIB, 2048 * KIB, data.len()];
    hashes(&mut criterion, "threads", &data, &lengths, |message, output| {
        Kt128::new().update_rayon(message).finalize_xof().squeeze(output);
    });
    criterion.final_summary();
}
