// The game's store. The other half is src/browser/store.rs.
//
// The game cannot wait for IndexedDB, so all texts are read into memory before it starts, and changes
// are written behind it.
"use strict";

// Other pages on the same host share the storage.
const DATABASE = "tetris";
const PREFIX = "tetris/";
// Reading thousands of records one by one takes seconds, so finished games are packed so many together.
const GAMES_A_PACK = 500;
const GAMES = IDBKeyRange.bound("games/", "games0");

const texts = new Map();
// The changes that are not known to be written. A text of null is a removal.
const unwritten = new Map();
const otherTabs = new BroadcastChannel(DATABASE);
let database = null;
let isWriting = false;
// Why the last write failed, if it did.
let writeFailure = null;

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function entriesOf(store, range) {
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)].map(resultOf));
  return keys.map((key, index) => [key, values[index]]);
}

function remember(changes) {
  for (const [key, text] of changes) {
    if (text === null) texts.delete(key);
    else texts.set(key, text);
  }
}

async function readDatabase() {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("texts");
    opening.result.createObjectStore("packs", { autoIncrement: true });
  };
  const opened = await resultOf(opening);
  const reading = opened.transaction(["texts", "packs"]);
  const [packs, loose] = await Promise.all([
    resultOf(reading.objectStore("packs").getAll()),
    entriesOf(reading.objectStore("texts")),
  ]);
  [...packs, loose].forEach(remember);
  database = opened;
}

// A page may be barred from localStorage, or find it full. IndexedDB then has to do alone.
function withLocalStorage(use) {
  try {
    use(localStorage);
  } catch (error) {
    console.info("No localStorage:", error.message);
  }
}

// What localStorage holds is newer than the database: a closing page or an older release left it there.
async function openStore() {
  const early = [];
  otherTabs.onmessage = ({ data }) => early.push(data);
  await readDatabase().catch((error) => console.info("No IndexedDB:", error.message));
  withLocalStorage((local) => {
    for (const key of Object.keys(local).filter((key) => key.startsWith(PREFIX))) {
      change(key.slice(PREFIX.length), local.getItem(key));
    }
  });
  early.forEach(remember);
  otherTabs.onmessage = ({ data }) => remember(data);
}

// A closing page cannot wait for the database, but localStorage takes a text at once.
function keepUnwritten() {
  withLocalStorage((local) => {
    for (const [key, text] of unwritten) {
      if (text !== null && !key.startsWith("cache/")) local.setItem(PREFIX + key, text);
    }
  });
}

function change(key, text) {
  remember([[key, text]]);
  unwritten.set(key, text);
  queueMicrotask(writeChanges);
}

async function packGames(writing) {
  const loose = writing.objectStore("texts");
  if ((await resultOf(loose.count(GAMES))) < GAMES_A_PACK) return;
  writing.objectStore("packs").add(await entriesOf(loose, GAMES));
  loose.delete(GAMES);
}

// All or nothing, so that a game's old save never goes unless its new one is written.
function writeTogether(changes) {
  return new Promise((resolve, reject) => {
    const writing = database.transaction(["texts", "packs"], "readwrite");
    writing.oncomplete = resolve;
    writing.onabort = () => reject(writing.error);
    for (const [key, text] of changes) {
      // A removed game may still be in a pack, which this null then overrides.
      if (text === null && !GAMES.includes(key)) writing.objectStore("texts").delete(key);
      else writing.objectStore("texts").put(text, key);
    }
    packGames(writing).catch(reject);
  });
}

// What fails stays unwritten, and is tried again with the next change.
async function writeChanges() {
  if (isWriting || unwritten.size === 0) return;
  const changes = [...unwritten];
  isWriting = true;
  try {
    await writeTogether(changes);
    writeFailure = null;
  } catch (error) {
    const isFull = error?.name === "QuotaExceededError";
    writeFailure = `the browser's storage is ${isFull ? "full" : "turned off"}`;
  }
  isWriting = false;
  if (writeFailure) {
    // Nothing is lost with the cache, which may be what is in the way.
    if (unwritten.delete("cache/games.txt")) writeFailure = null;
  } else {
    noteWritten(changes);
  }
  if (!writeFailure) writeChanges();
}

let hasAskedToPersist = false;

function noteWritten(changes) {
  for (const [key, text] of changes) {
    if (unwritten.get(key) !== text) continue;
    unwritten.delete(key);
    withLocalStorage((local) => local.removeItem(PREFIX + key));
  }
  otherTabs.postMessage(changes);
  // Some browsers ask the player, so this waits until there is something to keep.
  if (!hasAskedToPersist && changes.some(([key]) => GAMES.includes(key))) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.();
  }
}

Object.assign(pageCalls, {
  getText: (key) => texts.get(key),
  putText: change,
  removeText: (key) => change(key, null),
  // As lines, which is far quicker than JSON for thousands of keys.
  listKeys: (folder) => new TextEncoder().encode([...texts.keys()].filter((key) => key.startsWith(`${folder}/`)).join("\n")),
  writeResult(key) {
    if (!unwritten.has(key)) return { Ok: null };
    return writeFailure && !isWriting ? { Err: writeFailure } : null;
  },
});

// The database is read while the program downloads.
const storeOpened = openStore();
