// Runs every `*.bench.js` here, or those named: `npm run bench -- race sleuth`.
// Each gets a process of its own, so that its peak memory is its own.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname).filter(
  (file) =>
    file.endsWith(".bench.js") && (wanted.length === 0 || wanted.some((w) => file.startsWith(w))),
);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model.trim()}`);
for (const file of files) {
  console.log(`\n${file.replace(".bench.js", "")}`);
  const run = spawnSync(process.execPath, [join(import.meta.dirname, file)], { stdio: "inherit" });
  if (run.status !== 0) process.exitCode = 1;
}
