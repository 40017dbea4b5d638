import type { Command } from "commander";

export function addRaceCommands(_program: Command): void {}
