// The script of an exported world. It leaves out the other games and worlds, to make room.
import { ExportedWorld } from "./adventure/exported.tsx";
import * as jobs from "./adventure/jobs.ts";
import { start } from "./frame/start.ts";

start(jobs, () => (
  <ExportedWorld text={JSON.parse(document.getElementById("world")?.textContent ?? "")} />
));
