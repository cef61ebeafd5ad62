//! A last action before Ctrl-C ends the process.

/// The signals are blocked in every thread that starts from now on, and one thread waits for them.
/// No handler is set, so the process then dies of the signal, as a shell expects.
#[cfg(unix)]
pub(super) fn before_dying(clean_up: impl Fn() + Send + 'static) {
    use nix::sys::signal::{SigSet, Signal, raise};

    let signals = SigSet::from_iter([Signal::SIGINT, Signal::SIGTERM]);
    let _ = signals.thread_block();
    let waiter = std::thread::Builder::new().spawn(move || {
        let signal = signals.wait();
        // If the terminal is stuck, a second signal ends the process at once.
        let _ = signals.thread_unblock();
        clean_up();
        let _ = signal.and_then(raise);
        // That signal was ignored. This thread stays, as the only one that can take the other.
        loop {
            std::thread::park();
        }
    });
    if waiter.is_err() {
        let _ = signals.thread_unblock();
    }
}

#[cfg(windows)]
pub(super) fn before_dying(clean_up: impl Fn() + Send + 'static) {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

    let _ = ctrlc::set_handler(move || {
        clean_up();
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
    });
}
