// Which of a backup's files to add, and under what names. Nothing that is here is replaced.

// A continued run gets a new end to its name, and keeps the start. See `RunId` in crates/store.
const RUN_FILE = /^(?<folder>replays|deleted)\/(?<start>\d[^/.]*-)(?<end>[0-9a-f]{10})(?<ending>\..+)$/;

const areSame = (one, other) => one.length === other.length && one.every((byte, index) => byte === other[index]);

// FNV-1a. A name made of it is the same each time that a backup is opened.
const digest = (bytes) => bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619) >>> 0, 2166136261);

function runsByStart(files) {
  const runs = new Map();
  for (const [path, bytes] of files) {
    const { folder, start, end, ending } = path.match(RUN_FILE)?.groups ?? {};
    if (folder === "replays" && ending === ".replay") runs.set(start, [...(runs.get(start) ?? []), { end, bytes }]);
  }
  return runs;
}

export function additions(here, backup) {
  const runs = runsByStart(here);
  // A run's label and rival go where its replay goes.
  const place = (path) => {
    const { folder, start, end, ending } = path.match(RUN_FILE)?.groups ?? {};
    const replay = backup.get(`${folder}/${start}${end}.replay`);
    if (!replay || !runs.has(start)) return path;
    const twin = runs.get(start).find(({ bytes }) => areSame(bytes, replay));
    if (twin) return ending === ".date" ? undefined : `replays/${start}${twin.end}${ending}`;
    // Another save of a run that is here. It can be watched, but one run never counts twice.
    return `${folder}/imported-${start}${digest(replay).toString(16)}${ending}`;
  };
  const placed = [...backup].map(([path, bytes]) => [place(path), bytes]);
  return new Map(placed.filter(([path]) => path && !here.has(path)));
}
