//! Zig's standard library as a contender. scripts/bench/peers.sh builds `zig.zig` into a shared library,
//! and names it in `K12_ZIG_LIBRARY`. So to compile or lint this crate needs no Zig.

use std::sync::LazyLock;

use libloading::Library;

use crate::contenders::{Run, each};
use crate::work::Work;

#[repr(C)]
struct Piece(*const u8, usize);

#[derive(Clone, Copy)]
#[repr(u8)]
enum Way {
    AtOnce,
    InPieces,
    OnThreads,
}

type Kt = unsafe extern "C" fn(usize, Way, *const Piece, usize, *mut u8, usize) -> bool;

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let path = std::env::var_os("K12_ZIG_LIBRARY").expect("run scripts/bench/peers.sh");
    // SAFETY: the library is built from `zig.zig`, which runs nothing as it is loaded.
    unsafe { Library::new(path) }.expect("Zig's library loads")
});

/// KT128 or KT256, by the length of its digest.
pub(crate) fn kt<const N: usize>(work: Work) -> Option<Run> {
    // SAFETY: `zig.zig` exports the function with this type, and the library stays loaded.
    let kt: Kt = *unsafe { LIBRARY.get(b"kt") }.expect("it is exported");
    let hash = move |way: Way, pieces: &[Piece], output: &mut [u8]| {
        // SAFETY: the pieces are slices, there is at least one, and only one thread races.
        assert!(unsafe {
            kt(N, way, pieces.as_ptr(), pieces.len(), output.as_mut_ptr(), output.len())
        });
    };
    let piece = |bytes: &[u8]| Piece(bytes.as_ptr(), bytes.len());
    match work {
        Work::Whole(_) | Work::Batch { .. } => {
            each(move |message, output| hash(Way::AtOnce, &[piece(message)], output))
        }
        Work::Threads(_) => {
            each(move |message, output| hash(Way::OnThreads, &[piece(message)], output))
        }
        Work::Updates(_) | Work::Header(_) => Some(Box::new(move |updates, outputs| {
            let pieces: Vec<_> = updates.iter().copied().map(piece).collect();
            hash(Way::InPieces, &pieces, &mut outputs[0]);
        })),
    }
}
