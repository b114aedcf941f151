// The script that users start.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const run = fileURLToPath(new URL("../run", import.meta.url));

test("run serves the site on loopback, and says when its port is taken", async () => {
  const server = spawn(run, ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    expect(String(said)).toContain("http://127.0.0.1:");
    const url = new URL(/http\S+/.exec(String(said))[0]);
    expect(await (await fetch(url)).text()).toContain("yuragi playground");
    expect(WebAssembly.validate(await (await fetch(`${url}engine.wasm`)).arrayBuffer())).toBe(true);

    const second = spawnSync(run, ["--port", url.port], { encoding: "utf8" });
    expect([second.status, second.stderr]).toEqual([1, expect.stringContaining("already in use")]);
  } finally {
    server.kill();
  }
});

test("run --build leaves another site alone", () => {
  const page = test.info().outputPath("index.html");
  writeFileSync(page, "mine");
  const { status, stderr } = spawnSync(run, ["--build", "."], {
    cwd: test.info().outputDir,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("another site")]);
  expect(readFileSync(page, "utf8")).toBe("mine");
});
