//! The text of the assembly, step by step.
//!
//! | Registers | hold |
//! |---|---|
//! | `rax`, `rcx`, `rdx`, `r8`, `r9` | the parities of the columns, and in between a plane |
//! | `r10` to `r14` | θ's effect on each column, and at last the fifth plane |
//! | `r15`, `rbx`, `rbp` | χ's products |
//! | `rdi`, `rsi` | the addresses of the state and of the round constant |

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

/// Starts the parities of the state at `rdi`.
macro_rules! parities {
    () => {
        concat!(
            "mov rax,[rdi]; mov rcx,[rdi+8]; mov rdx,[rdi+16]; mov r8,[rdi+24]; mov r9,[rdi+32]\n",
            sum!("rdi" plane 1),
            sum!("rdi" plane 2),
            sum!("rdi" plane 3),
            sum!("rdi" plane 4),
        )
    };
}

/// XORs lanes of the block at `r10` into the state at `rdi`, and into the parities of their columns.
macro_rules! add {
    ($($lane:literal $parity:literal),+) => {
        concat!($(
            "mov r15,[r10+8*", $lane, "]; xor [rdi+8*", $lane, "],r15; xor ", $parity, ",r15\n",
        )+)
    };
}
