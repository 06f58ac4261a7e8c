//! Calls the functions that the scripts in `web/` list in `pageCalls`. The other half is
//! `web/calls.js`.

#![expect(unsafe_code, reason = "it calls the browser")]

use serde::Serialize;
use serde::de::DeserializeOwned;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Reads a call as JSON, makes it, and gives the length of its answer.
    safe fn tetris_call(json: *const u8, length: usize) -> usize;
    fn tetris_copy_answer(buffer: *mut u8, length: usize);
}

/// `arguments` is `()`, an array or a tuple.
pub(super) fn call<T: DeserializeOwned>(function: &str, arguments: impl Serialize) -> T {
    serde_json::from_slice(&call_for_bytes(function, arguments)).expect("the page is of this build")
}

/// For a function that returns nothing.
pub(super) fn run(function: &str, arguments: impl Serialize) {
    call_for_bytes(function, arguments);
}

/// For a function that returns a `Uint8Array`.
pub(super) fn call_for_bytes(function: &str, arguments: impl Serialize) -> Vec<u8> {
    let json = serde_json::to_vec(&(function, arguments)).expect("arguments are plain values");
    let mut answer = vec![0; tetris_call(json.as_ptr(), json.len())];
    // SAFETY: the page writes at most `length` bytes, and keeps no hold on them.
    unsafe { tetris_copy_answer(answer.as_mut_ptr(), answer.len()) };
    answer
}
