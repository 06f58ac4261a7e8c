// Files and pastes on their way in, and downloads. The other half is src/browser/mod.rs.
"use strict";

// One more than the game takes, so that a huge file is refused without being read whole.
const MOST_FILE_BYTES = 200_000_001;
// Long enough for someone to answer the browser's question where to save.
const DOWNLOAD_LASTS = 10 * 60 * 1000;

const filePicker = document.getElementById("file");

let waitingPaste = null;
let waitingFile = null;

function offerPaste(text) {
  waitingPaste = text;
  requestFrame();
}

async function offerFile(file) {
  // A folder cannot be read. It is passed on as an empty file, for which the game has a message.
  const contents = await file.slice(0, MOST_FILE_BYTES).arrayBuffer().catch(() => 0);
  waitingFile = { name: file.name, bytes: new Uint8Array(contents) };
  requestFrame();
}

// Of several files, the first.
function offer(transfer) {
  if (transfer.files.length > 0) offerFile(transfer.files[0]);
  else offerPaste(transfer.getData("text"));
}

// These capture, so that gl.js does not get them. A drop left to the browser would close the game.
addEventListener("dragover", (event) => event.preventDefault(), true);
addEventListener("drop", (event) => {
  event.stopPropagation();
  event.preventDefault();
  offer(event.dataTransfer);
}, true);
addEventListener("paste", (event) => {
  event.stopPropagation();
  // The browser pastes into a box that has text, since only it knows where the caret is.
  if (event.target === textBox && textBox.value !== "") return;
  event.preventDefault();
  offer(event.clipboardData);
}, true);

filePicker.addEventListener("change", () => {
  if (filePicker.files.length > 0) offerFile(filePicker.files[0]);
});

function pickFile() {
  // Otherwise picking the same file twice would bring no change event.
  filePicker.value = "";
  filePicker.click();
}

function download(name, text) {
  // With a type that it knows, a browser may add an ending of its own to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS);
}

Object.assign(pageCalls, {
  download,
  // Not at once: the dialog takes the focus, and that event must not reach the game during a frame.
  pickFile: () => queueMicrotask(pickFile),
  takePaste() {
    const text = waitingPaste;
    waitingPaste = null;
    return text;
  },
  waitingFileName: () => waitingFile?.name,
  takeFileBytes() {
    const { bytes } = waitingFile;
    waitingFile = null;
    return bytes;
  },
});
