//! Writes files in order, atomically, on a thread of its own.

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// Replace a file, or with no text remove it.
#[derive(Clone)]
pub(super) struct Job {
    pub(super) path: PathBuf,
    pub(super) text: Option<Arc<str>>,
}

#[derive(Default)]
struct Progress {
    undone: VecDeque<Job>,
    failure: Option<io::Error>,
}

#[derive(Default)]
pub(super) struct Writer {
    progress: Arc<Mutex<Progress>>,
    thread: Option<(Sender<Job>, JoinHandle<()>)>,
}

impl Writer {
    pub(super) fn send(&mut self, job: Job) -> io::Result<()> {
        let (jobs, _) = match &mut self.thread {
            Some(thread) => thread,
            idle => {
                let ((sender, jobs), progress) = (mpsc::channel(), Arc::clone(&self.progress));
                idle.insert((sender, thread::Builder::new().spawn(move || work(jobs, &progress))?))
            }
        };
        lock(&self.progress).undone.push_back(job.clone());
        jobs.send(job).map_err(|_| io::Error::other("the writing thread has stopped"))
    }

    /// What each file will hold once the jobs so far are done, so that readers need not wait.
    pub(super) fn unwritten(&self) -> HashMap<PathBuf, Option<Arc<str>>> {
        lock(&self.progress).undone.iter().map(|job| (job.path.clone(), job.text.clone())).collect()
    }

    pub(super) fn take_failure(&mut self) -> Option<io::Error> {
        lock(&self.progress).failure.take()
    }

    pub(super) fn finish(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            _ = thread.join();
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

fn work(jobs: impl IntoIterator<Item = Job>, progress: &Mutex<Progress>) {
    let mut last_write_failed = false;
    for Job { path, text } in jobs {
        let done = match text {
            Some(text) => {
                let written = replace(&path, &text);
                last_write_failed = written.is_err();
                written
            }
            // A game's old file is removed after its new one is written. Without the new one,
            // the old is all that there is.
            None if last_write_failed => Ok(()),
            None => match fs::remove_file(&path) {
                Err(error)
                    if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
                {
                    Ok(())
                }
                removed => removed,
            },
        };
        let mut progress = lock(progress);
        progress.undone.pop_front();
        if let Err(error) = done {
            let message = format!("{}: {}", path.display(), error.kind());
            progress.failure.get_or_insert(io::Error::other(message));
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
