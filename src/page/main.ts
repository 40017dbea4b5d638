// The page's one script. Workers run it too, so that the file holds each solver only once.
// No module may therefore touch the DOM as it loads.
import "./style/index.css";
import { startPage } from "./shell/start.tsx";
import { serveJobs } from "./work/serve.ts";

if (typeof document === "undefined") serveJobs();
else startPage();
