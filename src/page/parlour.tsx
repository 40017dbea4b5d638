// The script of the whole parlour.

import { guardUnstoredDrafts } from "./adventure/drafts.ts";
import * as adventure from "./adventure/jobs.ts";
import { App } from "./app.tsx";
import * as author from "./author/jobs.ts";
import { start } from "./frame/start.ts";
import * as race from "./race/jobs.ts";
import { followLinks } from "./shell/router.ts";
import * as sleuth from "./sleuth/jobs.ts";

start({ ...race, ...adventure, ...author, ...sleuth }, () => {
  guardUnstoredDrafts();
  followLinks();
  return <App />;
});
