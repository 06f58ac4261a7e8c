//! A private X server.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::Process;

pub struct Xvfb {
    _process: Process,
    /// The value for `DISPLAY`.
    pub display: String,
}

impl Xvfb {
    pub fn start(width: u32, height: u32) -> Self {
        let arguments =
            format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset");
        let mut command = Command::new("Xvfb");
        command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = Process::start(&mut command);
        let number = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next();
        Self { display: format!(":{}", number.expect("Xvfb starts").unwrap()), _process: process }
    }
}
