//! Writes files in order, atomically, on a thread of its own.
//!
//! A job that fails is kept, and tried again with each later one and at the end, so that nothing
//! is lost to a disk that was full for a while.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use super::files::unless_absent;

#[derive(Clone, PartialEq)]
struct Job {
    path: PathBuf,
    work: Work,
}

#[derive(Clone, PartialEq)]
enum Work {
    Replace(Arc<str>),
    /// A game's old file must outlive a failed write of its new one, which is this.
    RemoveAfter(PathBuf),
}

impl Job {
    fn text(&self) -> Option<Arc<str>> {
        if let Work::Replace(text) = &self.work { Some(Arc::clone(text)) } else { None }
    }
}

#[derive(Default)]
struct Progress {
    undone: Vec<Job>,
    failure: Option<io::Error>,
}

#[derive(Default)]
pub(super) struct Writer {
    progress: Arc<Mutex<Progress>>,
    last_written: PathBuf,
    thread: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Writer {
    pub(super) fn replace(&mut self, path: PathBuf, text: &str) -> io::Result<()> {
        self.last_written.clone_from(&path);
        self.send(Job { path, work: Work::Replace(text.into()) })
    }

    pub(super) fn remove(&mut self, path: PathBuf) -> io::Result<()> {
        self.send(Job { path, work: Work::RemoveAfter(self.last_written.clone()) })
    }

    fn send(&mut self, job: Job) -> io::Result<()> {
        let mut progress = lock(&self.progress);
        match progress.undone.iter_mut().rfind(|old| old.path == job.path) {
            Some(old) if old.text().is_some() && job.text().is_some() => *old = job,
            _ => progress.undone.push(job),
        }
        drop(progress);
        let (bell, _) = match &mut self.thread {
            Some(thread) => thread,
            idle => {
                let ((bell, rings), progress) = (mpsc::channel(), Arc::clone(&self.progress));
                let thread = move || rings.iter().for_each(|()| work(&progress));
                idle.insert((bell, thread::Builder::new().spawn(thread)?))
            }
        };
        bell.send(()).map_err(|_| io::Error::other("the writing thread has stopped"))
    }

    /// What each file will hold once the jobs so far are done, so that readers need not wait.
    pub(super) fn unwritten(&self) -> HashMap<PathBuf, Option<Arc<str>>> {
        lock(&self.progress).undone.iter().map(|job| (job.path.clone(), job.text())).collect()
    }

    pub(super) fn take_failure(&mut self) -> Option<io::Error> {
        lock(&self.progress).failure.take()
    }

    /// Waits for the thread, and gives what failed one more try.
    pub(super) fn finish(&mut self) {
        if let Some((bell, thread)) = self.thread.take() {
            drop(bell);
            _ = thread.join();
            self.take_failure();
            work(&self.progress);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.finish();
    }
}

fn lock(progress: &Mutex<Progress>) -> MutexGuard<'_, Progress> {
    progress.lock().unwrap_or_else(PoisonError::into_inner)
}

fn work(progress: &Mutex<Progress>) {
    let (jobs, mut failed) = (lock(progress).undone.clone(), Vec::new());
    for job in &jobs {
        let done = match &job.work {
            Work::Replace(text) => replace(&job.path, text),
            Work::RemoveAfter(newer) if failed.contains(&newer) => continue,
            Work::RemoveAfter(_) => unless_absent(fs::remove_file(&job.path)).map(drop),
        };
        let Progress { undone, failure } = &mut *lock(progress);
        if let Err(error) = done {
            failed.push(&job.path);
            failure.get_or_insert(io::Error::other(format!(
                "{}: {}",
                job.path.display(),
                error.kind()
            )));
        } else if let Some(index) = undone.iter().position(|it| it == job) {
            // Whatever was still to be done to this file before it is now out of date.
            undone.extract_if(..=index, |old| old.path == job.path).for_each(drop);
        }
    }
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Through any link, so that a settings file kept among someone's dotfiles stays there.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().ok_or(ErrorKind::InvalidFilename)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
