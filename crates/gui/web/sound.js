// The page's half of crates/sound/src/page.rs.
"use strict";

// These three are those of crates/sound/src/mixer.rs.
const SOUND_RATE = 48000;
const KNEE = 0.7;
const CEILING = 0.98;
// The limiter's curve covers levels up to this.
const LOUDEST = 4;
// The seconds that the browser is given to start a sound on time. A late one would overlap the next.
const START_MARGIN = 0.01;
// The milliseconds of silence after which the audio is suspended.
const LINGER = 10000;

let audio;
let limiter;
let suspendTimer;
// Whether it was this file that suspended the sound, and so may resume it without a key.
let isSuspended = false;
const queuedSounds = new Set();

// The game limits each track. This does the same for their sum.
function makeLimiter() {
  const room = CEILING - KNEE;
  const curve = Float32Array.from({ length: 2049 }, (_, index) => {
    const level = (index / 1024 - 1) * LOUDEST;
    const excess = Math.abs(level) - KNEE;
    return excess <= 0 ? level : Math.sign(level) * (KNEE + room * Math.tanh(excess / room));
  });
  const input = new GainNode(audio, { gain: 1 / LOUDEST });
  input.connect(new WaveShaperNode(audio, { curve })).connect(audio.destination);
  return input;
}

// A browser allows sound only once the player has pressed something.
function allowSound() {
  audio ??= new AudioContext({ latencyHint: "interactive", sampleRate: SOUND_RATE });
  limiter ??= makeLimiter();
  resumeSound();
}

function resumeSound() {
  if (isSuspended || audio.state !== "running") audio.resume().then(() => (isSuspended = false));
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(suspendSound, LINGER);
}

function suspendSound() {
  if (audio?.state !== "running") return;
  for (const source of queuedSounds) source.stop();
  isSuspended = true;
  audio.suspend();
}

function soundClock() {
  const mayPlay = !document.hidden && (isSuspended || audio?.state === "running");
  return mayPlay ? audio.currentTime : -1;
}

function queueSound(start, count, time) {
  const frames = new Float32Array(wasm_memory.buffer, start, count * 2);
  const buffer = new AudioBuffer({ length: count, numberOfChannels: 2, sampleRate: SOUND_RATE });
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    for (let index = 0; index < count; index++) samples[index] = frames[index * 2 + side];
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(limiter);
  source.onended = () => queuedSounds.delete(source);
  queuedSounds.add(source);
  resumeSound();

  // In whole frames, so that one buffer joins the next without a seam.
  const startTime = time > audio.currentTime ? time : audio.currentTime + START_MARGIN;
  const firstFrame = Math.round(startTime * SOUND_RATE);
  source.start(firstFrame / SOUND_RATE);
  return (firstFrame + count) / SOUND_RATE;
}

miniquad_add_plugin({
  name: "sound",
  version: 1,
  register_plugin: ({ env }) =>
    Object.assign(env, { tetris_sound_clock: soundClock, tetris_queue_sound: queueSound }),
  on_init() {
    for (const name of ["keydown", "pointerdown", "pointerup"]) {
      addEventListener(name, allowSound, true);
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) suspendSound();
    });
  },
});
