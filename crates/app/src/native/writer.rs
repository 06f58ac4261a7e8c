//! Writes files in order, on a thread of its own.
//!
//! A job that fails is kept, and tried again with each later one and at the end, so that nothing
//! is lost to a disk that was full for a while.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use super::atomic;

#[derive(Clone)]
struct Job {
    number: u64,
    path: PathBuf,
    work: Work,
    /// Why the last try at this file failed.
    failure: Option<String>,
}

#[derive(Clone)]
enum Work {
    Replace(Arc<str>),
    /// It is tried only once, and a failure is not reported.
    TryToReplace(Arc<str>),
    Remove(Removal),
}

#[derive(Clone)]
struct Removal {
    /// The file that was written last. A game's old file stays until its new one is written.
    after: PathBuf,
    /// The file is removed only if it still has this version: while the removal waits, another
    /// launch may save more play in it. `None` if this launch was still writing the file.
    version: Option<Version>,
}

/// A file's length and the time of its last change.
type Version = (u64, SystemTime);

fn version_of(path: &Path) -> Option<Version> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

impl Removal {
    fn carry_out(&self, path: &Path) -> io::Result<()> {
        if self.version.is_some() && self.version != version_of(path) {
            return Ok(());
        }
        unless_absent(fs::remove_file(path)).map(drop)
    }
}

impl Job {
    /// What its file will hold.
    fn text(&self) -> Option<Arc<str>> {
        match &self.work {
            Work::Replace(text) | Work::TryToReplace(text) => Some(Arc::clone(text)),
            Work::Remove(_) => None,
        }
    }
}

/// The jobs that are not done yet, in order.
type Queue = Mutex<Vec<Job>>;

struct Thread {
    wake: Sender<()>,
    handle: JoinHandle<()>,
}

pub(super) struct Writer {
    queue: Arc<Queue>,
    jobs_sent: u64,
    last_written: PathBuf,
    /// Where it removes leftover files before its first job.
    folders: HashSet<PathBuf>,
    thread: Option<Thread>,
}

impl Writer {
    pub(super) fn new(folders: HashSet<PathBuf>) -> Self {
        let last_written = PathBuf::new();
        Self { queue: Arc::default(), jobs_sent: 0, last_written, folders, thread: None }
    }

    pub(super) fn replace(&mut self, path: PathBuf, text: &str) -> io::Result<()> {
        self.last_written.clone_from(&path);
        self.send(path, Work::Replace(text.into()))
    }

    pub(super) fn try_to_replace(&mut self, path: PathBuf, text: &str) -> io::Result<()> {
        self.send(path, Work::TryToReplace(text.into()))
    }

    pub(super) fn remove(&mut self, path: PathBuf) -> io::Result<()> {
        let is_settled = lock(&self.queue).iter().all(|job| job.path != path);
        let version = if is_settled { version_of(&path) } else { None };
        self.send(path, Work::Remove(Removal { after: self.last_written.clone(), version }))
    }

    fn send(&mut self, path: PathBuf, work: Work) -> io::Result<()> {
        self.jobs_sent += 1;
        let job = Job { number: self.jobs_sent, path, work, failure: None };
        let mut queue = lock(&self.queue);
        match queue.iter_mut().rfind(|old| old.path == job.path) {
            Some(old) if old.text().is_some() && job.text().is_some() => *old = job,
            _ => queue.push(job),
        }
        drop(queue);
        let thread = match self.thread.take() {
            Some(thread) => thread,
            None => self.spawn()?,
        };
        let woken = self.thread.insert(thread).wake.send(());
        woken.map_err(|_| io::Error::other("the writing thread has stopped"))
    }

    fn spawn(&mut self) -> io::Result<Thread> {
        let (wake, wakes) = mpsc::channel();
        let queue = Arc::clone(&self.queue);
        let folders = std::mem::take(&mut self.folders);
        let handle = thread::Builder::new().spawn(move || {
            for folder in folders {
                atomic::remove_leftovers(&folder);
            }
            while wakes.recv().is_ok() {
                work_through(&queue);
            }
        })?;
        Ok(Thread { wake, handle })
    }

    /// What each file will hold once the jobs so far are done, so that readers need not wait.
    pub(super) fn unwritten(&self) -> HashMap<PathBuf, Option<Arc<str>>> {
        lock(&self.queue).iter().map(|job| (job.path.clone(), job.text())).collect()
    }

    /// How writing a file went. `None` while it has not been tried.
    pub(super) fn result(&self, path: &Path) -> Option<io::Result<()>> {
        match lock(&self.queue).iter().rfind(|job| job.path == path) {
            Some(job) => Some(Err(io::Error::other(job.failure.clone()?))),
            None => Some(Ok(())),
        }
    }

    /// Waits for the thread, and gives the jobs that failed one more try.
    pub(super) fn finish(&mut self) -> io::Result<()> {
        if let Some(Thread { wake, handle }) = self.thread.take() {
            drop(wake);
            _ = handle.join();
        }
        work_through(&self.queue);
        let failure = lock(&self.queue).iter().find_map(|job| job.failure.clone());
        failure.map_or(Ok(()), |failure| Err(io::Error::other(failure)))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        _ = self.finish();
    }
}

fn lock(queue: &Queue) -> MutexGuard<'_, Vec<Job>> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Tries each job once. The queue is not locked while the disk is at work.
fn work_through(queue: &Queue) {
    let jobs = lock(queue).clone();
    let mut failures: HashMap<&PathBuf, String> = HashMap::new();
    for job in &jobs {
        let describe = |error: io::Error| format!("{}: {}", job.path.display(), error.kind());
        let failure = match &job.work {
            Work::Replace(text) => atomic::replace(&job.path, text).err().map(describe),
            Work::TryToReplace(text) => {
                _ = atomic::replace(&job.path, text);
                None
            }
            Work::Remove(removal) => match failures.get(&removal.after) {
                Some(failure) => Some(failure.clone()),
                None => removal.carry_out(&job.path).err().map(describe),
            },
        };
        let mut queue = lock(queue);
        let Some(failure) = failure else {
            // Whatever was still to be done to this file before it is now out of date.
            queue.retain(|old| old.path != job.path || old.number > job.number);
            continue;
        };
        if let Some(same) = queue.iter_mut().find(|it| it.number == job.number) {
            same.failure = Some(failure.clone());
        }
        failures.insert(&job.path, failure);
    }
}

/// A folder that was never made, or could not be, holds nothing.
pub(super) fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}
