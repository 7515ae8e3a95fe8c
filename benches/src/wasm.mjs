// Prints the median seconds that a WebAssembly verifier takes over a replay.

import { readFileSync } from "node:fs";

const ROUNDS = 21;
const [program, replay] = process.argv.slice(2).map((path) => readFileSync(path));
const { make_room, verify, memory } = new WebAssembly.Instance(new WebAssembly.Module(program)).exports;
const address = make_room(replay.length);
new Uint8Array(memory.buffer, address).set(replay);
const times = Array.from({ length: ROUNDS }, () => {
  const began = performance.now();
  verify();
  return performance.now() - began;
});
console.log(times.sort((one, other) => one - other)[ROUNDS >> 1] / 1000);
