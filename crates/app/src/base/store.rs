//! Where settings, records and saved games are kept.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

/// Named texts that outlive the program. A key is `name` or `folder/name`.
pub trait Store {
    /// The text under a key, or `None` when there is none.
    fn get(&mut self, key: &str) -> io::Result<Option<String>>;

    /// Replaces a text whole, or not at all. After an error of kind
    /// [`QuotaExceeded`](io::ErrorKind::QuotaExceeded), the app removes its cache and tries again.
    fn put(&mut self, key: &str, text: &str) -> io::Result<()>;

    /// Every key that starts with `folder/`, whole, in any order.
    fn list(&mut self, folder: &str) -> io::Result<Vec<String>>;

    /// Forgets a key. It is no error if there is none. The app removes a game's old text right
    /// after it puts the new one, so a store that writes in the background must hold this back
    /// until that write has succeeded.
    fn remove(&mut self, key: &str) -> io::Result<()>;

    /// What to call a key when talking to the player, such as its file's path.
    fn locate(&self, key: &str) -> String {
        key.to_owned()
    }

    /// For a store that writes in the background: waits for all its writes, and fails if any
    /// could not be made.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// For a store that writes in the background: how the last `put` or `remove` of a key went,
    /// or `None` while that is not known yet. The player is shown the error.
    fn write_result(&self, key: &str) -> Option<io::Result<()>> {
        _ = key;
        Some(Ok(()))
    }
}

/// A store that forgets on exit, for tests. Its clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<BTreeMap<String, String>>>);

impl Store for MemoryStore {
    fn get(&mut self, key: &str) -> io::Result<Option<String>> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        Ok(self.0.borrow().keys().filter(|key| key.starts_with(&prefix)).cloned().collect())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(key);
        Ok(())
    }
}
