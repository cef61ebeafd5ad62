//! One state in the integer registers, with BMI's and-not and its rotation that keeps its source.
//!
//! A state does not fit in 15 registers, and with the compiler's choice of what to spill, the shared
//! round takes 42 cycles on Zen 3. This one, in assembly, takes 37. It has the same steps, but reads
//! the lanes from one place in memory and writes them to another, a plane at a time. So rounds come
//! in pairs: out to the stack, and back.
//!
//! It has no unwinding information, so a profiler cannot see who called it.

#[macro_use]
mod text;

use core::arch::asm;
use core::mem::MaybeUninit;

use super::address;
use crate::kernel::Single;
use crate::rate::Rate;
use crate::round::{ROUND_CONSTANTS, rounds};
use crate::storage::Lanes;

pub(super) const KERNEL: Single = Single { permute, permuted, first_plane, absorb };

/// # Safety
///
/// The CPU must have BMI1 and BMI2.
#[target_feature(enable = "bmi1,bmi2")]
unsafe fn permute(state: &mut [u64; 25], count: usize) {
    let (odd, pairs) = ROUND_CONSTANTS[24 - count..].as_rchunks();
    if let &[constant] = odd {
        one_round(state, constant);
    }
    if !pairs.is_empty() {
        let state = core::ptr::from_mut(state);
        // SAFETY: the caller vouches for the CPU, the pointer is a reference's, and there is a pair.
        unsafe { round_pairs(state, state, pairs) };
    }
}

/// # Safety
///
/// The CPU must have BMI1 and BMI2.
#[target_feature(enable = "bmi1,bmi2")]
unsafe fn permuted(state: &Lanes<1>, count: usize) -> Lanes<1> {
    let mut result = MaybeUninit::<[u64; 25]>::uninit();
    let (source, target) = (core::ptr::from_ref(state).cast(), result.as_mut_ptr());
    // SAFETY: the caller vouches for the CPU. A lone state's rows are its 25 lanes, and either arm
    // writes them all.
    unsafe {
        if let ([], pairs @ [_, ..]) = ROUND_CONSTANTS[24 - count..].as_rchunks() {
            round_pairs(source, target, pairs);
        } else {
            target.write(*source);
            permute(&mut *target, count);
        }
        // Lane by lane, since wider loads of what was just stored would stall.
        core::array::from_fn(|lane| [(&raw const (*target)[lane]).read_volatile()])
    }
}

/// # Safety
///
/// The CPU must have BMI1 and BMI2.
#[target_feature(enable = "bmi1,bmi2")]
unsafe fn first_plane(state: &mut [u64; 25], count: usize) {
    let ([], pairs @ [_, ..]) = ROUND_CONSTANTS[24 - count..].as_rchunks::<2>() else {
        // SAFETY: the caller vouches for the CPU.
        return unsafe { permute(state, count) };
    };
    let constants = pairs.as_flattened();
    // SAFETY: the caller vouches for the CPU. The count of constants is even and not 0, so the loop
    // stops when `rsi` reaches the last. The stack pointer, `rbx` and `rbp` are restored, and the other
    // registers are declared.
    unsafe {
        asm!(
            // The stack holds a state, and then the address of the last constant.
            "push rbx; push rbp; push r11; sub rsp,200",
            parities!(),
            "jmp 3f",
            ".p2align 4",
            "2:",
            round!(rsp => rdi),
            "3:",
            round!(rdi => rsp),
            "cmp rsi,[rsp+200]; jne 2b",
            first_plane!(rsp => rdi),
            "add rsp,208; pop rbp; pop rbx",
            in("rdi") address(core::ptr::from_mut(state)),
            inout("rsi") address(constants.as_ptr()) => _,
            inout("r11") address(&raw const constants[constants.len() - 1]) => _,
            out("rax") _, out("rcx") _, out("rdx") _, out("r8") _, out("r9") _, out("r10") _,
            out("r12") _, out("r13") _, out("r14") _, out("r15") _,
        );
    }
}

/// # Safety
///
/// The CPU must have BMI1 and BMI2.
#[target_feature(enable = "bmi1,bmi2")]
unsafe fn absorb(state: &mut [u64; 25], input: &[u8], rate: Rate, count: usize) -> usize {
    let blocks = &input[..rate.blocks_in(input.len()) * rate.bytes()];
    match ROUND_CONSTANTS[24 - count..].as_rchunks() {
        // SAFETY: the caller vouches for the CPU, and there are whole blocks and a pair.
        ([], pairs @ [_, ..]) if !blocks.is_empty() => unsafe {
            absorb_in_pairs(state, blocks, rate, pairs);
        },
        // No standard has an odd number of rounds.
        _ => blocks.chunks(rate.bytes()).for_each(|block| {
            for (lane, bytes) in state.iter_mut().zip(block.as_chunks().0) {
                *lane ^= u64::from_le_bytes(*bytes);
            }
            // SAFETY: the caller vouches for the CPU.
            unsafe { permute(state, count) };
        }),
    }
    blocks.len()
}

