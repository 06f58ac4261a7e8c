//! Signals that any shell must leave alone, or survive.

#[cfg(unix)]
use std::sync::{Arc, atomic::AtomicBool};

/// Whether whoever started this process had it ignore a signal, as `nohup` does with SIGHUP. Do not
/// catch such a one. Only Linux tells this to safe code, so elsewhere it is always false.
pub fn is_signal_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}

/// Makes a write past the limit on a file's size fail, where it would end the process and leave
/// half a file behind.
pub(super) fn survive_the_file_size_limit() {
    #[cfg(unix)]
    let _ =
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::new(AtomicBool::default()));
}
