// Lets the game call functions of the page. The other half is src/browser/page.rs.
"use strict";

// Each script adds the functions that the game may call. Arguments and answers cross as JSON.
const pageCalls = {};

let lastAnswer;

const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start, length);

function encodeAnswer(answer) {
  if (answer instanceof Uint8Array) return answer;
  // A JavaScript string may hold half of a character, which Rust would refuse.
  const wellFormed = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value);
  return new TextEncoder().encode(JSON.stringify(answer ?? null, wellFormed));
}

Object.assign(importObject.env, {
  tetris_call(start, length) {
    const [name, values] = JSON.parse(new TextDecoder().decode(bytesAt(start, length)));
    lastAnswer = encodeAnswer(pageCalls[name](...(values ?? [])));
    return lastAnswer.length;
  },
  tetris_copy_answer: (start, length) => bytesAt(start, length).set(lastAnswer),
});
