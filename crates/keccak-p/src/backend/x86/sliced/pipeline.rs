//! The loops around the sliced round, which prepare the next blocks between the rounds.
//!
//! Each round must wait for the θ of the one before, and that gap has room for other work. So while
//! one block is permuted, the next is sliced and the one after it is staged, a *step* in each gap:
//!
//! ```text
//! gap:       0   1   2   3   4   5   6   7   8   9   10
//! slices:    pairs 0 to 10 of the next block
//! stages:    words 0 to 7 of the one after
//! ```
//!
//! To *stage* a block is to copy it into a buffer, as the words that slicing starts from. A tree's leaves
//! lie 8 KiB apart, so their blocks all fall in the same sets of the first-level cache, which has only 8
//! ways. To read them in step would drive out each other's lines, and the states' too. So a step copies
//! all the pairs of one word, which come from just two inputs.
//!
//! The last round then XORs the next block in, as it stores its lanes. Slicing is all arithmetic and
//! staging all loads and stores, so their instructions are mixed. The CPU is near its limit of
//! instructions a cycle all the while, and the compiler's version of this loop was 3% slower.
//!
//! It has no unwinding information, so a profiler cannot see who called it.

use core::mem::{self, MaybeUninit, offset_of};

use super::X16;
use crate::backend::x86::address;
use crate::kernel::sliced::round::{Constant, Lane};
use crate::kernel::sliced::sources::Sources;
use crate::kernel::sliced::transpose::pairs_mut;
use crate::kernel::sliced::word::Word;
use crate::kernel::sliced::work::Work;
use crate::rate::Rate;
use crate::upcoming::Upcoming;

/// The pairs of the largest block. A step stages that many whatever the rate, so all share its code.
const PAIRS: usize = Rate::MAX.div_ceil(16);

type Buffer = [Lane<X16>; 2 * PAIRS];

/// What the steps need that has no register.
#[repr(C)]
struct Plan {
    /// For each word, the inputs of its two rows. The last is the first again, a block further on.
    starts: [[u64; 2]; 9],
    masks: [[u8; 4]; 3],
}

/// The work between the rounds of one permutation.
struct Steps {
    plan: *const Plan,
    /// This many steps slice a pair of `next`.
    slicing: usize,
    next: *mut Buffer,
    /// Whether the first 8 of them also stage into `later`, from `offset` in the inputs.
    stages: bool,
    later: *mut Buffer,
    offset: usize,
    /// Each step prefetches its share of 16 blocks from here on.
    upcoming: *const u8,
}

#[inline(always)]
pub(super) fn rounds(work: &mut Work<X16>, constants: &[Constant]) {
    use core::ptr::{null, null_mut};

    let (plan, next, later, upcoming) = (null(), null_mut(), null_mut(), null());
    let none = Steps { plan, slicing: 0, next, stages: false, later, offset: 0, upcoming };
    // SAFETY: there are no steps.
    unsafe { rounds_and_steps(work, constants, &none) }
}

/// It is never inlined, so that only long inputs need the stack for its buffers.
#[inline(never)]
pub(super) fn add_later_blocks(
    work: &mut Work<X16>,
    inputs: &Sources,
    rate: Rate,
    constants: &[Constant],
    upcoming: Upcoming,
) {
    let (last, constants) = match constants.split_last() {
        Some(split @ (_, others)) if others.len() >= PAIRS && inputs.len() >= 2 * rate.bytes() => {
            split
        }
        // Either there is no later block, or the steps would not fit between so few rounds.
        _ => return work.add_later_blocks(inputs, rate, constants),
    };
    let (rate, len) = (rate.bytes(), inputs.len());
    let starts = core::array::from_fn(|word| {
        inputs.starts(word % 8).map(|start| address(start.wrapping_add(word / 8 * rate)))
    });
    let plan = Plan { starts, masks: [[0x55; 4], [0x33; 4], [0x0F; 4]] };

    let mut memory = MaybeUninit::<[Buffer; 2]>::uninit();
    // SAFETY: the states prove AVX2, and buffers have only words.
    let [next, later] = unsafe { X16::claim(&mut memory) };
    let (mut next, mut later) = (next, later);
    stage(inputs, next, rate, rate);

    // This is where `later` starts, and so where `next` ends.
    let mut offset = 2 * rate;
    while offset <= len {
        let can_stage = len - offset >= 16 * PAIRS;
        if !can_stage && len - offset >= rate {
            stage(inputs, later, offset, rate);
        }
        let upcoming = upcoming.skip(offset.saturating_sub(2 * rate).saturating_mul(16));
        let steps = Steps {
            plan: &plan,
            // Each of the 8 words that are staged needs a step.
            slicing: rate.div_ceil(16).max(8),
            next,
            stages: can_stage,
            later,
            offset,
            upcoming: if upcoming.len > 0 { upcoming.start } else { (&raw const *next).cast() },
        };
        // SAFETY: a buffer has `PAIRS` pairs, which is at least `slicing`. The plan has the inputs,
        // and the steps stage only if those have `PAIRS` pairs at `offset`.
        unsafe { rounds_and_steps(work, constants, &steps) };

        // What was staged beyond a shorter block is not part of it.
        // SAFETY: the states prove AVX2, and zeros are a valid word.
        next[rate / 8..Rate::MAX / 8].fill(unsafe { mem::zeroed() });
        round_and_add(work, last, next);
        mem::swap(&mut next, &mut later);
        offset += rate;
    }
}

