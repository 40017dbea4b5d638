// The script of the whole parlour.

import { guardUnstoredDrafts } from "./adventure/drafts.ts";
import * as adventure from "./adventure/jobs.ts";
import * as author from "./author/jobs.ts";
import * as race from "./race/jobs.ts";
import { App } from "./shell/app.tsx";
import { followLinks } from "./shell/router.ts";
import { start } from "./shell/start.ts";
import * as sleuth from "./sleuth/jobs.ts";

start({ ...race, ...adventure, ...author, ...sleuth }, () => {
  guardUnstoredDrafts();
  followLinks();
  return <App />;
});
