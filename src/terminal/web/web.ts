// Runs `parlour web`.
import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import open from "open";
import { checkEnding, writeOut } from "../out-file.ts";
import { print } from "../output.ts";
import { PAGE_PATH, readPage } from "./built-page.ts";

/** Under WSL the browser belongs to Windows, which knows the file by another path. */
function pageAddress(): string {
  if (process.env.WSL_DISTRO_NAME) {
    const { status, stdout } = spawnSync("wslpath", ["-w", PAGE_PATH], { encoding: "utf8" });
    if (status === 0) return pathToFileURL(stdout.trim(), { windows: true }).href;
  }
  return pathToFileURL(PAGE_PATH).href;
}

async function openInBrowser(): Promise<void> {
  const address = pageAddress();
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
