// The line that follows a question.
import type { Choice, Command, Question } from "./command.ts";
import { goByWholeName, parseDestination } from "./leaving.ts";
import { makeLabel, named, whollyNamed } from "./names.ts";
import { parseCommand } from "./parse.ts";
import type { Scene } from "./scene.ts";
import { keyOf, type Words, withoutMarks } from "./words.ts";

function answerWhere(scene: Scene, words: Words): Command {
  const command = goByWholeName(scene, words) ?? parseCommand(scene, words);
  const isAllowed = command.kind === "meta" && ["quit", "help"].includes(command.word);
  const isMove = command.kind === "act" && command.actions[0]?.kind === "go";
  return isAllowed || isMove ? command : parseDestination(scene, words);
}

function answerWhich({ world }: Scene, choices: readonly Choice[], words: Words) {
  const label = ({ name }: Choice) => makeLabel(name, world.items.get(name)?.words);
  const reply = keyOf(withoutMarks(words));
  const isNumber = /^\d+$/.test(reply) && whollyNamed(words, choices, label).length === 0;
  const numbered = isNumber ? choices[Number(reply) - 1] : undefined;
  if (numbered) return numbered.command;
  // "The brass one" answers as well as "brass".
  const name = words.length > 1 && words.at(-1)?.word === "one" ? words.slice(0, -1) : words;
  const meant = [words, name].map((each) => named(each, choices, label)).find((all) => all[0]);
  if (meant?.length === 1) return meant[0]?.command;
  return meant || isNumber ? ({ kind: "which", choices: meant ?? choices } as const) : undefined;
}

/** Undefined if the words are no answer, but a new command that abandons the question. */
export function parseAnswer(scene: Scene, question: Question, words: Words): Command | undefined {
  if (question.kind === "where") return answerWhere(scene, words);
  return answerWhich(scene, question.choices, words);
}