#[cold]
#[inline(never)]
fn one_round(state: &mut [u64; 25], constant: u64) {
    let planes = state.as_chunks_mut().0.try_into().expect("25 lanes are five planes");
    rounds(planes, &[constant], || ());
}

/// Writes to `target` what the rounds make of `source`. The two may be the same.
///
/// # Safety
///
/// The CPU must have BMI1 and BMI2. `source` must be valid for reading and `target` for writing, and
/// `constants` must not be empty.
#[inline(never)]
unsafe fn round_pairs(source: *const [u64; 25], target: *mut [u64; 25], constants: &[[u64; 2]]) {
    let constants = constants.as_ptr_range();
    // SAFETY: the caller vouches for the CPU and the two states, and the loop stops when `rsi`
    // reaches the end of `constants`. The stack pointer, `rbx` and `rbp` are restored, and the other
    // registers are declared.
    unsafe {
        asm!(
            // The stack holds a state, and then the target's address and the end of the constants.
            "push rbx; push rbp; push r11; push r10; sub rsp,200",
            parities!(),
            ".p2align 4",
            "2:",
            round!(rdi => rsp),
            "mov rdi,[rsp+200]",
            round!(rsp => rdi),
            "cmp rsi,[rsp+208]; jne 2b",
            "add rsp,216; pop rbp; pop rbx",
            inout("rdi") address(source) => _,
            inout("rsi") address(constants.start) => _,
            inout("r10") address(target) => _,
            inout("r11") address(constants.end) => _,
            out("rax") _, out("rcx") _, out("rdx") _, out("r8") _, out("r9") _,
            out("r12") _, out("r13") _, out("r14") _, out("r15") _,
        );
    }
}

/// Absorbs `blocks`. Between blocks it keeps the parities, which gains a twentieth.
///
/// # Safety
///
/// The CPU must have BMI1 and BMI2. `blocks` must be one or more whole blocks, and `constants` must
/// not be empty.
#[inline(never)]
unsafe fn absorb_in_pairs(
    state: &mut [u64; 25],
    blocks: &[u8],
    rate: Rate,
    constants: &[[u64; 2]],
) {
    let (blocks, constants) = (blocks.as_ptr_range(), constants.as_ptr_range());
    // SAFETY: the caller vouches for the CPU. Only the first `rate` bytes at each block's address are
    // read. The outer loop stops at the end of `blocks`, and the inner one at the end of `constants`.
    // The stack pointer, `rbx` and `rbp` are restored, and the other registers are declared.
    unsafe {
        asm!(
            // The stack holds a state, the next block's address, the rate, the end of the blocks, and
            // the start and the end of the constants.
            "push rbx; push rbp; push r13; push rsi; push r12; push r11; push r10; sub rsp,200",
            parities!(),
            "2: mov r10,[rsp+200]; mov r11,[rsp+208]; add [rsp+200],r11; mov rsi,[rsp+224]",
            add!(0 rax, 1 rcx, 2 rdx, 3 r8, 4 r9, 5 rax, 6 rcx, 7 rdx, 8 r8),
            "cmp r11,72; je 3f",
            add!(9 r9, 10 rax, 11 rcx, 12 rdx),
            "cmp r11,104; je 3f",
            add!(13 r8, 14 r9, 15 rax, 16 rcx),
            "cmp r11,136; je 3f",
            add!(17 rdx),
            "cmp r11,168; jne 3f",
            add!(18 r8, 19 r9, 20 rax),
            ".p2align 4",
            "3:",
            round!(rdi => rsp),
            round!(rsp => rdi),
            "cmp rsi,[rsp+232]; jne 3b",
            "mov r10,[rsp+200]; cmp r10,[rsp+216]; jne 2b",
            "add rsp,240; pop rbp; pop rbx",
            in("rdi") address(core::ptr::from_mut(state)),
            inout("rsi") address(constants.start) => _,
            inout("r10") address(blocks.start) => _,
            inout("r11") rate_with_a_case(rate) => _,
            inout("r12") address(blocks.end) => _,
            inout("r13") address(constants.end) => _,
            out("rax") _, out("rcx") _, out("rdx") _, out("r8") _, out("r9") _,
            out("r14") _, out("r15") _,
        );
    }
}

/// The rate in bytes. A new rate does not compile until it is listed here, and in the assembly.
#[inline(always)]
fn rate_with_a_case(rate: Rate) -> u64 {
    use Rate::*;
    let (Bytes72 | Bytes104 | Bytes136 | Bytes144 | Bytes168) = rate;
    rate.bytes() as u64
}
