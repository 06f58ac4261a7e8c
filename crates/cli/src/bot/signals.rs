//! An opponent is in a process group of its own, so it is ours to end even when we are ended.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts;

/// Makes the signals that would end us set a flag instead.
pub(super) fn catch(interrupted: &Arc<AtomicBool>) -> io::Result<()> {
    #[cfg(unix)]
    {
        catch_one(consts::SIGHUP, interrupted)?;
        // Ctrl+Z would stop us alone, and leave it searching with no limit on its memory.
        catch_one(consts::SIGTSTP, &Arc::default())?;
    }
    consts::TERM_SIGNALS.iter().try_for_each(|&signal| catch_one(signal, interrupted))
}

/// A signal that we were started to ignore, as by `nohup`, stays ignored.
fn catch_one(signal: c_int, flag: &Arc<AtomicBool>) -> io::Result<()> {
    if !tetris_app::is_signal_ignored(signal) {
        signal_hook::flag::register(signal, Arc::clone(flag))?;
    }
    Ok(())
}
