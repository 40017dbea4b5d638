// Runs `parlour web`.
import { pathToFileURL } from "node:url";
import open from "open";
import { checkEnding, writeOut } from "../out-file.ts";
import { print } from "../output.ts";
import { PAGE_PATH, readPage } from "./built-page.ts";

async function openInBrowser(): Promise<void> {
  const address = pathToFileURL(PAGE_PATH).href;
  print(`The page is at ${address}`);
  // Whether a browser really opened cannot be known, so this is said either way.
  print("If no browser opens, go there yourself, or copy the page with: parlour web --out FILE");
  const opener = await open(address).catch(() => undefined);
  opener?.on("error", () => {});
}

export async function runWeb({ out }: { out?: string }): Promise<void> {
  if (out === undefined) return openInBrowser();
  checkEnding("--out", out, "html");
  writeOut(out, readPage(PAGE_PATH));
}
