//! Hides AVX-512 from this process, so that every contender picks its code for a CPU without it.
//!
//! Linux can make the `cpuid` instruction fault. The handler then answers in the CPU's place.

use std::io;

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
pub fn hide() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Call it before any contender has looked at the CPU, and before any thread starts.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub fn hide() -> io::Result<()> {
    use std::arch::x86_64::__cpuid_count;
    use std::ffi::{c_int, c_void};

    use libc::{REG_RAX, REG_RBX, REG_RCX, REG_RDX, REG_RIP, SIGSEGV};

    const ARCH_SET_CPUID: c_int = 0x1012;
    const CPUID_OPCODE: [u8; 2] = [0x0F, 0xA2];
    /// The foundation and vector-length bits of leaf 7, which every other AVX-512 bit depends on.
    const AVX512_F_AND_VL: u32 = 1 << 16 | 1 << 31;

    fn allow_cpuid(allow: bool) -> bool {
        // SAFETY: this request takes a flag, and touches no memory.
        unsafe {
            libc::syscall(libc::SYS_arch_prctl, ARCH_SET_CPUID, libc::c_long::from(allow)) == 0
        }
    }

    extern "C" fn answer(_: c_int, _: *mut libc::siginfo_t, context: *mut c_void) {
        // SAFETY: the kernel passes the interrupted thread's context to an `SA_SIGINFO` handler.
        let registers = unsafe { &mut (*context.cast::<libc::ucontext_t>()).uc_mcontext.gregs };
        // SAFETY: the instruction that faulted is in readable code, and none that can fault ends it.
        if unsafe { *(registers[REG_RIP as usize] as *const [u8; 2]) } != CPUID_OPCODE {
            std::process::abort();
        }
        let [leaf, subleaf] = [REG_RAX, REG_RCX].map(|name| registers[name as usize] as u32);
        allow_cpuid(true);
        let mut real = __cpuid_count(leaf, subleaf);
        allow_cpuid(false);
        if (leaf, subleaf) == (7, 0) {
            real.ebx &= !AVX512_F_AND_VL;
        }
        let values = [real.eax, real.ebx, real.ecx, real.edx];
        for (name, value) in [REG_RAX, REG_RBX, REG_RCX, REG_RDX].into_iter().zip(values) {
            registers[name as usize] = value.into();
        }
        registers[REG_RIP as usize] += CPUID_OPCODE.len() as i64;
    }

    // SAFETY: zeros are a valid `sigaction`, and `answer` has the signature that the flag calls for.
    let is_handled = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = answer as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO;
        libc::sigaction(SIGSEGV, &action, std::ptr::null_mut()) == 0
    };
    if is_handled && allow_cpuid(false) { Ok(()) } else { Err(io::Error::last_os_error()) }
}
