// Starts the browser under test.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { launchFirefox } from "./firefox.js";
import { launchWebKit } from "./webkit.js";

export const browserName = process.env.PENTACADE_BROWSER ?? "chromium";

function find(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[browserName.toUpperCase()] ?? paths.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH, and ${browserName.toUpperCase()} is not set`);
  return found;
}

const LAUNCHERS = {
  chromium: () =>
    chromium.launch({
      executablePath: find("chromium"),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    }),
  firefox: () => launchFirefox(find("firefox-esr", "firefox")),
  webkit: () => launchWebKit(find("WebKitWebDriver")),
};

export const launch = LAUNCHERS[browserName];
