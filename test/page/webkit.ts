// Drives WebKitGTK, which has Safari's engine, through the WebDriver protocol. Playwright drives only
// its own build of WebKit. This one has no headless mode, so it is given a virtual display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32, deflateSync } from "node:zlib";
import { findProgram } from "./programs.ts";

export const hasWebKit = Boolean(findProgram("WebKitWebDriver") && findProgram("Xvfb"));

/** WebDriver's code for the Enter key, for `type`. */
export const ENTER = "\uE007";

const PAGE = join(import.meta.dirname, "../../dist/parlour.html");
const PATIENCE_MS = 60_000;
const PAINT_MS = 1000;

/** Tries `attempt` until it gives something truthy. */
async function retry(attempt, what) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    const value = await attempt().catch((error) => {
      cause = error;
    });
    if (value) return value;
    await sleep(100);
  }
  throw new Error(`WebKit gave up waiting for ${what}.`, { cause });
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** Starts a display and the driver on it. Each has a way to stop it added to `stops`. */
async function startDriver(stops, folder) {
  const display = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1600x1500x24",
    "-fbdir",
    folder,
  ]);
  stops.push(() => display.kill());
  const DISPLAY = `:${Number((await once(display.stdout, "data"))[0])}`;
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), "close");
  const env = { ...process.env, DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const options = { env, stdio: "ignore", detached: true };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], options);
  // The browser is in the driver's process group.
  stops.push(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body), signal };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await retry(() => send("/status"), "its driver");
  return send;
}

/** A PNG of part of a display, from the XWD file in which Xvfb keeps its pixels. */
function pngOf(xwd, { top, width, height }) {
  const [headerSize, rowSize, colours] = [0, 48, 76].map((at) => xwd.readUInt32BE(at));
  const rows = Array.from({ length: height }, (_, y) => {
    const start = headerSize + 12 * colours + (top + y) * rowSize;
    const redGreenBlue = (_, at) => xwd[start + 4 * Math.floor(at / 3) + 2 - (at % 3)];
    return [Buffer.of(0), Uint8Array.from({ length: 3 * width }, redGreenBlue)];
  });
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, ...data) => {
    const body = Buffer.concat([Buffer.from(type), ...data]);
    return [word(body.length - 4), body, word(crc32(body))];
  };
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    ...chunk("IHDR", word(width), word(height), Buffer.of(8, 2, 0, 0, 0)),
    ...chunk("IDAT", deflateSync(Buffer.concat(rows.flat()))),
    ...chunk("IEND"),
  ]);
}

/** The browser's window can't be as narrow as a phone, so the page is shown in a frame. */
const framed = (link, { width, height }) =>
  `<body style="margin: 0"><iframe src="/page${link}" width=${width} height=${height} frameborder=0>`;

/** Serves `file` to a new browser with empty storage. The caller must `close` it. */
export async function openWebKit(file = PAGE) {
  let frame = "";
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", "text/html");
    response.end(url === "/page" ? readFileSync(file) : frame);
  });
  const address = `http://127.0.0.1:${await listen(server)}/`;
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  const stops = [() => server.close(), () => rmSync(folder, { recursive: true, force: true })];
  const close = () => {
    for (const stop of stops.splice(0).reverse()) stop();
  };
  process.once("exit", close);
  const send = await startDriver(stops, folder);
  const { sessionId } = await send("/session", { capabilities: {} });
  const call = (path, body) => send(`/session/${sessionId}${path}`, body);
  await call("/window/rect", { x: 0, y: 0, width: 1600, height: 1500 });

  const evaluate = (run, ...args) =>
    call("/execute/sync", { script: `return (${run})(...arguments)`, args });
  const waitFor = (run, ...args) => retry(() => evaluate(run, ...args), `${run} ${args}`);
  const find = async (selector, text = "") => {
    const found = await waitFor(
      (selector, text) =>
        [...document.querySelectorAll(selector)].find(
          (each) => each.checkVisibility() && each.textContent.includes(text),
        ),
      selector,
      text,
    );
    return `/element/${Object.values(found)[0]}`;
  };
  return {
    close,
    /** Runs a function in the page. `waitFor` does so until it gives something truthy. */
    evaluate,
    waitFor,
    /** Waits for a visible element that matches `selector`, and holds `text` if that is given. */
    find,
    click: async (selector, text) => call(`${await find(selector, text)}/click`, {}),
    type: async (selector, text) => call(`${await find(selector)}/value`, { text }),
    /** Loads the page afresh, as a reload does. */
    async visit(link = "", viewport = { width: 1280, height: 800 }) {
      frame = framed(link, viewport);
      await call("/url", { url: address });
      await call("/frame", { id: 0 });
      await find("main");
    },
    /** The driver's own screenshots often hang, so this reads the display once it has been painted. */
    async screenshot(path) {
      await sleep(PAINT_MS);
      const box = await evaluate(() => ({
        top: parent.outerHeight - parent.innerHeight,
        width: innerWidth,
        height: innerHeight,
      }));
      writeFileSync(path, pngOf(readFileSync(join(folder, "Xvfb_screen0")), box));
    },
  };
}
