// Pencil marks: the player's own grid of crosses and rings. Nothing here reads the clues.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Colour, DECK, VALUES } from "../../sleuth/card.ts";
import { matches, propertiesOf, type Question } from "../../sleuth/question.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { announce } from "../shell/notices.tsx";
import { PipIcon } from "./cards.tsx";
import { type Game, updateGame } from "./kept-games.ts";
import { phrase, shortPhrase } from "./phrases.ts";

const [BLANK, CROSS, RING] = [".", "x", "o"] as const;
type Tool = typeof CROSS | typeof RING;

const TOOLS = [
  { tool: CROSS, name: "Cross out" },
  { tool: RING, name: "Ring" },
];
const MARK_NAMES: Record<string, string> = {
  [BLANK]: "no mark",
  [CROSS]: "crossed out",
  [RING]: "ringed",
};

export const NO_MARKS = BLANK.repeat(DECK.length);

/**
 * Marks the cards that match `subject` or, if they have that mark already, rubs it out. Ringing a
 * group passes over its crossed cards, since "one of these" says nothing new about them.
 */
export function applyMark(marks: string, tool: Tool, subject: Question): string {
  const isGroup = propertiesOf(subject).length < 3;
  const chosen = DECK.map(
    (card, at) => matches(card, subject) && !(isGroup && tool === RING && marks[at] === CROSS),
  );
  const mark = chosen.every((isChosen, at) => !isChosen || marks[at] === tool) ? BLANK : tool;
  return chosen.map((isChosen, at) => (isChosen ? mark : marks[at])).join("");
}

/** A block has five buttons to a row. */
const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -5,
  ArrowDown: 5,
};

/** Tab stops once at each block, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

interface Marking {
  onMark(subject: Question): void;
}

interface GroupProps extends Marking {
  subject: Question;
  children: ComponentChildren;
}

function GroupButton({ subject, onMark, children }: GroupProps) {
  return (
    <button
      type="button"
      class="mark-group"
      tabIndex={propertiesOf(subject).length === 1 ? 0 : -1}
      aria-label={`Mark all: ${shortPhrase(subject)}`}
      title={`Mark all: ${shortPhrase(subject)}`}
      onClick={() => onMark(subject)}
    >
      {children}
    </button>
  );
}

/** One colour's cards, with shapes down and numbers across. Each heading marks all that it heads. */
function Block({ colour, marks, onMark }: Marking & { colour: Colour; marks: string }) {
  const cells = DECK.map((card, at) => ({ card, mark: marks[at] ?? BLANK }));
  return (
    <fieldset class="mark-block" aria-label={`${colour.toLowerCase()} cards`} onKeyDown={moveFocus}>
      <GroupButton subject={{ colour }} onMark={onMark}>
        <PipIcon subject={{ colour }} />
      </GroupButton>
      {VALUES.number.map((number) => (
        <GroupButton key={number} subject={{ colour, number }} onMark={onMark}>
          {number}
        </GroupButton>
      ))}
      {VALUES.shape.flatMap((shape) => [
        <GroupButton key={shape} subject={{ colour, shape }} onMark={onMark}>
          <PipIcon subject={{ colour, shape }} />
        </GroupButton>,
        ...cells
          .filter(({ card }) => matches(card, { colour, shape }))
          .map(({ card, mark }) => (
            <button
              key={String(card)}
              type="button"
              class="mark"
              tabIndex={-1}
              data-mark={mark}
              aria-label={`${phrase(card)}: ${MARK_NAMES[mark]}`}
              onClick={() => onMark(card)}
            />
          )),
      ])}
    </fieldset>
  );
}

/** A blank grid is not kept, so that it does not make a hand count as unfinished. */
function keepMarks(route: Game["route"], marks: string | undefined): void {
  updateGame(route, () => ({ marks: marks === NO_MARKS ? undefined : marks }));
}

export function PencilMarks({ game: { route, marks = NO_MARKS } }: { game: Game }) {
  const [tool, setTool] = useState<Tool>(CROSS);
  const [edits, setEdits] = useState<readonly { before: string; after: string }[]>([]);
  const onMark = (subject: Question) => {
    const after = applyMark(marks, tool, subject);
    setEdits([...edits, { before: marks, after }]);
    keepMarks(route, after);
    const isMarked = DECK.some((card, at) => matches(card, subject) && after[at] === tool);
    announce(`${shortPhrase(subject)}: ${MARK_NAMES[isMarked ? tool : BLANK]}`);
  };
  // If another tab has marked a card since, undoing this tab's edit would rub that out too.
  const canUndo = edits.at(-1)?.after === marks;
  const undo = () => {
    keepMarks(route, edits.at(-1)?.before);
    setEdits(edits.slice(0, -1));
  };

  return (
    <Panel title="Pencil marks" class="pencil-marks">
      <div class="row">
        {TOOLS.map((choice) => (
          <Button
            key={choice.tool}
            aria-pressed={tool === choice.tool}
            onClick={() => setTool(choice.tool)}
          >
            {choice.name}
          </Button>
        ))}
        <Button onClick={canUndo ? undo : undefined}>Undo mark</Button>
      </div>
      <div class="mark-groups">
        {VALUES.shape.map((shape) => (
          <GroupButton key={shape} subject={{ shape }} onMark={onMark}>
            <PipIcon subject={{ shape }} />
          </GroupButton>
        ))}
        {VALUES.number.map((number) => (
          <GroupButton key={number} subject={{ number }} onMark={onMark}>
            {number}
          </GroupButton>
        ))}
      </div>
      <div class="colour-blocks">
        {VALUES.colour.map((colour) => (
          <Block key={colour} colour={colour} marks={marks} onMark={onMark} />
        ))}
      </div>
      <p class="aside">
        Tap a square to mark a card, and again to rub it out. A colour, shape or number marks all of
        its cards. These are your own notes, and are not coaching.
      </p>
    </Panel>
  );
}
