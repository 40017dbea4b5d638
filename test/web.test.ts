// `parlour web` and `parlour world export`. The page itself is tested in test/page.
import { existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { parlour, ROOT, scratchFolder } from "./support/parlour.ts";

const PAGE = join(ROOT, "dist/parlour.html");

describe("parlour web", () => {
  test("--out writes one small file that may fetch nothing", () => {
    const { status, stdout, cwd } = parlour(["web", "--out", "games.html"]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: "Wrote games.html.\n" });
    const page = readFileSync(join(cwd, "games.html"));
    expect(page.length).toBeLessThan(1_200_000);
    const [, policy] = /Content-Security-Policy"\s+content="(.*?)"/.exec(page.toString());
    expect(policy).toMatch(/^default-src 'none';/);
    expect(policy).not.toMatch(/unsafe|http|\*|'self'/);
  });

  test("--out into a missing folder says why it cannot", () => {
    expect(parlour(["web", "--out", "nowhere/games.html"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no such file or folder"),
    });
  });

  test("--out leaves a read-only file as it is", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "games.html"), "mine", { mode: 0o444 });
    expect(parlour(["web", "--out", "games.html"], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Cannot write games.html: it is read-only."),
    });
    expect(readFileSync(join(cwd, "games.html"), "utf8")).toBe("mine");
  });

  // Elsewhere the system's opener is not found through PATH, and a real browser would start.
  describe.runIf(process.platform === "linux" && !process.env.WSL_DISTRO_NAME)("opening", () => {
    test("hands the system the address that it prints", async () => {
      const cwd = scratchFolder();
      writeFileSync(join(cwd, "xdg-open"), '#!/bin/sh\necho "$1" > opened\n', { mode: 0o755 });
      const [, address] = /^The page is at (.*)/.exec(
        parlour(["web"], { cwd, env: { PATH: cwd } }).stdout,
      );
      expect(fileURLToPath(address)).toBe(PAGE);
      const opened = () => readFileSync(join(cwd, "opened"), "utf8");
      await expect.poll(opened, { timeout: 60_000 }).toBe(`${address}\n`);
    });

    test.each([
      [
        String.raw`\\wsl.localhost\Debian\my games\p.html`,
        "file://wsl.localhost/Debian/my%20games/p.html",
      ],
      [String.raw`C:\games\p.html`, "file:///C:/games/p.html"],
    ])("under WSL, hands over the address that Windows has for %s", async (path, address) => {
      const cwd = scratchFolder();
      writeFileSync(join(cwd, "wslpath"), `#!/bin/sh\nprintf '%s\\n' '${path}'\n`, { mode: 0o755 });
      writeFileSync(join(cwd, "xdg-open"), '#!/bin/sh\necho "$1" > opened\n', { mode: 0o755 });
      const { stdout } = parlour(["web"], { cwd, env: { PATH: cwd, WSL_DISTRO_NAME: "Debian" } });
      expect(stdout).toContain(`The page is at ${address}\n`);
      const opened = () => readFileSync(join(cwd, "opened"), "utf8");
      await expect.poll(opened, { timeout: 60_000 }).toBe(`${address}\n`);
    });

    test("with no browser, it still says where the page is", () => {
      expect(parlour(["web"], { env: { PATH: scratchFolder() } })).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/^The page is at file:.*\nIf no browser opens/),
        stderr: "",
      });
    });
  });
});

describe("parlour world export", () => {
  test("the player's page is small before its world, and holds no editor", () => {
    const page = readFileSync(join(ROOT, "dist/one-world.html"));
    expect(page.length).toBeLessThan(450_000);
    const [, packed] = /id="packed".*?>(.*?)</.exec(page.toString());
    const script = gunzipSync(Buffer.from(packed, "base64")).toString();
    expect(script).toContain("A Parlour adventure");
    expect(script).not.toContain("cm-editor");
  });

  test("even the largest shipped world makes a small file", () => {
    const { cwd } = parlour(["world", "export", "erring", "--out", "game.html"]);
    expect(statSync(join(cwd, "game.html")).size).toBeLessThan(600_000);
  });

  test.skipIf(process.platform === "win32")("never overwrites the world, by any name", () => {
    const { cwd } = parlour(["world", "new", "mine.htm"]);
    const before = readFileSync(join(cwd, "mine.htm"), "utf8");
    symlinkSync("mine.htm", join(cwd, "link.html"));
    for (const out of ["mine.htm", "./mine.htm", "link.html"]) {
      expect(parlour(["world", "export", "mine.htm", "--out", out], { cwd })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("That would overwrite the world"),
      });
    }
    expect(readFileSync(join(cwd, "mine.htm"), "utf8")).toBe(before);
  });

  test("a world with errors is not exported", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "bad.yaml"), "title: Bad\n");
    expect(parlour(["world", "export", "bad.yaml", "--out", "game.html"], { cwd }).status).toBe(2);
    expect(existsSync(join(cwd, "game.html"))).toBe(false);
  });
});
