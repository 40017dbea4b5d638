import type { Command } from "commander";

export function addAdventureCommand(_program: Command): void {}
