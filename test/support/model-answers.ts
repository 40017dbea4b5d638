// Runs a model answer in this process, perhaps with its text changed, as a program to be marked.
import { join } from "node:path";
import { build } from "vite";
import { seededRandom } from "../../src/common/random.ts";
import { ROOT } from "./parlour.ts";

/** `edits` are pairs of a text in the answer and what to put in its place. */
async function bundle(file, edits) {
  const unused = new Set(edits);
  const transform = (code) =>
    edits.reduce(
      (text, edit) => {
        if (text.includes(edit[0])) unused.delete(edit);
        return text.replaceAll(edit[0], edit[1]);
      },
      code.replaceAll("import.meta.filename", JSON.stringify(file)),
    );
  const entry = join(ROOT, "exercises", file);
  const editor = {
    name: "edit",
    enforce: "pre",
    transform: (code, id) =>
      id === entry
        ? transform(code)
        : transform(code.replaceAll("import.meta.filename", '"imported"')),
  };
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    plugins: [editor],
    build: { ssr: entry, write: false, rolldownOptions: { output: { format: "cjs" } } },
  });
  if (unused.size > 0) throw new Error(`The answer does not have: ${[...unused][0][0]}`);
  return output[0].code;
}

/** With `seededByClock`, all the runs in one second are alike, as with C's `srand(time(NULL))`. */
export async function modelAnswer(file, edits = [], { seededByClock = false, seed = "" } = {}) {
  const code = await bundle(file, edits);
  const start = new Function(
    "require",
    "exports",
    "console",
    "process",
    "Math",
    "crash",
    code.replace(/\.finally\(/, ".catch(crash).finally("),
  );
  const program = {
    second: 0,
    runs: 0,
    async nextSecond() {
      program.second++;
    },
    async run(input) {
      program.runs++;
      const run = { output: "", second: program.second };
      const random = seededRandom(`${seed} ${seededByClock ? program.second : program.runs}`);
      const write = (text) => (run.output += text);
      const modules = {
        realpathSync: String,
        appendFileSync: (_, text) => (run.log = text),
        createInterface: () => ({ [Symbol.asyncIterator]: () => input.values(), close() {} }),
      };
      const ended = new Error("exit");
      const exit = () => {
        throw ended;
      };
      const crash = (error) => {
        if (error !== ended) run.failure = `It failed with: ${error}`;
      };
      start(
        () => modules,
        {},
        { log: (line = "") => write(`${line}\n`) },
        { argv: ["node", file], stdout: { write }, exit },
        { floor: Math.floor, random },
        crash,
      );
      // It waits for nothing real, so it has ended once the queue of promises is empty.
      await new Promise(setImmediate);
      return run;
    },
  };
  return program;
}
