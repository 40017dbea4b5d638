// Shows SVG that a game has drawn. The games escape every piece of text that they put in one.

export function Drawing({ svg, isStale = false }: { svg: string; isStale?: boolean }) {
  // The page's own style sheet is the only one that it allows, and gives the theme's colours.
  const __html = svg.replace(/<style>.*?<\/style>/s, "");
  return <div class={isStale ? "drawing stale" : "drawing"} dangerouslySetInnerHTML={{ __html }} />;
}
