//! One state in the integer registers, with BMI's and-not and its rotation that keeps its source.
//!
//! A state does not fit in 15 registers, and the compiler's choice of what to spill makes the shared
//! round an eighth slower on Zen 3 than this one. Here each round reads the lanes from one place in
//! memory and writes them to another, a plane at a time. It is the same in every other way.
//!
//! | Registers | hold |
//! |---|---|
//! | `rax`, `rcx`, `rdx`, `r8`, `r9` | the parities of the columns, and in between a plane |
//! | `r10` to `r14` | θ's effect on each column, and at last the fifth plane |
//! | `r15`, `rbx`, `rbp` | χ's products |
//! | `rdi`, `rsi` | the addresses of the state and of the round constant |

use core::arch::asm;
use core::mem::MaybeUninit;

use crate::kernel::Single;
use crate::rate::Rate;
use crate::round::{ROUND_CONSTANTS, rounds};
use crate::storage::Lanes;

pub(super) const KERNEL: Single = Single { permute, permuted, absorb };

/// θ's effect on a column, from the parities of its neighbours.
macro_rules! effect {
    ($effect:literal = $left:literal ^ $right:literal <<< 1) => {
        concat!("rorx ", $effect, ",", $right, ",63; xor ", $effect, ",", $left, "\n")
    };
}

/// θ, ρ and π for one plane of the result: `register = (lane ^ effect) <<< rotation`.
macro_rules! gather {
    ($from:literal: $($b:literal = $lane:literal ^ $effect:literal <<< $rho:literal,)+) => {
        concat!($(
            "mov ", $b, ",[", $from, "+8*", $lane, "]; xor ", $b, ",", $effect, "\n",
            ".if ", $rho, "; rorx ", $b, ",", $b, ",64-", $rho, "; .endif\n",
        )+)
    };
    // The last plane is the last use of the effects, so it takes their registers.
    ($from:literal: $($effect:literal ^= $lane:literal <<< $rho:literal,)+) => {
        concat!($(
            "xor ", $effect, ",[", $from, "+8*", $lane, "]\n",
            "rorx ", $effect, ",", $effect, ",64-", $rho, "\n",
        )+)
    };
}

/// χ in place, and ι on plane 0. It stores the plane, and leaves it in its registers too.
macro_rules! chi {
    ($to:literal plane $y:literal: $b0:literal $b1:literal $b2:literal $b3:literal $b4:literal) => {
        concat!(
            "andn r15,",
            $b1,
            ",",
            $b2,
            "\n",
            "andn rbx,",
            $b0,
            ",",
            $b1,
            "\n",
            "andn rbp,",
            $b4,
            ",",
            $b0,
            "\n",
            ".if ",
            $y,
            " == 0; xor r15,[rsi]; .endif\n",
            "xor ",
            $b0,
            ",r15; mov [",
            $to,
            "+40*",
            $y,
            "],",
            $b0,
            "\n",
            "andn r15,",
            $b2,
            ",",
            $b3,
            "\n",
            "xor ",
            $b1,
            ",r15; mov [",
            $to,
            "+40*",
            $y,
            "+8],",
            $b1,
            "\n",
            "andn r15,",
            $b3,
            ",",
            $b4,
            "\n",
            "xor ",
            $b2,
            ",r15; mov [",
            $to,
            "+40*",
            $y,
            "+16],",
            $b2,
            "\n",
            "xor ",
            $b3,
            ",rbp; mov [",
            $to,
            "+40*",
            $y,
            "+24],",
            $b3,
            "\n",
            "xor ",
            $b4,
            ",rbx; mov [",
            $to,
            "+40*",
            $y,
            "+32],",
            $b4,
            "\n",
        )
    };
}

/// Adds a stored plane to the parities.
macro_rules! sum {
    ($at:literal plane $y:literal) => {
        concat!(
            "xor rax,[",
            $at,
            "+40*",
            $y,
            "]; xor rcx,[",
            $at,
            "+40*",
            $y,
            "+8]\n",
            "xor rdx,[",
            $at,
            "+40*",
            $y,
            "+16]; xor r8,[",
            $at,
            "+40*",
            $y,
            "+24]\n",
            "xor r9,[",
            $at,
            "+40*",
            $y,
            "+32]\n",
        )
    };
}

