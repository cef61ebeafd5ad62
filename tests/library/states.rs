//! `State` and `States` against plain arrays of 200 bytes, and the SHA-3 example built on them.

#[path = "../../examples/sha3.rs"]
#[allow(dead_code, reason = "the example's `main` is not called")]
mod example;

use keccak_p::{Backend, State, States};
use support::{model, noise};

fn permute(bytes: &mut [u8; 200], rounds: usize) {
    let mut lanes = std::array::from_fn(|lane| u64::from_le_bytes(bytes.as_chunks().0[lane]));
    model::permute(&mut lanes, rounds);
    bytes.copy_from_slice(lanes.map(u64::to_le_bytes).as_flattened());
}

fn xor(target: &mut [u8], bytes: &[u8]) {
    target.iter_mut().zip(bytes).for_each(|(target, byte)| *target ^= byte);
}

/// Every start, with every short length and those that reach the last lane.
fn ranges() -> impl Iterator<Item = (usize, usize)> {
    let lengths =
        |offset: usize| (0..=200 - offset).filter(move |len| *len < 18 || offset + len > 190);
    (0..=200).flat_map(move |offset| lengths(offset).map(move |len| (offset, len)))
}

#[test]
fn one_state_acts_as_its_bytes() {
    for backend in support::backends() {
        let (mut state, mut bytes) = (State::with_backend(backend), [0; 200]);
        assert_eq!(state.backend(), backend);
        for (step, (offset, len)) in ranges().enumerate() {
            let (data, range) = (noise(step as u64, len), offset..offset + len);
            let assert_same = |state: &State, bytes: &[u8; 200]| {
                let mut all = [0xAA; 200];
                state.extract_bytes(0, &mut all);
                assert_eq!(all, *bytes, "{len} bytes at {offset} on {backend:?}");
            };

            let (mut output, mut expected) = (data.clone(), data.clone());
            state.extract_and_add_bytes(offset, &mut output);
            xor(&mut expected, &bytes[range.clone()]);
            assert_eq!(output, expected);
            state.extract_bytes(offset, &mut output);
            assert_eq!(output, bytes[range.clone()]);

            let (mut zeroed, mut zeroed_bytes) = (state.clone(), bytes);
            zeroed.overwrite_with_zeros(offset, len);
            zeroed_bytes[range.clone()].fill(0);
            assert_same(&zeroed, &zeroed_bytes);

            state.add_bytes(offset, &data);
            xor(&mut bytes[range.clone()], &data);
            state.add_byte(step % 200, step as u8);
            bytes[step % 200] ^= step as u8;
            assert_same(&state, &bytes);

            state.overwrite_bytes(offset, &data);
            bytes[range].copy_from_slice(&data);
            state.permute(step % 24 + 1);
            permute(&mut bytes, step % 24 + 1);
            assert_same(&state, &bytes);
        }
        state.reset();
        state.extract_bytes(0, &mut bytes);
        assert_eq!(bytes, [0; 200]);
    }
}

#[test]
fn several_states_act_as_their_bytes() {
    for backend in support::backends() {
        check_several::<2>(backend);
        check_several::<4>(backend);
        check_several::<8>(backend);
    }
}

