// The worlds that come with Parlour. The build puts their text here, for the page.

const files = import.meta.glob<string>("../../../worlds/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

const worlds = Object.entries(files)
  .map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ""), text] as const)
  .sort(([a], [b]) => Number(b === "house") - Number(a === "house"));

/** Name → the text of its file, with the house first. */
export const SHIPPED_WORLDS: ReadonlyMap<string, string> = new Map(worlds);
