// The loader's and the checker's answers for a draft, kept up as it is typed. Each answer belongs
// to one text, and must never be shown as true of another.
import { useRef, useState } from "preact/hooks";
import { DEFAULT_BUDGET, MAX_BUDGET } from "../../adventure/checker/budget.ts";
import { useJob } from "../work/use-job.ts";
import * as jobs from "./jobs.ts";

const TYPING_MS = 150;

export function useFindings(text: string) {
  const validation = useJob(jobs.validate, text, TYPING_MS);
  // The loader gives a title only if the text has no errors.
  const title = validation.value?.title;
  const loadable = title === undefined ? undefined : text;
  // Play goes on in the last text that loaded, while the author is halfway through a line.
  const lastLoadable = useRef(loadable);
  lastLoadable.current = loadable ?? lastLoadable.current;

  // A longer search is asked for one version of the text, so that typing stays quick.
  const [asked, setAsked] = useState<{ text: string; budget: number; known: number }>();
  const longer = asked?.text === text ? asked : undefined;
  const check = useJob(jobs.verdict, loadable === undefined ? undefined : { text, longer });
  const found = check.latest?.text === text ? check.latest : undefined;
  const budget = Math.min((longer?.budget ?? DEFAULT_BUDGET) * 10, MAX_BUDGET);
  const searchLonger = () => setAsked({ text, budget, known: found?.known ?? 0 });

  return {
    validation,
    title,
    hasErrors: validation.value !== undefined && title === undefined,
    check,
    /** What is known of this very text, be it from this search or from a shorter one before. */
    found,
    searchLonger:
      check.status === "done" && longer?.budget !== MAX_BUDGET ? searchLonger : undefined,
    map: useJob(jobs.wholeMap, loadable),
    lastLoadable: lastLoadable.current,
  };
}

export type Findings = ReturnType<typeof useFindings>;
