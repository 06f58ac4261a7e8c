// When the game runs a frame. While it is idle they come from a timer, and any input brings one at once.
"use strict";

// In milliseconds. If the game asks for a longer wait, it is idle and gets its frames from a timer.
const LONGEST_BUSY_FRAME = 20;

let idleTimer;

function requestFrame() {
  if (blocking_event_loop && !isStopped) importObject.env.sapp_schedule_update();
}

// The game calls this at the end of every frame.
function pace(milliseconds) {
  clearTimeout(idleTimer);
  blocking_event_loop = isStopped || milliseconds > LONGEST_BUSY_FRAME;
  if (blocking_event_loop) idleTimer = setTimeout(requestFrame, milliseconds);
  if (!isStopped) hideCover();
}

function hideCover() {
  const cover = document.getElementById("cover");
  if (cover.hidden) return;
  cover.hidden = true;
  // A click on the cover will have taken the keys away.
  canvas.focus();
}

// A hidden or closing page gets no more frames, so this runs one more, in which the game pauses and saves.
function pauseAndSave() {
  if (isStopped) return;
  wantsSeatToken = true;
  wasm_exports.focus(false);
  wasm_exports.frame();
  keepUnwritten();
}

function listenForFrames() {
  const inputs = ["keydown", "keyup", "pointerdown", "pointerup", "pointermove", "wheel"];
  for (const name of [...inputs, "input", "resize", "focus", "popstate"]) {
    addEventListener(name, requestFrame, true);
  }
  addEventListener("pagehide", pauseAndSave);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) pauseAndSave();
  });
}

Object.assign(pageCalls, {
  pace,
  clockInMicroseconds: () => Math.floor(performance.now() * 1000),
  utcOffsetInSeconds: (seconds) => Math.round(-60 * new Date(seconds * 1000).getTimezoneOffset()),
  dateInMilliseconds: () => Math.floor(Date.now()),
});

// Macroquad's clock, which would be the date. Macroquad steps through any jump in it, 60 steps for
// each second, so setting the date ahead would hang the page.
importObject.env.now = () => performance.now() / 1000;
