// Downloads the arcade, and unpacks and compiles it as it arrives.

import { words } from "./language.js";
import { downloadBytes } from "./size.js";
import startUnpacker, { Unpacker } from "./unpack.js";

async function fetchBeside(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(words().refused.replace("{status}", response.status));
  return response;
}

// Not every browser unpacks Brotli for a script, but all unpack gzip.
async function fetchUnpacker() {
  const wasm = (await fetchBeside("unpack.bin")).body.pipeThrough(new DecompressionStream("gzip"));
  await startUnpacker({ module_or_path: await new Response(wasm).arrayBuffer() });
  return Unpacker.start();
}

// `advance` is given each share of the download that has come.
export async function fetchProgram(advance) {
  const [response, unpacker] = await Promise.all([fetchBeside("pentacade.bin"), fetchUnpacker()]);
  const unpack = new TransformStream({
    transform(chunk, next) {
      advance(chunk.length / downloadBytes);
      next.enqueue(unpacker.push(chunk));
    },
    flush: (next) => next.enqueue(unpacker.finish()),
  });
  const wasm = response.body.pipeThrough(unpack);
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}
