//! The text of the sliced kernel's assembly. From intrinsics the compiler spills registers in the round,
//! which costs a fifth of the speed.
//!
//! The round has the steps of `kernel/sliced/round.rs`. But while χ works on one plane, θ, ρ and π gather
//! the next, so that χ never waits for a load. That leaves no registers for the parities of the word
//! before, so those wait in memory, in the place of the effects that they are part of.
//!
//! | Registers | hold |
//! |---|---|
//! | `ymm0` to `ymm4`, and `ymm5` to `ymm9` | a word of this plane and of the next, in turns |
//! | `ymm10` to `ymm14` | the parities of the columns |
//! | `ymm15` | a result of χ |
//! | `rdi`, `rsi` | the addresses of the states before and after the round |
//! | `rdx`, `rcx` | the addresses of the round's constant, and of the block if it adds one |
//!
//! The assembler works out each rotation from `RHO`, whose entry for lane x + 5y is that operand.
//!
//! The order of the planes, and of a lane's instructions, is the best of a search on Zen 3. To order each
//! instruction freely gained 1% more, and so did keeping the effects that two planes share in registers.

/// One instruction. A bare number is a vector register.
macro_rules! op {
    ($name:ident $first:tt $(, $operand:tt)*) => {
        concat!(stringify!($name), " ", operand!($first), $(", ", operand!($operand),)* "\n")
    };
}

macro_rules! operand {
    ($register:literal) => { concat!("ymm", $register) };
    // Word `j` of θ's effect on column `x`, modulo 5.
    ([$states:ident effect $x:expr, $j:expr]) => {
        operand!([$states lane concat!("{effects} + (", $x, ") % 5"), $j])
    };
    ([$states:ident lane $lane:expr, $j:expr]) => {
        concat!("[", stringify!($states), " + 128 * (", $lane, ") + 32 * (", $j, ")]")
    };
    (($number:expr)) => { $number };
}

/// The instructions are assembled only if the condition holds.
macro_rules! only_if {
    (($($condition:expr),+) $($instruction:expr),+) => {
        concat!(".if ", $($condition,)+ "\n", $($instruction,)+ ".endif\n")
    };
}

/// θ and ρ: register `$b` gets word `$j` of this lane's result. The arithmetic is that of `rotated`.
/// `$meanwhile` comes between the loads and the first use of them.
macro_rules! gather {
    ($b:tt = word $j:tt of $lane:tt $(, $meanwhile:expr)*) => {
        concat!(
            ".set .Lword, (", $j, " + 64 - {", $lane, "}) % 4\n",
            ".set .Lturn, ({", $lane, "} + 3 - ", $j, ") / 4 % 16\n",
            op!(vmovdqa $b, [rdi effect $lane, ".Lword"]),
            op!(vpxor $b, $b, [rdi lane $lane, ".Lword"]),
            $($meanwhile,)*
            only_if!((".Lturn") op!(vpalignr $b, $b, $b, ("16 - .Lturn"))),
        )
    };
    ($b:tt = nothing $(, $meanwhile:expr)*) => { concat!($($meanwhile),*) };
}

/// χ and ι: register `$a` gets word `$j` of lane (x, y), with the block's word if there is a block.
/// It is stored too.
macro_rules! chi {
    ($a:tt = $b0:tt $b1:tt $b2:tt, $x:tt $y:tt $j:tt) => {
        concat!(
            ".set .Llane, ", $x, " + 5 * ", $y, "\n",
            op!(vpandn $a, $b1, $b2),
            op!(vpxor $a, $a, $b0),
            only_if!((".Llane == 0 && ", $j, " != {without_iota}") op!(vpxor $a, $a, [rdx lane 0, $j])),
            only_if!(("{absorbs} && .Llane < {block_lanes}") op!(vpxor $a, $a, [rcx lane ".Llane", $j])),
            op!(vmovdqa [rsi lane ".Llane", $j], $a),
        )
    };
}

