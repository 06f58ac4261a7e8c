//! The real server, on a free port of loopback.

use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{ChildStdout, Command, Stdio};
use std::thread;

use crate::{Process, program};

pub struct Server {
    pub process: Process,
    pub address: SocketAddr,
    log: Option<BufReader<ChildStdout>>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_as(Command::new(program("tetris-server")).args(flags))
    }

    /// Runs any program that takes `--listen` and prints its link first.
    pub fn start_as(command: &mut Command) -> Self {
        command.args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped());
        let mut process = Process::start(command);
        let mut log = BufReader::new(process.0.stdout.take().unwrap());
        let link = read_line(&mut log);
        let address = link.strip_prefix("http://").and_then(|rest| rest.strip_suffix('/'));
        let address = address.expect("the first line is a link").parse().unwrap();
        Self { process, address, log: Some(log) }
    }

    /// Its link, without a room's code.
    pub fn link(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Waits for the next line that it prints.
    pub fn log_line(&mut self) -> String {
        read_line(self.log.as_mut().expect("the log has been discarded"))
    }

    /// Reads all that it prints from now on, so that the pipe never fills.
    pub fn discard_log(&mut self) {
        if let Some(mut log) = self.log.take() {
            thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Asked politely, it would wait for its sockets.
        self.process.kill();
    }
}

fn read_line(output: &mut impl BufRead) -> String {
    output.lines().next().expect("the server has ended").unwrap()
}
