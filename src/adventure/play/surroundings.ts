export * from "../rules/surroundings.ts";