/// `$c` is the parity of word j of column x. It is part of two effects: of word j of that on column
/// x + 1, and, rotated by 1, of word j + 1 of that on column x − 1. Whichever part comes first is stored,
/// and the second is XORed with it.
macro_rules! effects {
    // This is stored only once, and word 1 fetches it from there.
    (0, $x:tt $c:tt) => { op!(vmovdqa [rsi effect concat!($x, " + 1"), 0], $c) };
    ($j:tt, $x:tt $c:tt) => {
        concat!(
            only_if!(($j, " == 1") op!(vpxor 15, $c, [rsi effect concat!($x, " + 3"), 0])),
            only_if!(($j, " > 1") op!(vpxor 15, $c, [rsi effect concat!($x, " + 1"), $j])),
            op!(vmovdqa [rsi effect concat!($x, " + 1"), $j], 15),
            // Only from word 3 to word 0 does a rotation by 1 turn.
            only_if!(($j, " == 3")
                op!(vpalignr $c, $c, $c, (15)),
                op!(vpxor $c, $c, [rsi effect concat!($x, " + 4"), 0])),
            op!(vmovdqa [rsi effect concat!($x, " + 4"), concat!("(", $j, " + 1) % 4")], $c),
        )
    };
}

/// Makes word `$j` of lane (x, y), and gathers a word of the next plane. A word's first plane starts the
/// column's parity `$c`, the others are added to it, and after the last it is complete.
macro_rules! lane {
    (first $x:tt $y:tt $j:tt, $c:tt, $($b:literal)+, $($next:tt)+) => {
        gather!($($next)+, chi!($c = $($b)+, $x $y $j))
    };
    (middle $x:tt $y:tt $j:tt, $c:tt, $($b:literal)+, $($next:tt)+) => {
        gather!($($next)+, chi!(15 = $($b)+, $x $y $j), op!(vpxor $c, $c, 15))
    };
    (last $x:tt $y:tt $j:tt, $c:tt, $($rest:tt)+) => {
        concat!(lane!(middle $x $y $j, $c, $($rest)+), effects!($j, $x $c))
    };
}

/// Makes word `$j` of plane `$y` from the registers `$b`. Meanwhile the registers `$n` get the next plane.
macro_rules! plane {
    (
        $turn:ident $y:tt $j:tt from [$b0:tt $b1:tt $b2:tt $b3:tt $b4:tt],
        [$n0:tt $n1:tt $n2:tt $n3:tt $n4:tt] = $kind:ident $($next:tt of $l0:tt $l1:tt $l2:tt $l3:tt $l4:tt)?
    ) => {
        concat!(
            lane!($turn 0 $y $j, 10, $b0 $b1 $b2, $n0 = $kind $($next of $l0)?),
            lane!($turn 1 $y $j, 11, $b1 $b2 $b3, $n1 = $kind $($next of $l1)?),
            lane!($turn 2 $y $j, 12, $b2 $b3 $b4, $n2 = $kind $($next of $l2)?),
            lane!($turn 3 $y $j, 13, $b3 $b4 $b0, $n3 = $kind $($next of $l3)?),
            lane!($turn 4 $y $j, 14, $b4 $b0 $b1, $n4 = $kind $($next of $l4)?),
        )
    };
}

/// Makes word `$j` of planes 2, 0, 3, 4 and 1. Each line ends with the lanes, as x + 5y, that π takes to
/// the plane of the next line.
///
/// The jump does nothing. But after one miss in its cache of decoded instructions, Zen 3 decodes them
/// itself up to the next jump. Without it, the code was up to a fifth slower at some addresses.
macro_rules! word {
    ($j:tt from $these:tt, with $those:tt, then $kind:ident $($next:tt)?) => {
        concat!(
            plane!(first 2 $j from $these, $those = word $j of 0 6 12 18 24),
            plane!(middle 0 $j from $those, $these = word $j of 4 5 11 17 23),
            "jmp 9f; 9:\n",
            plane!(middle 3 $j from $these, $those = word $j of 2 8 14 15 21),
            plane!(middle 4 $j from $those, $these = word $j of 3 9 10 16 22),
            plane!(last 1 $j from $these, $those = $kind $($next of 1 7 13 19 20)?),
        )
    };
}

/// A round, from the states at `rdi` to those at `rsi`.
macro_rules! round {
    () => {
        concat!(
            gather!(0 = word 0 of 1),
            gather!(1 = word 0 of 7),
            gather!(2 = word 0 of 13),
            gather!(3 = word 0 of 19),
            gather!(4 = word 0 of 20),
            word!(0 from [0 1 2 3 4], with [5 6 7 8 9], then word 1),
            word!(1 from [5 6 7 8 9], with [0 1 2 3 4], then word 2),
            word!(2 from [0 1 2 3 4], with [5 6 7 8 9], then word 3),
            word!(3 from [5 6 7 8 9], with [0 1 2 3 4], then nothing),
        )
    };
}

