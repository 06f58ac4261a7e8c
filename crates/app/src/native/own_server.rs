//! The server that was installed beside the game, for hosting from the menu.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, io, thread};

use crate::base::{Error, OwnServer};

/// The usual port, and then any that is free.
const PORTS: [u16; 2] = [7777, 0];

/// It runs for as long as its input is open, so it also stops if the game is killed.
#[derive(Default)]
pub(super) struct ServerProcess(Option<(Child, String)>);

impl OwnServer for ServerProcess {
    fn start(&mut self) -> Result<String, Error> {
        if let Some((child, link)) = &mut self.0
            && matches!(child.try_wait(), Ok(None))
        {
            return Ok(link.clone());
        }
        let program = program().ok_or_else(|| {
            Error::new(
                "There is no tetris-server beside this game. A release's archive has it. \
                 From the source, run cargo xtask host.",
            )
        })?;
        for port in PORTS {
            let started = start_on(port, Command::new(&program));
            self.0 =
                started.map_err(|error| Error::new(format!("The server cannot start: {error}")))?;
            if let Some((_, link)) = &self.0 {
                return Ok(link.clone());
            }
        }
        Err(Error::new("The server could not listen on any port."))
    }
}

fn program() -> Option<PathBuf> {
    let name = format!("tetris-server{}", env::consts::EXE_SUFFIX);
    Some(env::current_exe().ok()?.with_file_name(name)).filter(|path| path.is_file())
}

/// With the link that it prints first. `None` if it ends without one, as when its port is taken.
fn start_on(port: u16, mut command: Command) -> io::Result<Option<(Child, String)>> {
    command.args(["--listen", &format!("0.0.0.0:{port}"), "--stop-with-input"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    // Ctrl+Z must not stop the server under the guests.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    // CREATE_NO_WINDOW, or a console would open for it.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    let mut child = command.spawn()?;
    let mut output = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
    let mut link = String::new();
    if output.read_line(&mut link)? == 0 {
        child.wait()?;
        return Ok(None);
    }
    thread::Builder::new().spawn(move || io::copy(&mut output, &mut io::sink()))?;
    Ok(Some((child, link.trim().to_owned())))
}
