// The browser's Back button. Away from the title the page keeps one extra entry in the history,
// so that Back leaves that entry and not the site.
"use strict";

const EXTRA_ENTRY = "tetris";

// "waiting" from a press of Back until the game takes it, then "taken" to the end of that frame.
let backPress = null;
// The page itself has asked for a move through the history, which has not happened yet.
let isMoving = false;

const isOnExtraEntry = () => history.state === EXTRA_ENTRY;

addEventListener("popstate", () => {
  if (!isMoving && !isOnExtraEntry()) backPress = "waiting";
  isMoving = false;
});

function takeBackPress() {
  if (backPress !== "waiting") return false;
  backPress = "taken";
  return true;
}

// The game calls this in every frame, to say whether it wants the next press of Back.
function claimBack(isWanted) {
  if (isMoving || backPress === "waiting") return;
  const hasJustGoneBack = backPress === "taken";
  backPress = null;
  if (isWanted === isOnExtraEntry()) return;
  if (isWanted && !hasJustGoneBack) {
    history.pushState(EXTRA_ENTRY, "");
  } else {
    // After Back, the old extra entry is used again: Chromium's Back skips an entry that was added
    // without a key press or a tap.
    isMoving = true;
    history.go(isWanted ? 1 : -1);
  }
}

Object.assign(pageCalls, { takeBackPress, claimBack });