/// `asm!` for a text that has `round!()` in it. It adds that text's constants, and declares all the
/// vector registers.
macro_rules! asm_with_round {
    ([$($text:expr),+ $(,)?], absorbs = $absorbs:literal, $($operands:tt)+) => {
        asm_with_round!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24; [$($text),+], $absorbs, $($operands)+)
    };
    ($($lane:literal)+; [$($text:expr),+], $absorbs:literal, $($operands:tt)+) => {
        core::arch::asm!(
            $($text,)+
            $(const $crate::round::RHO[$lane / 5][$lane % 5],)+
            effects = const $crate::kernel::sliced::round::States::<super::X16>::FIRST_EFFECT,
            without_iota = const $crate::kernel::sliced::round::WORD_WITHOUT_IOTA,
            block_lanes = const $crate::rate::Rate::MAX / 8,
            absorbs = const $absorbs,
            $($operands)+
            clobber_abi("sysv64"),
            options(nostack),
        )
    };
}

/// One swap of `transpose_bits`, between two registers. `ymm9` has the mask.
macro_rules! swap {
    ($low:tt $high:tt by $distance:tt) => {
        concat!(
            op!(vpsrlq 8, $low, ($distance)),
            op!(vpxor 8, 8, $high),
            op!(vpand 8, 8, 9),
            op!(vpxor $high, $high, 8),
            op!(vpsllq 8, 8, ($distance)),
            op!(vpxor $low, $low, 8),
        )
    };
}

/// Zips words j and j + 4, and stores word j of both lanes.
macro_rules! zip {
    ($j:tt $high:tt) => {
        concat!(
            op!(vpunpcklbw 8, $j, $high),
            op!(vmovdqa [rax lane 0, $j], 8),
            op!(vpunpckhbw 9, $j, $high),
            op!(vmovdqa [rax lane 1, $j], 9),
        )
    };
}

/// Slices the pair at `rax` in place, as `transpose.rs` does. After each of eleven swaps comes
/// `$meanwhile!` with that swap's index.
macro_rules! slice {
    ($meanwhile:ident) => {
        concat!(
            "vmovdqa ymm0, [rax]; vmovdqa ymm1, [rax + 32]; vmovdqa ymm2, [rax + 64]\n",
            "vmovdqa ymm3, [rax + 96]; vmovdqa ymm4, [rax + 128]; vmovdqa ymm5, [rax + 160]\n",
            "vmovdqa ymm6, [rax + 192]; vmovdqa ymm7, [rax + 224]\n",
            "vpbroadcastd ymm9, [r10 + {masks}]\n",
            swap!(0 1 by 1), $meanwhile!(0), swap!(2 3 by 1), $meanwhile!(1),
            swap!(4 5 by 1), $meanwhile!(2), swap!(6 7 by 1), $meanwhile!(3),
            "vpbroadcastd ymm9, [r10 + {masks} + 4]\n",
            swap!(0 2 by 2), $meanwhile!(4), swap!(1 3 by 2), $meanwhile!(5),
            swap!(4 6 by 2), $meanwhile!(6), swap!(5 7 by 2), $meanwhile!(7),
            "vpbroadcastd ymm9, [r10 + {masks} + 8]\n",
            swap!(0 4 by 4), $meanwhile!(8), swap!(1 5 by 4), $meanwhile!(9),
            swap!(2 6 by 4), $meanwhile!(10), swap!(3 7 by 4),
            zip!(0 4), zip!(1 5), zip!(2 6), zip!(3 7),
        )
    };
}

/// Stages one word of a pair: 16 bytes from `r12`, and 16 from `r13`. `rcx` is that word of pair 0.
macro_rules! stage {
    ($pair:literal) => {
        concat!(
            "vmovdqu xmm10, [r12 + 16 * ",
            $pair,
            "]\n",
            "vinserti128 ymm10, ymm10, [r13 + 16 * ",
            $pair,
            "], 1\n",
            "vmovdqa [rcx + 256 * ",
            $pair,
            "], ymm10\n",
        )
    };
}

macro_rules! nothing {
    ($pair:literal) => {
        ""
    };
}
