//! An external bot's process. Each of its two pipes has a thread, so that nothing here waits.

use std::io::{self, BufReader};
use std::process::{ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::message::{self, ToBot, ToHost};
use crate::Forfeit;

/// More lines than this in a row that mean nothing are a flood.
const MOST_IGNORED: u32 = 1_000;
/// How long it has to obey `quit`.
const QUIT_WAIT: Duration = Duration::from_millis(100);

pub(super) struct BotProcess {
    /// `None` once it has been ended.
    process: Option<Box<dyn ChildWrapper>>,
    outbox: Sender<ToBot>,
    inbox: Receiver<Result<ToHost, Forfeit>>,
}

impl BotProcess {
    pub(super) fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
            command.stderr(Stdio::null());
        });
        // A group or a job, so that whatever it starts can be ended with it.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut process = command.spawn()?;
        let pipes = process.stdin().take().zip(process.stdout().take());

        let ((outbox, to_write), (sender, inbox)) = (mpsc::channel(), mpsc::sync_channel(4));
        let child = Self { process: Some(process), outbox, inbox };
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let write = move || to_write.iter().try_for_each(|line| message::write(&mut stdin, &line));
        thread::Builder::new().spawn(write)?;
        thread::Builder::new().spawn(move || read_messages(stdout, &sender))?;
        Ok(child)
    }

    /// A program that does not take the message will fail to answer, and forfeit for that.
    pub(super) fn send(&self, message: ToBot) {
        _ = self.outbox.send(message);
    }

    pub(super) fn receive(&mut self) -> Result<Option<ToHost>, Forfeit> {
        match self.inbox.try_recv() {
            Ok(message) => message.map(Some),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Forfeit::new(match self.end() {
                Some(code) => format!("the bot exited with status {code}"),
                None => "the bot crashed or closed its output".into(),
            })),
        }
    }

    /// Ends it now, with all that it started. Gives its exit status if it had exited by itself.
    pub(super) fn end(&mut self) -> Option<i32> {
        let mut process = self.process.take()?;
        _ = process.start_kill();
        // In case it has left its own group.
        _ = process.inner_mut().start_kill();
        process.wait().ok()?.code()
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.send(ToBot::Quit);
        let deadline = Instant::now() + QUIT_WAIT;
        while self.process.is_some()
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.inbox.recv_timeout(left).is_ok()
        {}
        self.end();
    }
}

fn read_messages(stdout: ChildStdout, sender: &SyncSender<Result<ToHost, Forfeit>>) {
    let (mut stdout, mut ignored) = (BufReader::new(stdout), 0);
    let fault = loop {
        match message::read(&mut stdout) {
            Some(Ok(ToHost::Unknown)) if ignored < MOST_IGNORED => ignored += 1,
            Some(Ok(ToHost::Unknown)) => break "a flood of lines".into(),
            Some(Ok(message)) => match sender.send(Ok(message)) {
                Ok(()) => ignored = 0,
                Err(_) => return,
            },
            Some(Err(fault)) => break fault,
            None => return,
        }
    };
    _ = sender.send(Err(Forfeit::new(format!("the bot sent {fault}"))));
}
