// The text box and the clipboard. The other half is src/browser/text_box.rs.
"use strict";

const textBox = document.getElementById("text");

let hasTextChanged = false;
let downTextKey = null;
let waitingTextKey = null;

function placeTextBox(x, y, width, height) {
  Object.assign(textBox.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  if (!textBox.hidden) return;
  textBox.hidden = false;
  textBox.focus();
  // The box will get the release of the key that opened it. Losing the focus for a moment makes the
  // game release that key itself.
  queueMicrotask(() => {
    wasm_exports.focus(false);
    wasm_exports.focus(true);
  });
}

function fillTextBox(text, label) {
  textBox.ariaLabel = label;
  if (!hasTextChanged && textBox.value !== text) textBox.value = text;
}

function hideTextBox() {
  if (textBox.hidden) return;
  textBox.hidden = true;
  hasTextChanged = false;
  downTextKey = null;
  waitingTextKey = null;
  canvas.focus();
}

textBox.addEventListener("input", () => (hasTextChanged = true));
textBox.addEventListener("keydown", ({ key, repeat, isComposing }) => {
  if (!repeat && !isComposing) downTextKey = key;
});
// Enter and Esc act on their release. Otherwise a held key would repeat on the next screen.
textBox.addEventListener("keyup", ({ key }) => {
  if (key === downTextKey) waitingTextKey = key;
});

let copyResult = null;

function copyText(text) {
  const bySelecting = () => {
    const area = document.body.appendChild(document.createElement("textarea"));
    Object.assign(area, { value: text, readOnly: true });
    area.select();
    copyResult = document.execCommand("copy");
    area.remove();
    canvas.focus();
  };
  // A page that came by plain HTTP has only the old way.
  if (navigator.clipboard) navigator.clipboard.writeText(text).then(() => (copyResult = true), bySelecting);
  else queueMicrotask(bySelecting);
}

// For a letter that the game's own font lacks. The painter's spare_font.rs has the layout.
function drawLetter(letter, size) {
  const pen = Object.assign(document.createElement("canvas"), { width: 2 * size, height: 2 * size }).getContext("2d");
  Object.assign(pen, { font: `${size}px sans-serif`, textAlign: "center" });
  pen.fillText(letter, size, 1.5 * size);
  const pixels = pen.getImageData(0, 0, 2 * size, 2 * size).data;
  return Uint8Array.from({ length: pixels.length / 4 }, (_, index) => pixels[4 * index + 3]);
}

Object.assign(pageCalls, {
  drawLetter,
  placeTextBox,
  fillTextBox,
  hideTextBox,
  copyText,
  takeCopyResult() {
    const result = copyResult;
    copyResult = null;
    return result;
  },
  takeChangedText() {
    const text = hasTextChanged ? textBox.value : null;
    hasTextChanged = false;
    return text;
  },
  takeTextKey() {
    const key = waitingTextKey;
    waitingTextKey = null;
    return key;
  },
});
