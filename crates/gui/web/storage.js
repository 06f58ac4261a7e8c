// The game's store, in localStorage. The other half is src/browser/store.rs.
"use strict";

// Other pages on the same host share the storage.
const PREFIX = "tetris/";

let hasLastWriteFailed = false;

// Makes a function of a key answer with a Rust `Result`.
function storageCall(call) {
  return (key, text) => {
    try {
      return { Ok: call(PREFIX + key, text) ?? null };
    } catch (error) {
      return { Err: error.name === "QuotaExceededError" };
    }
  };
}

function putText(key, text) {
  // Nothing is lost with the cache.
  if (key.startsWith(`${PREFIX}cache/`)) return localStorage.setItem(key, text);
  hasLastWriteFailed = true;
  localStorage.setItem(key, text);
  hasLastWriteFailed = false;
}

function listKeys(folder) {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(`${folder}/`))
    .map((key) => key.slice(PREFIX.length));
}

Object.assign(pageCalls, {
  getText: storageCall((key) => localStorage.getItem(key)),
  putText: storageCall(putText),
  listKeys: storageCall(listKeys),
  removeText: storageCall((key) => localStorage.removeItem(key)),
});
