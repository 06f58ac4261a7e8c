// Downloads and starts the game, and says what is wrong when it cannot go on.
"use strict";

const PROGRAM = "tetris.wasm";
// A key in sessionStorage. It is set when a game is interrupted by lost graphics, for the reload to find.
const INTERRUPTED = "tetris/interrupted";

let isInGame = false;

// Compiling while it streams would fail on a host that serves the file under the wrong type.
async function downloadProgram() {
  const response = await fetch(`${PROGRAM}?build=${BUILD}`);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (;;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).arrayBuffer();
    chunks.push(value);
    received += value.length;
    document.getElementById("progress").value = received / PROGRAM_SIZE;
  }
}

// Does the work of gl.js's `load`, which cannot be used because it only logs its errors.
async function runProgram(bytes) {
  const module = await WebAssembly.compile(bytes);
  register_plugins(plugins);
  add_missing_functions_stabs(module);
  const instance = await WebAssembly.instantiate(module, importObject);
  wasm_exports = instance.exports;
  wasm_memory = instance.exports.memory;
  init_plugins(plugins);
  await storeOpened;
  wasm_exports.main();
  if (isStopped) return;
  listenForFrames();
  listenForKeys();
  listenForGamepads();
  canvas.addEventListener("webglcontextlost", loseGraphics);
}

// Macroquad cannot make its shaders and textures again, so the page reloads when WebGL returns.
function loseGraphics(event) {
  // This asks the browser to restore them.
  event.preventDefault();
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  const wasInGame = isInGame;
  try {
    pauseAndSave();
  } finally {
    const lost = "The browser took the graphics away.";
    if (!wasInGame) stopGame(lost);
    else if (writeFailure) stopGame(`${lost} Your game could not be saved.`);
    else stopGame(`${lost} Your game is paused and saved.`);
    if (wasInGame && !writeFailure) sessionStorage.setItem(INTERRUPTED, "yes");
  }
}

function takeInterruption() {
  try {
    const wasInterrupted = sessionStorage.getItem(INTERRUPTED) !== null;
    sessionStorage.removeItem(INTERRUPTED);
    return wasInterrupted;
  } catch {
    // The storage is turned off, so no game was saved.
    return false;
  }
}

async function startGame() {
  if (isStopped) return;
  if (typeof WebAssembly === "undefined") {
    return stopGame("This game needs WebAssembly, which this browser lacks or has turned off.");
  }
  if (!canvas.getContext("webgl")) {
    return stopGame("This game needs WebGL. Turn on graphics acceleration in the browser's settings, or try another browser.");
  }
  let bytes;
  try {
    bytes = await downloadProgram();
  } catch (error) {
    return stopGame(`The game could not be loaded: ${PROGRAM} did not arrive (${error.message}).`);
  }
  if (bytes.byteLength !== PROGRAM_SIZE) {
    return stopGame(`The game could not be loaded: the server sent something else for ${PROGRAM}.`);
  }
  try {
    await runProgram(bytes);
  } catch (error) {
    // An older browser cannot compile the bot's vector instructions.
    const advice = error instanceof WebAssembly.CompileError ? " It needs Safari 16.4, Chrome 91, Firefox 89 or newer." : "";
    stopGame(`The game cannot start in this browser (${error.message}).${advice}`);
  }
}

Object.assign(pageCalls, {
  takeInterruption,
  isTouchOnly: () => matchMedia("(pointer: coarse)").matches,
  randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
  setInGame: (value) => (isInGame = value),
  fail: (message) => stopGame(`The game has stopped: ${message}`),
});

// The offline copy comes second, so that it neither slows the first download nor repeats it.
startGame().finally(keepForOffline);
