// The page's own words, in the language that the arcade speaks.

import * as files from "./files.js";

export function words() {
  const settings = new TextDecoder().decode(files.read("settings.toml"));
  return window.pentacadeWords(settings.match(/^language = "(.+)"/m)?.[1]);
}
