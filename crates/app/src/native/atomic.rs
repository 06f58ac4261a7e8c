//! Writes a file whole or not at all, and clears up after a launch that was killed at it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How the name of a file that is being written begins.
const TEMPORARY: &str = ".tetris-tmp";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = through_links(path)?;
    let folder = path.parent().ok_or(ErrorKind::InvalidFilename)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(TEMPORARY).tempfile_in(folder)?;
    // The lock keeps another launch from removing the file. Not every file system has locks.
    _ = file.as_file().try_lock();
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    // On Windows the lock would keep readers out of the finished file.
    _ = file.as_file().unlock();
    file.persist(&path)?;
    Ok(())
}

/// Makes a new file, with a number in its name if that is taken. Gives its path.
pub(super) fn create(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    remove_leftovers_in(folder);
    let mut builder = tempfile::Builder::new();
    // It is there to be passed on, so it is as readable as any new file.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.prefix(TEMPORARY).tempfile_in(folder)?;
    _ = file.as_file().try_lock();
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    _ = file.as_file().unlock();
    let mut path = folder.join(name);
    let mut number = 1;
    loop {
        match file.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
            Err(failure) => return Err(failure.error),
        }
        number += 1;
        path = folder.join(name.replacen('.', &format!("-{number}."), 1));
    }
}

/// Where a link leads, whether or not a file is there yet, so that a settings file kept among
/// someone's dotfiles stays there.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("it is a link that leads to itself"))
}

/// Removes the half-written files of launches that were killed, in a folder and in those that it
/// holds directly.
pub(super) fn remove_leftovers(folder: &Path) {
    remove_leftovers_in(folder);
    entries(folder).for_each(|entry| remove_leftovers_in(&entry.path()));
}

fn remove_leftovers_in(folder: &Path) {
    for entry in entries(folder) {
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY)
            && is_abandoned(&entry.path()).unwrap_or(false)
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Between making its file and locking it, and between unlocking and renaming, a writer holds no
/// lock. So a file must also have lain still for a moment.
fn is_abandoned(path: &Path) -> io::Result<bool> {
    let file = File::open(path)?;
    let age = file.metadata()?.modified()?.elapsed().unwrap_or(Duration::MAX);
    let is_locked = matches!(file.try_lock_shared(), Err(fs::TryLockError::WouldBlock));
    Ok(!is_locked && age > Duration::from_secs(1))
}
