//! Sound: one synthesiser, and a way to the speaker for each system. Without one there is silence.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "device.rs")]
#[cfg_attr(target_arch = "wasm32", path = "page.rs")]
mod speaker;
mod synth;

pub(crate) use speaker::Speaker;