/// Stages the block at `offset` with no round to hide behind. That is needed for the first, and for the
/// last if a step would read past the inputs.
fn stage(inputs: &Sources, buffer: &mut Buffer, offset: usize, rate: usize) {
    let (proof, pairs) = (buffer[0][0], &mut pairs_mut(buffer)[..rate.div_ceil(16)]);
    proof.apart(
        #[inline(always)]
        move || {
            let mut block = offset..offset + rate;
            for pair in pairs {
                *pair = inputs.next_pair(proof, &mut block);
            }
        },
    );
}

/// Runs a round for each constant, each after a step while there are any.
///
/// # Safety
///
/// If there are steps, `plan` must be valid for reading, and `next` for `slicing` pairs. If they stage,
/// `later` must be valid, and so must `PAIRS` pairs at `offset` from each of the plan's first 8 starts.
#[inline(never)]
unsafe fn rounds_and_steps(work: &mut Work<X16>, constants: &[Constant], steps: &Steps) {
    if constants.is_empty() {
        return;
    }
    let ends = [16 * steps.slicing as u64, if steps.stages { 16 * 8 } else { 0 }];
    // SAFETY: the states prove AVX2. A round reads `states` and a constant, and writes `spare`, or
    // the other way round, and the loop stops at the end of `constants`. The caller vouches for what
    // the steps read and write. A prefetch faults on no address. All the registers are declared.
    unsafe {
        asm_with_round!(
            [
                // `r11` is 16 times the index of the step, and `r12` and `r13` are its two inputs.
                // Slicing ends when `r11` reaches `[r9]`, and staging when it reaches `[r9 + 8]`.
                "xor r11d, r11d; cmp r11, [r9 + 8]; jae 2f",
                "mov r12, [r10]; mov r13, [r10 + 8]; add r12, r14; add r13, r14",
                "2: cmp r11, [r9]; jae 5f",
                "cmp r11, [r9 + 8]; jae 3f",
                slice!(stage),
                "mov r12, [r10 + r11 + 16]; mov r13, [r10 + r11 + 24]; add r12, r14; add r13, r14",
                "prefetcht0 [r12]; prefetcht0 [r12 + 64]; prefetcht0 [r12 + 128]",
                "prefetcht0 [r13]; prefetcht0 [r13 + 64]; prefetcht0 [r13 + 128]",
                "add rcx, 32; jmp 4f",
                "3:",
                slice!(nothing),
                "4: prefetcht1 [r15]; prefetcht1 [r15 + 64]; prefetcht1 [r15 + 128]; prefetcht1 [r15 + 192]",
                "add r15, {share}; add rax, 256; add r11d, 16",
                "5:",
                round!(),
                "xchg rdi, rsi; add rdx, 128; cmp rdx, r8; jne 2b",
                "vzeroupper",
            ],
            absorbs = 0,
            masks = const offset_of!(Plan, masks),
            share = const (16 * Rate::MAX).div_ceil(PAIRS),
            in("rdi") address(&raw mut *work.states),
            in("rsi") address(&raw mut *work.spare),
            in("rdx") address(constants.as_ptr()),
            in("r8") address(constants.as_ptr_range().end),
            in("r9") address(&ends),
            in("r10") address(steps.plan),
            in("rax") address(steps.next),
            in("rcx") address(steps.later),
            in("r14") steps.offset as u64,
            inout("r15") address(steps.upcoming) => _,
            out("r12") _, out("r13") _,
        );
    }
    work.count_rounds(constants.len());
}

/// Runs one round, and XORs in a block.
#[inline(always)]
fn round_and_add(work: &mut Work<X16>, constant: &Constant, block: &Buffer) {
    // SAFETY: the states prove AVX2. The round reads `states`, the constant and the block, and writes
    // `spare`. All the registers are declared.
    unsafe {
        asm_with_round!(
            [round!(), "vzeroupper"],
            absorbs = 1,
            in("rdi") address(&raw const *work.states),
            in("rsi") address(&raw mut *work.spare),
            in("rdx") address(constant),
            in("rcx") address(block),
        );
    }
    work.count_rounds(1);
}
