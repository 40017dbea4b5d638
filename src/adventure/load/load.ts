// The text of a world file → a checked world, or its problems with line and column.
import { isMap } from "yaml";
import { InputError } from "../../common/input-error.ts";
import { quoted } from "../../common/text.ts";
import type { World } from "../rules/world.ts";
import { assemble } from "./assemble.ts";
import { findWrongIndent, stopAtWrongHeading } from "./indentation.ts";
import { MAX_WORLD_BYTES } from "./limits.ts";
import { type Problem, WorldError } from "./problems.ts";
import { Reporter } from "./reporter.ts";
import { parseYaml, TOO_LARGE } from "./syntax.ts";
import { reportSyntaxErrors } from "./syntax-errors.ts";
import { FORMAT } from "./world-format.ts";
import { makeTree } from "./yaml-tree.ts";

const READ_IT = 'Read the file first, with readFileSync(path, "utf8").';

/**
 * Makes a world from the text of its file. `fileName` is only for messages.
 * @throws WorldError, which lists every problem.
 */
export function loadWorld(text: string, fileName = "world"): World {
  const { world, problems } = readWorld(text);
  if (!world && /^.{1,500}\.(ya?ml|json)$/i.test(text)) {
    throw new InputError(`${quoted(text)} is the name of a file, not its text. ${READ_IT}`);
  }
  if (!world) throw new WorldError(problems, fileName);
  return world;
}

/** As `loadWorld`, but it returns the problems, warnings included. Any error means no world. */
export function readWorld(text: string): { world: World | undefined; problems: Problem[] } {
  if (typeof text !== "string") throw new InputError(`A world is loaded from a string. ${READ_IT}`);
  const { world, reporter } = readAsWritten(text);
  const errorsIn = (repaired: string) => readAsWritten(repaired).reporter.errorCount;
  const wrongIndent = world ? undefined : findWrongIndent(text, reporter.faults, errorsIn);
  return { world, problems: wrongIndent ? [wrongIndent] : reporter.problems };
}

function readAsWritten(text: string) {
  const reporter = new Reporter();
  return { world: reporter.unlessStopped(() => read(text, reporter)), reporter };
}

const START = { offset: 0 };

function read(text: string, reporter: Reporter): World | undefined {
  if (text.length > MAX_WORLD_BYTES || new TextEncoder().encode(text).length > MAX_WORLD_BYTES) {
    return reporter.error(START, TOO_LARGE);
  }
  const source = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const document = parseYaml(source, reporter);
  const contents = document?.contents;

  const format = isMap(contents) ? contents.get("format", true) : undefined;
  if (format && /^\d{1,9}(\.\d{1,9})?$/.test(`${format}`) && Number(`${format}`) > FORMAT) {
    const cause = `This world is in format ${format}, and this version reads up to format ${FORMAT}.`;
    return reporter.error({ offset: format.range?.[0] ?? 0 }, `${cause} Please upgrade Parlour.`);
  }

  // Past a syntax error the tree is the parser's guess, and faults found in it would mislead.
  if (document?.errors.length) return void reportSyntaxErrors(document, source, reporter);
  if (!isMap(contents)) {
    return reporter.error(START, 'This is not a world: it needs "title:", "start:" and "rooms:".');
  }
  const tree = makeTree(contents, source, reporter);
  stopAtWrongHeading(tree, reporter);
  return assemble(tree, reporter, 'Add the line "format: 2" at the top of the file.');
}
