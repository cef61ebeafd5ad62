//! The text of the assembly, step by step.
//!
//! | Registers | hold |
//! |---|---|
//! | `rax`, `rcx`, `rdx`, `r8`, `r9` | the parities of the columns, and in between a plane |
//! | `r10` to `r14` | θ's effect on each column, and at last the fifth plane |
//! | `r15`, `rbx`, `rbp` | χ's products |
//! | `rdi`, `rsi` | the addresses of the state and of the round constant |
//!
//! While a block is added, `r10` is its address, `r11` the rate, and `r15` a lane.

/// One instruction.
macro_rules! op {
    ($($token:tt)+) => {
        concat!($(stringify!($token), " ",)+ "\n")
    };
}

/// θ's effect on a column, from the parities of its neighbours.
macro_rules! effect {
    ($effect:tt = $left:tt ^ $right:tt <<< 1) => {
        concat!(op!(rorx $effect, $right, 63), op!(xor $effect, $left))
    };
}

/// θ, ρ and π for one plane of the result: `register = (lane ^ effect) <<< rotation`.
macro_rules! gather {
    ($from:tt: $($b:tt = $lane:tt ^ $effect:tt $(<<< $rho:tt)?),+) => {
        concat!($(
            op!(mov $b, [$from + 8 * $lane]),
            op!(xor $b, $effect),
            $(op!(rorx $b, $b, 64 - $rho),)?
        )+)
    };
    // The last plane is the last use of the effects, so it takes their registers.
    ($from:tt: $($effect:tt ^= $lane:tt <<< $rho:tt),+) => {
        concat!($(op!(xor $effect, [$from + 8 * $lane]), op!(rorx $effect, $effect, 64 - $rho),)+)
    };
}

/// χ in place, and ι if it is given the constant's address. It stores the plane, and leaves it in its
/// registers too.
#[rustfmt::skip]
macro_rules! chi {
    ($to:tt plane $y:tt: $b0:tt $b1:tt $b2:tt $b3:tt $b4:tt $(, iota $constant:tt)?) => {
        concat!(
            op!(andn r15, $b1, $b2),
            op!(andn rbx, $b0, $b1),
            op!(andn rbp, $b4, $b0),
            $(op!(xor r15, [$constant]),)?
            op!(xor $b0, r15), op!(mov [$to + 40 * $y], $b0),
            op!(andn r15, $b2, $b3),
            op!(xor $b1, r15), op!(mov [$to + 40 * $y + 8], $b1),
            op!(andn r15, $b3, $b4),
            op!(xor $b2, r15), op!(mov [$to + 40 * $y + 16], $b2),
            op!(xor $b3, rbp), op!(mov [$to + 40 * $y + 24], $b3),
            op!(xor $b4, rbx), op!(mov [$to + 40 * $y + 32], $b4),
        )
    };
}

/// Adds a stored plane to the parities with `xor`, or starts them with `mov`.
macro_rules! sum {
    ($op:tt $at:tt plane $y:tt) => {
        concat!(
            op!($op rax, [$at + 40 * $y]),
            op!($op rcx, [$at + 40 * $y + 8]),
            op!($op rdx, [$at + 40 * $y + 16]),
            op!($op r8, [$at + 40 * $y + 24]),
            op!($op r9, [$at + 40 * $y + 32]),
        )
    };
}

/// The start of a round, given the parities: θ's effects, and then plane 0 of the result. The lanes and
/// rotations are those of `round.rs`, with lane (x, y) as `x + 5y`.
#[rustfmt::skip]
macro_rules! first_plane {
    ($from:tt => $to:tt) => {
        concat!(
            effect!(r10 = r9 ^ rcx <<< 1),
            effect!(r11 = rax ^ rdx <<< 1),
            effect!(r12 = rcx ^ r8 <<< 1),
            effect!(r13 = rdx ^ r9 <<< 1),
            effect!(r14 = r8 ^ rax <<< 1),

            gather!($from: rax = 0 ^ r10, rcx = 6 ^ r11 <<< 44, rdx = 12 ^ r12 <<< 43,
                r8 = 18 ^ r13 <<< 21, r9 = 24 ^ r14 <<< 14),
            chi!($to plane 0: rax rcx rdx r8 r9, iota rsi),
        )
    };
}

/// A round, given the parities. Plane 3 stays in the parities' registers, and the other four planes are
/// XORed into it.
#[rustfmt::skip]
macro_rules! round {
    ($from:tt => $to:tt) => {
        concat!(
            first_plane!($from => $to),

            gather!($from: rax = 3 ^ r13 <<< 28, rcx = 9 ^ r14 <<< 20, rdx = 10 ^ r10 <<< 3,
                r8 = 16 ^ r11 <<< 45, r9 = 22 ^ r12 <<< 61),
            chi!($to plane 1: rax rcx rdx r8 r9),

            gather!($from: rax = 1 ^ r11 <<< 1, rcx = 7 ^ r12 <<< 6, rdx = 13 ^ r13 <<< 25,
                r8 = 19 ^ r14 <<< 8, r9 = 20 ^ r10 <<< 18),
            chi!($to plane 2: rax rcx rdx r8 r9),

            gather!($from: rax = 4 ^ r14 <<< 27, rcx = 5 ^ r10 <<< 36, rdx = 11 ^ r11 <<< 10,
                r8 = 17 ^ r12 <<< 15, r9 = 23 ^ r13 <<< 56),
            chi!($to plane 3: rax rcx rdx r8 r9),

            sum!(xor $to plane 0),
            gather!($from: r12 ^= 2 <<< 62, r13 ^= 8 <<< 55, r14 ^= 14 <<< 39,
                r10 ^= 15 <<< 41, r11 ^= 21 <<< 2),
            sum!(xor $to plane 1),
            chi!($to plane 4: r12 r13 r14 r10 r11),
            "xor rax, r12; xor rcx, r13; xor rdx, r14; xor r8, r10; xor r9, r11\n",
            sum!(xor $to plane 2),

            op!(add rsi, 8),
        )
    };
}

/// Computes the parities of the state at `rdi`.
macro_rules! parities {
    () => {
        concat!(
            sum!(mov rdi plane 0),
            sum!(xor rdi plane 1),
            sum!(xor rdi plane 2),
            sum!(xor rdi plane 3),
            sum!(xor rdi plane 4),
        )
    };
}

/// XORs lanes of the block at `r10` into the state at `rdi`, and into the parities of their columns.
macro_rules! add {
    ($($lane:tt $parity:tt),+) => {
        concat!($(
            op!(mov r15, [r10 + 8 * $lane]),
            op!(xor [rdi + 8 * $lane], r15),
            op!(xor $parity, r15),
        )+)
    };
}
