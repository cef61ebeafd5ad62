//! Inputs and outputs that touch an inaccessible page, so that a stray access ends the process.

use std::ptr::null_mut;

use keccak_p::internal::permute_each;
use keccak_p::{Backend, State, States};
use support::{Function, Setup, boundary_lengths, model, noise, squeeze};

/// Which end of a slice touches the guard page.
#[derive(Clone, Copy, Debug)]
enum Side {
    Start,
    End,
}

/// Accessible pages between two that are not.
struct Guarded {
    mapping: *mut u8,
    page_len: usize,
    len: usize,
}

impl Guarded {
    fn new(len: usize) -> Self {
        // SAFETY: `sysconf` has no preconditions.
        let page_len = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
        let len = len.next_multiple_of(page_len);
        let flags = libc::MAP_PRIVATE | libc::MAP_ANON;
        // SAFETY: this asks for a new mapping, and then opens pages that lie inside it.
        unsafe {
            let mapping = libc::mmap(null_mut(), len + 2 * page_len, libc::PROT_NONE, flags, -1, 0);
            assert_ne!(mapping, libc::MAP_FAILED);
            let access = libc::PROT_READ | libc::PROT_WRITE;
            assert_eq!(libc::mprotect(mapping.byte_add(page_len), len, access), 0);
            Self { mapping: mapping.cast(), page_len, len }
        }
    }

    fn slice(&mut self, side: Side, len: usize) -> &mut [u8] {
        // SAFETY: `new` made these pages accessible, and `self` is borrowed for as long as they are.
        let all =
            unsafe { std::slice::from_raw_parts_mut(self.mapping.add(self.page_len), self.len) };
        match side {
            Side::Start => &mut all[..len],
            Side::End => &mut all[self.len - len..],
        }
    }

    fn copy(&mut self, side: Side, bytes: &[u8]) -> &mut [u8] {
        let slice = self.slice(side, bytes.len());
        slice.copy_from_slice(bytes);
        slice
    }
}

impl Drop for Guarded {
    fn drop(&mut self) {
        // SAFETY: this is the mapping that `new` made, and no slice of it is alive.
        unsafe { libc::munmap(self.mapping.cast(), self.len + 2 * self.page_len) };
    }
}

fn each_backend_and_side() -> impl Iterator<Item = (Backend, Side)> {
    support::backends().flat_map(|backend| [(backend, Side::Start), (backend, Side::End)])
}

/// The kernel reports an inaccessible byte as an error, where this process would crash.
#[test]
fn the_guard_pages_are_in_place() {
    use std::os::fd::AsRawFd;

    let (_reader, writer) = std::io::pipe().unwrap();
    // SAFETY: this is the system call itself, which checks the address.
    let is_readable =
        |byte: *const u8| unsafe { libc::write(writer.as_raw_fd(), byte.cast(), 1) == 1 };
    let mut memory = Guarded::new(100);
    let start = memory.slice(Side::Start, 100).as_ptr();
    let end = memory.slice(Side::End, 100).as_ptr_range().end;
    assert!(is_readable(start) && !is_readable(start.wrapping_sub(1)));
    assert!(is_readable(end.wrapping_sub(1)) && !is_readable(end));
}

#[test]
fn one_message() {
    let bytes = noise(0, 19 * 8192);
    let (mut input, mut output) = (Guarded::new(bytes.len()), Guarded::new(1));
    for setup in Function::UNKEYED.map(Setup::plain) {
        for len in boundary_lengths(setup.function.rate()) {
            let expected = squeeze(setup.hash(Backend::detect(), &bytes[..len]), len % 400);
            for (backend, side) in each_backend_and_side() {
                let (message, output) =
                    (input.copy(side, &bytes[..len]), output.slice(side, len % 400));
                setup.hash(backend, message).squeeze(output);
                assert_eq!(output, expected);

                let mut hasher = setup.hasher(backend);
                hasher.update(input.copy(side, &bytes[..len / 3]));
                hasher.update(input.copy(side, &bytes[len / 3..len]));
                hasher.finalize(b"").squeeze(output);
                assert_eq!(output, expected);
            }
        }
    }
}

#[test]
fn keys_and_customization_strings() {
    let bytes = noise(0, 9 * 8192);
    let mut memory = Guarded::new(bytes.len());
    for len in [0, 1, 135, 136, 168, 8192, 2 * 8192, 4 * 8192 + 168, 9 * 8192] {
        let expected = model::hop_mac(168, &bytes[..len], b"", &bytes[..len], 32);
        for (backend, side) in each_backend_and_side() {
            let guarded = memory.copy(side, &bytes[..len]);
            let mac = kangarootwelve::HopMac128::with_backend(guarded, backend);
            assert_eq!(mac.finalize_custom(guarded), expected[..]);
        }
    }
}

