// Files that go in and out: replays, piece sets and backups.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { additions } from "../merging.js";
import { browserName } from "./support/browsers.js";
import { open } from "./support/harness.js";
import { cli, scratch, scratchFile } from "./support/native.js";
import { fullStorage } from "./support/stand-ins.js";
import { BUTTONS, SPRINT, dropPieces, pause, piecesOfRuns, settings, turnEffectsDown } from "./support/steps.js";

const backupOf = (files, version = 1) => JSON.stringify({ format: "pentacade-backup", version, files });

/** Only Chromium's driver can answer the dialog. Elsewhere the file is dropped. */
async function choose(arcade, file) {
  if (browserName !== "chromium") return arcade.drop(file);
  const chooser = arcade.page.waitForEvent("filechooser");
  // The driver takes a moment to start listening, and the dialog opens inside the click.
  await arcade.frames(3);
  await arcade.page.mouse.click(...BUTTONS.open);
  await (await chooser).setFiles(file);
}

test("a replay and a piece set can be opened", async (t) => {
  const replay = join(scratch, "bot.replay");
  cli("bot", "fruit", "--max-ticks", "600", "--record", replay);
  const arcade = await open(t);
  await arcade.reach("Menu");
  await arcade.keys("v");
  await choose(arcade, replay);
  await arcade.reach("Watching");
  await arcade.keys("Escape");
  await choose(arcade, scratchFile("mine.toml", '[[piece]]\nname = "domino"\nslices = ["o#"]\n'));
  await arcade.reach("Modes");
  await arcade.keys("Enter");
  await arcade.reach("Playing");
  await arcade.keys("Escape");
  assert.equal((await arcade.runs())[0].state.piece.name, "domino");
});

test("a backup carries everything to another browser, and replaces nothing there", async (t) => {
  let backup, backedUp;
  await t.test("it is made", async (t) => {
    const arcade = await open(t, SPRINT);
    await dropPieces(arcade, 2);
    await arcade.page.goto(arcade.host.address);
    await turnEffectsDown(arcade);
    await arcade.keys("Escape", "v");
    await arcade.reach("Library");
    await arcade.picture("library-small");
    backup = scratchFile("any name.txt", await arcade.download(...BUTTONS.backUp));
    backedUp = await arcade.files();
    assert.deepEqual(await piecesOfRuns(arcade), [2]);
  });

  await t.test("it is dropped on a run", async (t) => {
    const arcade = await open(t, "?game=blocks&mode=marathon");
    await dropPieces(arcade, 1);
    await pause(arcade);
    await arcade.reloadsAfter(() => arcade.drop(backup));
    await arcade.says("The backup has been added");
    await arcade.until(() => document.body.dataset.screen === "Paused");
    const files = await arcade.files();
    for (const [path, bytes] of backedUp) assert.deepEqual(files.get(path), bytes, path);
    assert.match(await settings(arcade), /effects = 70/);
    assert.deepEqual(await piecesOfRuns(arcade), [2, 1]);

    await arcade.drop(backup);
    await arcade.says("nothing to add");
  });
});

test("a wrong backup is refused with its cause, and changes nothing", async (t) => {
  const arcade = await open(t, "", { before: fullStorage });
  await arcade.reach("Menu");
  await arcade.page.evaluate(() => (window.isFull = false));
  const good = backupOf({ "taught/snake": "" });
  const refuses = async (cause, text, padding) => {
    await arcade.page.evaluate(() => (notices.length = 0));
    await arcade.drop(scratchFile("backup.json", text), padding);
    await arcade.says(cause);
    assert.equal((await arcade.files()).size, 0);
  };
  await refuses("cut short", good.slice(0, -3));
  await refuses("newer Pentacade", backupOf({}, 2));
  await refuses("damaged", backupOf({ "taught/snake": "", "settings.toml": "not base64!" }));
  await refuses("larger than 256 MiB", good, 256 * 2 ** 20);
  await refuses("damaged", backupOf({ "../outside": "" }));
  await refuses("is not a replay", '{"some": "other file"}');
  await arcade.page.evaluate(() => (window.isFull = true));
  await refuses("storage is full", good);
});

test("a backup's run that is here already never counts twice", () => {
  const run = (end, ending = "replay") => `replays/2026-12-26-013000-snake-arcade-${end.repeat(10)}.${ending}`;
  const files = (entries) => new Map(entries.map(([path, text]) => [path, Buffer.from(text)]));
  const here = files([[run("a"), "later save"], ["settings.toml", "ours"]]);
  const added = (...entries) => [...additions(here, files(entries)).keys()];

  assert.deepEqual(added(["settings.toml", "theirs"], [run("b"), "later save"]), []);
  assert.deepEqual(added([run("b"), "later save"], [run("b", "toml"), "label"]), [run("a", "toml")]);
  for (const end of ["a", "b"]) {
    const [replay, label] = added([run(end), "earlier save"], [run(end, "toml"), "label"]);
    assert.match(replay, /^replays\/imported-.*\.replay$/);
    assert.equal(label, replay.replace(/replay$/, "toml"));
  }
});

test("the large font is fetched only once a name needs it", async (t) => {
  const isFetched = () => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("ideographs.otf"));
  const arcade = await open(t, SPRINT, { locale: "ja", before: () => (window.prompt = () => "頑張った龍") });
  await dropPieces(arcade, 1);
  await arcade.page.goto(arcade.host.address);
  await arcade.reach("Menu");
  await arcade.keys("v");
  await arcade.reach("Library");
  assert.equal(await arcade.page.evaluate(isFetched), false);
  await arcade.page.mouse.click(...BUTTONS.rename);
  await arcade.until(isFetched);
  await arcade.frames(10);
  await arcade.picture("kanji-name");
});
