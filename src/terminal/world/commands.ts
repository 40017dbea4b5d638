// Declares the authors' tools. Their code is loaded only when one runs.
import type { Command } from "commander";
import { DEFAULT_BUDGET } from "../../adventure/checker/budget.ts";
import { examples, JSON_HELP } from "../help.ts";
import { write } from "../output.ts";
import type { CheckFlags } from "./check.ts";

const FILE_HELP = "a world's file, or the name of a shipped world";

export function addWorldCommands(program: Command): void {
  const world = program
    .command("world")
    .description("write, check, test and map your own adventure")
    .addHelpText("after", examples("world new mine.yaml", "world check mine.yaml"));

  world
    .command("new")
    .description("write a small world to start from")
    .argument("<file>", "the file to create; one that exists is left alone")
    .option("--from <world>", "copy a shipped world instead, such as house")
    .addHelpText("after", examples("world new mine.yaml", "world new mine.yaml --from house"))
    .action(async (file: string, options: { from?: string }) =>
      (await import("./new.ts")).runNew(file, options),
    );

  world
    .command("check")
    .description("prove that a world can be won, and find the moves that make it unwinnable")
    .argument("<file>", FILE_HELP)
    .option("--walkthrough <file>", "a known win: a transcript, or a list of commands")
    .option("--budget <steps>", `how far to search (default: ${DEFAULT_BUDGET})`)
    .option("--json", JSON_HELP)
    .addHelpText("after", examples("world check cloak", "world check mine.yaml --json"))
    .action(async (file: string, flags: CheckFlags) =>
      (await import("./check.ts")).runCheck(file, flags),
    );

  world
    .command("test")
    .description("play transcripts, and compare the game's replies with them")
    .argument("<file>", FILE_HELP)
    .argument("<transcript...>", "lines that start with > are typed; others must be in the reply")
    .addHelpText("after", examples("world test mine.yaml walkthrough.txt"))
    .action(async (file: string, transcripts: string[]) =>
      (await import("./transcripts.ts")).runTranscripts(file, transcripts),
    );

  world
    .command("map")
    .description("draw a world's rooms, exits and items as SVG")
    .argument("<file>", FILE_HELP)
    .option("--out <file>", "write the map to a file instead of printing it")
    .addHelpText("after", examples("world map house --out map.svg"))
    .action(async (file: string, options: { out?: string }) =>
      (await import("./publish.ts")).runMap(file, options),
    );

  world
    .command("export")
    .description("make a world into one HTML file that anyone can play")
    .argument("<file>", FILE_HELP)
    .requiredOption("--out <file>", "the page to write")
    .addHelpText("after", examples("world export mine.yaml --out game.html"))
    .action(async (file: string, { out }: { out: string }) =>
      (await import("./publish.ts")).runExport(file, out),
    );

  world
    .command("schema")
    .description("print the JSON Schema with which editors check a world")
    .addHelpText("after", examples("world schema > world.schema.json"))
    .action(async () => write((await import("../../adventure/load/schema.ts")).worldSchema()));
}
