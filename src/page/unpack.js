// Runs the page's script, which is stored gzipped so that the file is small enough to pass around.
// The page's policy names the unpacked text by its hash, like any other script.
(async () => {
  const packed = atob(document.getElementById("packed")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length).map((_, at) => packed.charCodeAt(at));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const text = await new Response(stream).text();
  document.body.append(Object.assign(document.createElement("script"), { id: "program", text }));
})();
