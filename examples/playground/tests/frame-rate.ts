// Prints the frame rate of the six presets at 512 x 512. It is a benchmark, which ../bench runs.
import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "./browser";

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const system = await browser.newBrowserCDPSession();

async function processorSeconds(): Promise<number> {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** The frames that reach the canvas. */
function countFrames(seconds: number): Promise<number> {
  const context = document.querySelector<HTMLCanvasElement>(".picture canvas").getContext("2d");
  let frames = 0;
  context.putImageData = (strip, left, top) => {
    if (top === 0) frames += 1;
    CanvasRenderingContext2D.prototype.putImageData.call(context, strip, left, top);
  };
  return new Promise((resolve) => setTimeout(() => resolve(frames), 1000 * seconds));
}

await page.goto(site.url);
console.log(
  `Chromium ${browser.version()}, ${await page.evaluate(() => navigator.hardwareConcurrency)} processors, no GPU`,
);
const rows = {};
for (const name of ["Clouds", "Fire", "Marble", "Wood", "Terrain", "Aurora"]) {
  const seconds = 4;
  await page.getByRole("radio", { name, exact: true }).check();
  await page.waitForTimeout(2000);
  const before = await processorSeconds();
  const frames = await page.evaluate(countFrames, seconds);
  const spent = (await processorSeconds()) - before;
  rows[name] = {
    "frames a second": Math.round(frames / seconds),
    "processor ms a frame": Math.round((1000 * spent) / frames),
  };
}
console.table(rows);
await browser.close();
await site.stop();