/// A round, given the parities. The lanes and rotations are those of `round.rs`, with lane (x, y) as
/// `x + 5y`. Plane 3 starts the next parities, and the other planes join them where the CPU has time.
#[rustfmt::skip]
macro_rules! round {
    ($from:literal => $to:literal) => {
        concat!(
            effect!("r10" = "r9" ^ "rcx" <<< 1),
            effect!("r11" = "rax" ^ "rdx" <<< 1),
            effect!("r12" = "rcx" ^ "r8" <<< 1),
            effect!("r13" = "rdx" ^ "r9" <<< 1),
            effect!("r14" = "r8" ^ "rax" <<< 1),
            gather!($from: "rax" = 0 ^ "r10" <<< 0, "rcx" = 6 ^ "r11" <<< 44, "rdx" = 12 ^ "r12" <<< 43,
                "r8" = 18 ^ "r13" <<< 21, "r9" = 24 ^ "r14" <<< 14,),
            chi!($to plane 0: "rax" "rcx" "rdx" "r8" "r9"),
            gather!($from: "rax" = 3 ^ "r13" <<< 28, "rcx" = 9 ^ "r14" <<< 20, "rdx" = 10 ^ "r10" <<< 3,
                "r8" = 16 ^ "r11" <<< 45, "r9" = 22 ^ "r12" <<< 61,),
            chi!($to plane 1: "rax" "rcx" "rdx" "r8" "r9"),
            gather!($from: "rax" = 1 ^ "r11" <<< 1, "rcx" = 7 ^ "r12" <<< 6, "rdx" = 13 ^ "r13" <<< 25,
                "r8" = 19 ^ "r14" <<< 8, "r9" = 20 ^ "r10" <<< 18,),
            chi!($to plane 2: "rax" "rcx" "rdx" "r8" "r9"),
            gather!($from: "rax" = 4 ^ "r14" <<< 27, "rcx" = 5 ^ "r10" <<< 36, "rdx" = 11 ^ "r11" <<< 10,
                "r8" = 17 ^ "r12" <<< 15, "r9" = 23 ^ "r13" <<< 56,),
            chi!($to plane 3: "rax" "rcx" "rdx" "r8" "r9"),
            sum!($to plane 0),
            gather!($from: "r12" ^= 2 <<< 62, "r13" ^= 8 <<< 55, "r14" ^= 14 <<< 39,
                "r10" ^= 15 <<< 41, "r11" ^= 21 <<< 2,),
            sum!($to plane 1),
            chi!($to plane 4: "r12" "r13" "r14" "r10" "r11"),
            "xor rax,r12; xor rcx,r13; xor rdx,r14; xor r8,r10; xor r9,r11\n",
            sum!($to plane 2),
            "add rsi,8\n",
        )
    };
}

/// # Safety
///
/// The CPU must have BMI1 and BMI2.
#[target_feature(enable = "bmi1,bmi2")]
unsafe fn permute(state: &mut [u64; 25], count: usize) {
    // The assembly takes two rounds at a time, out to the stack and back.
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
    let mut result = MaybeUninit::<Lanes<1>>::uninit();
    let (source, target) = (core::ptr::from_ref(state).cast(), result.as_mut_ptr().cast());
    // SAFETY: the caller vouches for the CPU. A lone state's rows are its 25 lanes, and either arm
    // writes them all.
    unsafe {
        if let ([], pairs @ [_, ..]) = ROUND_CONSTANTS[24 - count..].as_rchunks() {
            round_pairs(source, target, pairs);
        } else {
            target.write(*source);
            permute(&mut *target, count);
        }
        result.assume_init()
    }
}

/// # Safety
///
/// The CPU must have BMI1 and BMI2.
#[target_feature(enable = "bmi1,bmi2")]
unsafe fn absorb(state: &mut [u64; 25], input: &[u8], rate: Rate, count: usize) -> usize {
    let mut rest = input;
    while let Some(block) = rest.split_off(..rate.bytes()) {
        for (lane, bytes) in state.iter_mut().zip(&block.as_chunks().0[..rate.bytes() / 8]) {
            // A vector load of lanes that were just stored one by one would stall.
            // SAFETY: a reference is valid for reading.
            *lane = unsafe { core::ptr::read_volatile(lane) } ^ u64::from_le_bytes(*bytes);
        }
        // SAFETY: the caller vouches for the CPU.
        unsafe { permute(state, count) };
    }
    input.len() - rest.len()
}

#[cold]
#[inline(never)]
fn one_round(state: &mut [u64; 25], constant: u64) {
    let planes = state.as_chunks_mut().0.try_into().expect("25 lanes are five planes");
    rounds(planes, &[constant]);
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
    // SAFETY: the caller vouches for the CPU and the two states, and the loop ends with the
    // constants. The stack pointer, `rbx` and `rbp` are restored, and the other registers are declared.
    unsafe {
        asm!(
            // The stack holds a state, and then the target's address and the end of the constants.
            "push rbx; push rbp; push r11; push r10; sub rsp,200",
            "mov rax,[rdi]; mov rcx,[rdi+8]; mov rdx,[rdi+16]; mov r8,[rdi+24]; mov r9,[rdi+32]",
            sum!("rdi" plane 1),
            sum!("rdi" plane 2),
            sum!("rdi" plane 3),
            sum!("rdi" plane 4),
            ".p2align 4",
            "2:",
            round!("rdi" => "rsp"),
            "mov rdi,[rsp+200]",
            round!("rsp" => "rdi"),
            "cmp rsi,[rsp+208]; jne 2b",
            "add rsp,216; pop rbp; pop rbx",
            inout("rdi") source => _,
            inout("rsi") constants.start => _,
            inout("r10") target => _,
            inout("r11") constants.end => _,
            out("rax") _, out("rcx") _, out("rdx") _, out("r8") _, out("r9") _,
            out("r12") _, out("r13") _, out("r14") _, out("r15") _,
        );
    }
}