/// A part-filled vector must not read on in a message that has ended.
#[test]
fn batches() {
    let bytes = noise(0, 3 * 8192);
    let [mut inputs, mut outputs] = [(); 2].map(|()| [(); 9].map(|()| Guarded::new(bytes.len())));
    for setup in Function::UNKEYED.map(Setup::plain) {
        let rate = setup.function.rate();
        let lengths = [0, 1, 31, 32, rate - 1, rate, rate + 1, 2 * rate, 8191, 8192, 2 * 8192];
        let expected = lengths.map(|len| setup.model(&bytes[..len], len % 500));
        for (backend, side) in each_backend_and_side() {
            for count in 1..=9 {
                // With a stride of 0 the lengths are equal.
                for (first, stride) in (0..lengths.len()).flat_map(|first| [(first, 0), (first, 1)])
                {
                    let picks = (0..count).map(|index| (first + index * stride) % lengths.len());
                    let (mut messages, mut results) = (Vec::new(), Vec::new());
                    for ((pick, input), output) in picks.clone().zip(&mut inputs).zip(&mut outputs)
                    {
                        messages.push(input.copy(side, &bytes[..lengths[pick]]));
                        results.push(output.copy(side, &bytes[..expected[pick].len()]));
                    }
                    setup.hash_many(backend, &messages, &mut results);
                    assert!(picks.zip(results).all(|(pick, result)| expected[pick] == result));
                }
            }
        }
    }
}

/// The kernel for groups reads the last bytes of a message, and writes those of an output, by the lane.
#[test]
fn groups_at_every_rate_and_length() {
    use keccak_sponge::Suffix;
    use keccak_sponge::internal::{Absorber, Batch, Params, Rate};

    let bytes = noise(0, 400);
    let [mut inputs, mut outputs] = [(); 2].map(|()| [(); 8].map(|()| Guarded::new(bytes.len())));
    for rate in [72, 104, 136, 144, 168] {
        for len in 0..=rate + 9 {
            // With a step of 1, the lengths are unequal.
            let lengths = |step: usize| (0..8).map(move |index| len + index % 2 * step);
            let expected =
                [len, len + 1].map(|taken| model::sponge(rate, 2, &bytes[..taken], 1, len));
            for ((backend, side), step) in
                each_backend_and_side().flat_map(|each| [(each, 0), (each, 1)])
            {
                let (mut messages, mut results) = (Vec::new(), Vec::new());
                for ((taken, input), output) in lengths(step).zip(&mut inputs).zip(&mut outputs) {
                    messages.push(input.copy(side, &bytes[..taken]));
                    results.push(output.copy(side, &bytes[..len]));
                }
                let start = &Absorber::new(Params::new(Rate::of(rate).unwrap(), 2), backend);
                let batch = Batch { start, ending: [&[], &[]], suffix: Suffix::of::<1>() };
                batch.hash(&messages, &mut results);
                assert!(
                    lengths(step)
                        .zip(results)
                        .all(|(taken, result)| expected[taken - len] == result)
                );
            }
        }
    }
}

/// The sliced kernel loads 16 bytes at a time, and on AVX2 up to two blocks ahead of the rounds.
#[test]
fn sliced_groups_and_jobs() {
    use keccak_sponge::Suffix;
    use keccak_sponge::internal::{Absorber, Batch, Params, Rate};

    let bytes = noise(0, 2000);
    let [mut inputs, mut outputs] = [(); 2].map(|()| [(); 17].map(|()| Guarded::new(bytes.len())));
    for rate in [72, 104, 136, 144, 168] {
        let groups = (0..=40).chain(rate..=3 * rate + 180).map(|len| (len, 0));
        // Outputs of unequal lengths make jobs of them.
        let jobs = (8..=11).map(|blocks| (blocks * rate, 1));
        for (len, step) in groups.chain(jobs) {
            let output_len = |index: usize| len % 200 + index * step;
            let expected = model::sponge(rate, 12, &bytes[..len], 1, output_len(16));
            for (backend, side) in each_backend_and_side() {
                if keccak_p::internal::widest(backend) == keccak_p::internal::width(backend) {
                    continue;
                }
                let messages = inputs.each_mut().map(|input| &*input.copy(side, &bytes[..len]));
                let mut lens = (0..).map(output_len);
                let mut results = outputs.each_mut().map(|at| at.slice(side, lens.next().unwrap()));
                let start = &Absorber::new(Params::new(Rate::of(rate).unwrap(), 12), backend);
                let batch = Batch { start, ending: [&[], &[]], suffix: Suffix::of::<1>() };
                batch.hash(&messages, &mut results);
                assert!(results.iter().all(|result| expected.starts_with(result)), "{rate}, {len}");
            }
        }
    }
}

