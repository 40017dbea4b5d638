// Hands the reader a file.

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

export function download(fileName: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** For a file's name: `The Walled Garden` becomes `the-walled-garden`. */
export function slug(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "world";
}