fn check_several<const N: usize>(backend: Backend) {
    let (mut states, mut bytes) = (States::<N>::with_backend(backend), [[0; 200]; N]);
    assert_eq!(states.backend(), backend);
    for (step, (offset, len)) in ranges().step_by(5).enumerate() {
        let (index, rounds, range) = (step / 13 % N, step % 24 + 1, offset..offset + len);
        // Each state's slice has its own length.
        let data: [_; N] = std::array::from_fn(|i| noise((step + i) as u64, len.saturating_sub(i)));
        let (one, inputs) = (&data[0], data.each_ref().map(Vec::as_slice));
        let (mut outputs, mut expected) = (data.clone(), data.clone());
        match step % 13 {
            0 => {
                states.add_bytes(index, offset, one);
                xor(&mut bytes[index][range], one);
            }
            1 => {
                states.add_byte(index, offset % 200, 0x81);
                bytes[index][offset % 200] ^= 0x81;
            }
            2 => {
                states.overwrite_bytes(index, offset, one);
                bytes[index][range].copy_from_slice(one);
            }
            3 => {
                states.overwrite_with_zeros(index, offset, len);
                bytes[index][range].fill(0);
            }
            4 => {
                states.extract_bytes(index, offset, &mut outputs[0]);
                expected[0].copy_from_slice(&bytes[index][range]);
            }
            5 => {
                states.extract_and_add_bytes(index, offset, &mut outputs[0]);
                xor(&mut expected[0], &bytes[index][range]);
            }
            6 => {
                states.permute(index, rounds);
                permute(&mut bytes[index], rounds);
            }
            7 => {
                states.add_bytes_all(offset, inputs);
                (0..N).for_each(|i| xor(&mut bytes[i][offset..], inputs[i]));
            }
            8 => {
                states.overwrite_bytes_all(offset, inputs);
                (0..N)
                    .for_each(|i| bytes[i][offset..][..inputs[i].len()].copy_from_slice(inputs[i]));
            }
            9 => {
                states.extract_bytes_all(offset, outputs.each_mut().map(Vec::as_mut_slice));
                (0..N).for_each(|i| expected[i] = bytes[i][offset..][..inputs[i].len()].to_vec());
            }
            10 => {
                states.extract_and_add_bytes_all(offset, outputs.each_mut().map(Vec::as_mut_slice));
                (0..N).for_each(|i| xor(&mut expected[i], &bytes[i][offset..]));
            }
            11 => {
                states.reset(index);
                bytes[index] = [0; 200];
            }
            _ => {
                states.permute_all(rounds);
                bytes.iter_mut().for_each(|bytes| permute(bytes, rounds));
            }
        }
        assert_eq!(outputs, expected, "step {step} with {N} states on {backend:?}");
        assert_eq!(contents(&states), bytes, "step {step} with {N} states on {backend:?}");
    }
    states.reset_all();
    assert_eq!(contents(&states), [[0; 200]; N]);
}

fn contents<const N: usize>(states: &States<N>) -> [[u8; 200]; N] {
    let mut all = [[0xAA; 200]; N];
    states.extract_bytes_all(0, all.each_mut().map(|bytes| &mut bytes[..]));
    all
}

#[test]
#[cfg(panic = "unwind")]
fn a_call_out_of_range_panics_and_changes_nothing() {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    let on_one: [fn(&mut State); 7] = [
        |state| state.add_byte(200, 1),
        |state| state.add_bytes(193, &[1; 8]),
        |state| state.add_bytes(201, &[]),
        |state| state.overwrite_bytes(0, &[1; 201]),
        |state| state.overwrite_with_zeros(1, usize::MAX),
        |state| state.extract_bytes(usize::MAX, &mut [0; 2]),
        |state| state.extract_and_add_bytes(199, &mut [0; 2]),
    ];
    for call in on_one {
        let (mut state, mut bytes) = (State::new(), [7; 200]);
        state.add_bytes(0, &bytes);
        catch_unwind(AssertUnwindSafe(|| call(&mut state))).unwrap_err();
        state.extract_bytes(0, &mut bytes);
        assert_eq!(bytes, [7; 200]);
    }

    let on_two: [fn(&mut States<2>); 12] = [
        |states| states.reset(2),
        |states| states.permute(2, 12),
        |states| states.add_byte(2, 0, 1),
        |states| states.add_bytes(2, 0, &[]),
        |states| states.overwrite_bytes(2, 0, &[1]),
        |states| states.overwrite_with_zeros(2, 0, 0),
        |states| states.extract_bytes(2, 0, &mut []),
        |states| states.extract_and_add_bytes(2, 0, &mut []),
        |states| states.add_bytes_all(199, [&[1], &[1; 2]]),
        |states| states.overwrite_bytes_all(199, [&[1], &[1; 2]]),
        |states| states.extract_bytes_all(199, [&mut [0], &mut [0; 2]]),
        |states| states.extract_and_add_bytes_all(199, [&mut [0], &mut [0; 2]]),
    ];
    for call in on_two {
        let mut states = States::new();
        states.add_bytes_all(0, [&[7; 200]; 2]);
        catch_unwind(AssertUnwindSafe(|| call(&mut states))).unwrap_err();
        assert_eq!(contents(&states), [[7; 200]; 2]);
    }
}

#[test]
fn the_example_agrees_with_the_sha3_and_shake_crates() {
    use sha3::Digest;
    use shake::digest::ExtendableOutput;

    for len in 0..=3 * 168 + 1 {
        let message = noise(0, len);
        assert_eq!(example::sha3_256(&message), sha3::Sha3_256::digest(&message)[..]);

        let (mut ours, mut theirs) = (vec![0; 520 - len], vec![0; 520 - len]);
        example::shake128(&message, &mut ours);
        shake::Shake128::digest_xof(&message, &mut theirs);
        assert_eq!(ours, theirs);
    }
}