/// Short messages are XORed straight into the lanes, and the others go through the vectors.
#[test]
fn hash_each() {
    use turboshake::{Domain, internal::hash_each};

    fn check<const N: usize>(backend: Backend, side: Side, first_len: usize, step: usize) {
        let bytes = noise(0, 2000);
        let lengths: [_; N] = std::array::from_fn(|index| first_len + index * step);
        let mut memory = [(); N].map(|()| Guarded::new(bytes.len()));
        let mut lens = lengths.into_iter();
        let messages = memory.each_mut().map(|at| &*at.copy(side, &bytes[..lens.next().unwrap()]));
        let mut readers = hash_each::<32, N>(backend, messages, Domain::DEFAULT);
        let mut outputs = memory.each_mut().map(|at| at.slice(side, 32));
        readers.squeeze(outputs.each_mut().map(|output| &mut **output));
        for (len, output) in lengths.into_iter().zip(outputs) {
            assert_eq!(output, model::sponge(168, 12, &bytes[..len], 0x1F, 32), "{backend:?}");
        }
    }
    for (backend, side) in each_backend_and_side() {
        for len in [0, 1, 7, 8, 33, 159, 167, 168, 169, 2 * 168] {
            for step in [0, 1, 168] {
                check::<1>(backend, side, len, step);
                check::<3>(backend, side, len, step);
                check::<4>(backend, side, len, step);
                check::<9>(backend, side, len, step);
            }
        }
    }
}

/// The states lie at a page's edge too: a kernel wider than their count must touch no further one.
#[test]
fn lock_step() {
    use keccak_sponge::Suffix;
    use keccak_sponge::internal::{Absorber, LockStep, Params, Rate};

    fn check<const N: usize>(backend: Backend, side: Side, rate: usize) {
        let start = Absorber::new(Params::new(Rate::of(rate).unwrap(), 2), backend);
        let mut room = Guarded::new(size_of::<LockStep<N>>());
        let place = room.slice(side, size_of::<LockStep<N>>()).as_mut_ptr().cast::<LockStep<N>>();
        // SAFETY: the slice has the type's size, which is a multiple of its alignment, and starts or
        // ends at a page boundary. The value is written before it is used.
        let sponges = unsafe {
            place.write(LockStep::new(&start, [b"seed"; N], Suffix::of::<1>()));
            &mut *place
        };
        let mut memory = [(); N].map(|()| Guarded::new(3 * rate));
        let mut streams = [const { Vec::<u8>::new() }; N];
        // Unequal lengths leave the sponges at every kind of offset, and permute only some of them.
        for len in [rate, 0, 1, 7, 8, 32, rate - 1, rate + 1, 2 * rate] {
            for step in [0, 5] {
                let mut lens = (0..N).map(|index| len + index * step);
                let mut outputs = memory.each_mut().map(|at| at.slice(side, lens.next().unwrap()));
                sponges.squeeze(outputs.each_mut().map(|output| &mut **output));
                streams.iter_mut().zip(outputs).for_each(|(stream, piece)| stream.extend(&*piece));
            }
        }
        for stream in streams {
            assert_eq!(stream, model::sponge(rate, 2, b"seed", 1, stream.len()), "{backend:?}");
        }
    }
    for (backend, side) in each_backend_and_side() {
        for rate in [136, 168] {
            check::<1>(backend, side, rate);
            check::<3>(backend, side, rate);
            check::<5>(backend, side, rate);
            check::<8>(backend, side, rate);
            check::<11>(backend, side, rate);
        }
    }
}

#[test]
fn arrays_of_states() {
    fn check<const N: usize>(backend: Backend, side: Side) {
        let mut memory = Guarded::new(200 * N);
        // SAFETY: the slice has the array's size, is aligned as a page boundary less a multiple of
        // 8 bytes is, and holds zeros.
        let states =
            unsafe { &mut *memory.slice(side, 200 * N).as_mut_ptr().cast::<[[u64; 25]; N]>() };
        permute_each(backend, states, 12);
        let mut expected = [0; 25];
        model::permute(&mut expected, 12);
        assert_eq!(*states, [expected; N]);
    }
    for (backend, side) in each_backend_and_side() {
        check::<1>(backend, side);
        check::<2>(backend, side);
        check::<3>(backend, side);
        check::<4>(backend, side);
        check::<7>(backend, side);
        check::<8>(backend, side);
    }
}

#[test]
fn bytes_in_and_out_of_states() {
    let (bytes, mut memory) = (noise(0, 200), Guarded::new(200));
    for (backend, side) in each_backend_and_side() {
        for (offset, len) in
            (0..=8).flat_map(|offset| (0..=200 - offset).map(move |len| (offset, len)))
        {
            let (mut one, mut many) =
                (State::with_backend(backend), States::<8>::with_backend(backend));
            let data = memory.copy(side, &bytes[..len]);
            one.add_bytes(offset, data);
            many.overwrite_bytes(7, offset, data);
            one.extract_and_add_bytes(offset, data);
            assert!(data.iter().all(|&byte| byte == 0));
            many.extract_bytes(7, offset, data);
            assert_eq!(data, &bytes[..len]);
        }
    }
}
