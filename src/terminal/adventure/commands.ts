import { type Command, Option } from "commander";
import { ECHO_HELP, examples, JSON_HELP } from "../help.ts";
import type { PlayOptions } from "./play.ts";

interface AdventureOptions extends PlayOptions {
  list?: boolean;
  json?: boolean;
}

export function addAdventureCommand(program: Command): void {
  const list = new Option("--list", "list the worlds that come with Parlour");
  program
    .command("adventure")
    .description("escape the house, or play another world")
    .argument("[world]", "a world's file, or the name of one that comes with Parlour", "house")
    .option("--continue", "take up the game that you last left at a terminal")
    .option("--log <file>", "on a win, add the count here (the house uses gamelog.txt)")
    .option("--echo", ECHO_HELP)
    .option("--debug", "say which outcomes fire, with their lines, and what they change")
    .addOption(list.conflicts(["continue", "log", "echo", "debug"]))
    .option("--json", `with --list, ${JSON_HELP}`)
    .addHelpText("after", examples("adventure", "adventure cloak", "adventure my-world.yaml"))
    .action(async (world: string, options: AdventureOptions, command: Command) => {
      if (options.list && command.args.length > 0) {
        command.error("error: option '--list' lists every world, so it cannot be given one");
      }
      if (options.list) return (await import("./list.ts")).listWorlds(options.json);
      if (options.json) command.error("error: option '--json' needs option '--list'");
      return (await import("./play.ts")).playWorld(world, options);
    });
}
