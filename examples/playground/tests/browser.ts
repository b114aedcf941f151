// The browser and the server, for the tests and the benchmark.
import { execFileSync } from "node:child_process";
import { context } from "esbuild";

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

/** Serves the site that PLAYGROUND_SITE names, on a free loopback port. */
export async function serveSite() {
  const servedir = process.env.PLAYGROUND_SITE;
  if (!servedir) throw new Error("Set PLAYGROUND_SITE to a folder written by `run --build`.");
  const server = await context({});
  const { port } = await server.serve({ servedir, host: "127.0.0.1", port: 0 });
  return { url: `http://127.0.0.1:${port}/`, stop: () => server.dispose() };
}
