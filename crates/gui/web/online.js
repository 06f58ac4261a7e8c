// The socket, and what a page keeps of its room. The other half is src/browser/socket.rs.
"use strict";

// A key in sessionStorage, which outlasts a reload.
const SEAT_TOKEN = "tetris/ticket";
// Browsers may make this a second, or a minute. Messages wake the game too.
const HIDDEN_FRAME = 250;
// Of the messages that wait for the game. The longest match that a server can tell is shorter.
const MOST_WAITING_CHARACTERS = 30_000_000;

let socket = null;
let socketEvents = [];
let waitingCharacters = 0;
let hiddenTimer = null;
let wantsSeatToken = false;

// A hidden page gets no frames, and the others in the room would be kept waiting.
function runIfHidden() {
  if (document.hidden && !isStopped) wasm_exports.frame();
}

function queueSocketEvent(kind, text = "") {
  // Even an empty one takes memory.
  waitingCharacters += text.length + 100;
  if (waitingCharacters > MOST_WAITING_CHARACTERS) {
    closeSocket();
    return queueSocketEvent("too much");
  }
  socketEvents.push([kind, text]);
  requestFrame();
  // Not at once: if the game is the caller, it is in the middle of a frame.
  queueMicrotask(runIfHidden);
}

function openSocket(url) {
  try {
    socket = new WebSocket(url);
  } catch {
    // A page that came by HTTPS may not open a plain socket.
    return queueSocketEvent("close");
  }
  socket.onopen = () => queueSocketEvent("open");
  socket.onmessage = ({ data }) => queueSocketEvent("message", String(data));
  socket.onclose = () => queueSocketEvent("close");
}

function closeSocket() {
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  socketEvents = [];
  waitingCharacters = 0;
}

function takeSocketEvent() {
  if (socketEvents.length <= 1) waitingCharacters = 0;
  return socketEvents.shift();
}

// Answers whether the game should hand over its seat token now.
function setOnline(isOnline) {
  if (isOnline) {
    hiddenTimer ??= setInterval(runIfHidden, HIDDEN_FRAME);
  } else {
    clearInterval(hiddenTimer);
    hiddenTimer = null;
  }
  // A page that is hidden may be closed or reloaded with no further frame.
  const isWanted = wantsSeatToken || document.hidden;
  wantsSeatToken = false;
  return isWanted;
}

// Stores a seat token, or none for "", and returns the old one.
function swapSeatToken(token) {
  try {
    const old = sessionStorage.getItem(SEAT_TOKEN);
    if (token) sessionStorage.setItem(SEAT_TOKEN, token);
    else sessionStorage.removeItem(SEAT_TOKEN);
    return old;
  } catch {
    return null;
  }
}

// Returns the address, and removes its code and query. Otherwise a reload would lead back to a room
// that the player has left, or start a new game in place of the one in progress.
function takeAddress() {
  const address = location.href;
  if (location.hash || location.search) history.replaceState(history.state, "", location.pathname);
  return address;
}

// Puts a room into the address, so that copying that shares the room. Only the history's extra
// entry gets it, so Back never leads into a room.
function showRoom(link) {
  if (!isOnExtraEntry()) return;
  const home = new URL(".", location.href).href;
  const fragment = link ? "#" + link.replace(home + "#", "") : "";
  if (location.hash !== fragment) history.replaceState(history.state, "", location.pathname + fragment);
}

// Opening another room's link in this tab changes only the code, which loads nothing by itself.
addEventListener("hashchange", () => {
  if (location.hash && !isOnExtraEntry()) location.reload();
});

function sendText(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

Object.assign(pageCalls, {
  openSocket,
  sendText,
  closeSocket,
  takeSocketEvent,
  showRoom,
  hasRooms: () => document.documentElement.dataset.rooms === "yes",
  setOnline,
  swapSeatToken,
  takeAddress,
});
