// The world that a new author starts from.
export { default as STARTER_WORLD } from "./starter.yaml?raw";
