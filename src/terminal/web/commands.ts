// Declares the commands that hand out the browser page. Their code is loaded only when one runs.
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

export function addExportCommand(world: Command, fileHelp: string): void {
  world
    .command("export")
    .description("make a world into one HTML file that anyone can play")
    .argument("<file>", fileHelp)
    .requiredOption("--out <file>", "the page to write")
    .addHelpText("after", examples("world export mine.yaml --out game.html"))
    .action(async (file: string, { out }: { out: string }) =>
      (await import("./export.ts")).runExport(file, out),
    );
}
