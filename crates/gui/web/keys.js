// Which keys and buttons are the game's, and which the browser's. gl.js would take them all.
"use strict";

// gl.js knows the Windows or Command key only by a name that browsers have dropped.
const SUPER_CODE = into_sapp_keycode("OSLeft");
const BROWSER_FUNCTION_KEYS = /^F([35-9]|1\d)$/;

// The modifiers that are bound to something in a game that is being played right now.
const isGameKey = { Control: false, Alt: false };

function isBrowserShortcut({ key, altKey, ctrlKey, metaKey }) {
  if (["Alt", "Control", "Shift"].includes(key)) return false;
  if (metaKey || BROWSER_FUNCTION_KEYS.test(key)) return true;
  if (altKey && !isGameKey.Alt) return true;
  // Ctrl with Space or an arrow is no shortcut, and a player may press Ctrl by accident.
  const steers = key === " " || key.startsWith("Arrow");
  return ctrlKey && !isGameKey.Control && !steers;
}

function beforeKeyDown(event) {
  if (isBrowserShortcut(event)) event.stopPropagation();
  if (event.key === "Meta") wasm_exports.key_down(SUPER_CODE, 0, false);
}

// Only the game's keys get here. preventDefault stops Ctrl+S and Firefox's Quick Find. It also stops
// the keypress event, so the letter is passed to the game by hand.
function afterKeyDown(event) {
  const isLetter = [...event.key].length === 1;
  const isGameChord = (event.ctrlKey && isGameKey.Control) || (event.altKey && isGameKey.Alt);
  if (isLetter || isGameChord) event.preventDefault();
  if (isLetter) wasm_exports.key_press(event.key.codePointAt(0));
}

function beforeKeyUp(event) {
  if (event.key === "F11") event.stopPropagation();
  if (event.key === "Meta") wasm_exports.key_up(SUPER_CODE, 0);
  // A tap of Alt opens the browser's menu.
  if (isGameKey[event.key]) event.preventDefault();
}

function listenForKeys() {
  // Those on the window capture, so they run before gl.js's on the canvas.
  addEventListener("keydown", beforeKeyDown, true);
  canvas.addEventListener("keydown", afterKeyDown);
  addEventListener("keypress", (event) => event.stopPropagation(), true);
  addEventListener("keyup", beforeKeyUp, true);
  addEventListener("wheel", (event) => {
    const zooms = event.ctrlKey || event.metaKey;
    if (zooms) event.stopPropagation();
  }, true);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // A held button must come up even when the mouse has left the page.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
}

pageCalls.claimModifiers = (ctrl, alt) => Object.assign(isGameKey, { Control: ctrl, Alt: alt });
