import type { Command } from "commander";

export function addSleuthCommands(_program: Command): void {}
