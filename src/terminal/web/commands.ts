// Declares the command that hands out the browser page. Its code is loaded only when it runs.
import type { Command } from "commander";
import { examples } from "../help.ts";

export function addWebCommand(program: Command): void {
  program
    .command("web")
    .description("play all three games in your browser")
    .option("--out <file>", "only write the page, one HTML file that works offline")
    .addHelpText("after", examples("web", "web --out parlour.html"))
    .action(async (options: { out?: string }) => (await import("./web.ts")).runWeb(options));
}
