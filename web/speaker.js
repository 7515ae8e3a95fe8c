// Plays ready-made clips with Web Audio, and music that is made a little ahead, from the first gesture on.

/** The music outlasts a frame that takes this long. */
const AHEAD_SECONDS = 1.2;
/** Anything sooner may be on its way to the device already. */
const MARGIN_SECONDS = 0.08;

const voices = [];
/** The chunks of music that have not ended, each with its `start` in samples. */
const chunks = [];
let context, musicVolume, nextChunk;
let musicGain = 0;
let musicEnd = 0;

function buffer(samples, sampleRate) {
  const made = new AudioBuffer({ length: samples.length, sampleRate });
  made.copyToChannel(samples, 0);
  return made;
}

function volume(gain) {
  const made = new GainNode(context, { gain });
  made.connect(context.destination);
  return made;
}

const isRunning = () => context?.state === "running";
const isMusicOn = () => isRunning() && musicGain > 0 && nextChunk;
const sampleIn = (seconds) => Math.ceil((context.currentTime + seconds) * context.sampleRate);

for (const gesture of ["keydown", "pointerup"]) {
  addEventListener(gesture, () => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    context ??= new AudioContext();
    context.onstatechange = feedMusic;
    context.resume();
    feedMusic();
  }, true);
}
document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));

export const addVoice = (samples, rate) => voices.push(buffer(samples, rate));

export function playVoice(index, playbackRate, gain) {
  if (!isRunning() || !voices[index]) return;
  const source = new AudioBufferSourceNode(context, { buffer: voices[index], playbackRate });
  source.connect(volume(gain));
  source.start();
}

/** `source` is given the device's rate, and gives the next samples. */
export function setMusicSource(source) {
  nextChunk = source;
  feedMusic();
}

export function setMusicGain(gain) {
  musicGain = gain;
  if (musicVolume) musicVolume.gain.value = gain;
  feedMusic();
}

/** A chunk's end calls this, and not the arcade's frames, which stop while it rests. */
export function feedMusic() {
  if (!isMusicOn()) return;
  const rate = context.sampleRate;
  musicVolume ??= volume(musicGain);
  // Fixed here, so that a machine too slow for the music still leaves this loop.
  const goal = sampleIn(AHEAD_SECONDS);
  if (musicEnd <= sampleIn(0)) musicEnd = sampleIn(MARGIN_SECONDS);
  while (musicEnd < goal) {
    // At the device's own rate and on a whole sample, chunks join with no click.
    const source = new AudioBufferSourceNode(context, { buffer: buffer(nextChunk(rate), rate) });
    source.connect(musicVolume);
    source.start(musicEnd / rate);
    source.onended = () => {
      chunks.shift();
      feedMusic();
    };
    chunks.push({ source, start: musicEnd });
    musicEnd += source.buffer.length;
  }
}

/** Drops the chunks that have not begun and says how many, or nothing if the music is off. */
export function recallMusic() {
  if (!isMusicOn()) return undefined;
  const soonest = sampleIn(MARGIN_SECONDS);
  const dropped = chunks.splice(chunks.filter(({ start }) => start < soonest).length);
  for (const { source } of dropped) {
    source.onended = null;
    source.stop();
    source.disconnect();
  }
  musicEnd = dropped[0]?.start ?? musicEnd;
  return dropped.length;
}
