// The page's half of src/browser/gamepads.rs. A browser has no event for a button, and an idle game
// has few frames, so a timer looks in between and keeps every change for the next frame.
"use strict";

const GAMEPAD_POLL_MILLISECONDS = 8;
// In the order of the web's standard layout.
const GAMEPAD_BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right".split(" ");

// The latest reading of each gamepad, by its number.
const gamepadReadings = new Map();
const gamepadChanges = [];
let gamepadTimer = null;
// "new" until the game has been told of a gamepad whose buttons could be anywhere.
let unknownLayout = null;

function connectedGamepads() {
  try {
    const gamepads = Array.from(navigator.getGamepads()).filter((gamepad) => gamepad && gamepad.connected !== false);
    const known = gamepads.filter((gamepad) => gamepad.mapping === "standard");
    if (known.length < gamepads.length) unknownLayout ??= "new";
    return known;
  } catch {
    // A browser may keep them from a plain-HTTP page, or from one in a frame.
    return [];
  }
}

// The names of the buttons that are down, and the stick to the right and upwards.
function readGamepad({ buttons, axes }) {
  const pressed = GAMEPAD_BUTTONS.filter((_, index) => buttons[index]?.pressed);
  // Rounded, so that a stick that trembles at rest does not keep the game awake.
  const axis = (value = 0) => Math.round(value * 20) / 20;
  return [pressed, axis(axes[0]), -axis(axes[1])];
}

function recordGamepad(gamepad) {
  const before = gamepadReadings.get(gamepad.index);
  const reading = readGamepad(gamepad);
  if (String(before) === String(reading)) return;
  gamepadReadings.set(gamepad.index, reading);
  gamepadChanges.push([gamepad.index, reading]);
  if (reading[0].some((name) => !before?.[0].includes(name))) allowSound();
}

function recordUnplugged(index) {
  gamepadReadings.delete(index);
  gamepadChanges.push([index, null]);
}

function pollGamepads() {
  if (document.hidden || isStopped) return;
  const gamepads = connectedGamepads();
  for (const index of gamepadReadings.keys()) {
    if (!gamepads.some((gamepad) => gamepad.index === index)) recordUnplugged(index);
  }
  gamepads.forEach(recordGamepad);

  if (gamepads.length > 0) {
    gamepadTimer ??= setInterval(pollBetweenFrames, GAMEPAD_POLL_MILLISECONDS);
  } else {
    clearInterval(gamepadTimer);
    gamepadTimer = null;
  }
}

function pollBetweenFrames() {
  pollGamepads();
  if (gamepadChanges.length > 0) requestFrame();
}

function listenForGamepads() {
  addEventListener("gamepadconnected", pollBetweenFrames);
  addEventListener("gamepaddisconnected", pollBetweenFrames);
}

pageCalls.takeGamepadChanges = () => {
  pollGamepads();
  return gamepadChanges.splice(0);
};

pageCalls.takeUnknownGamepad = () => {
  const isNew = unknownLayout === "new";
  if (isNew) unknownLayout = "told";
  return isNew;
};
