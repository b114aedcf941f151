import { render } from "preact";
import { Engine, loadEngine } from "./engine/engine";
import { presets } from "./recipe/presets";
import { followAddress } from "./state/address";
import { checkRecipes } from "./state/checker";
import { drawFrames } from "./state/renderer";
import { defaults } from "./state/settings";
import { playSound } from "./state/sound";
import { catalogue, messageOf } from "./state/store";
import { App } from "./ui/app";
import { stockGallery } from "./ui/gallery";

async function start(): Promise<void> {
  await loadEngine();
  const engine = new Engine();
  catalogue.value = await engine.call("catalogue");
  followAddress({ ...defaults, ...presets(catalogue.value.functions)[0]?.changes, playing: true });
  checkRecipes(engine);
  drawFrames();
  playSound();
  document.body.replaceChildren();
  render(<App />, document.body);
  await stockGallery();
}

start().catch((error) => {
  const text = `The playground could not start: ${messageOf(error)}. It needs a web server and a browser with WebAssembly SIMD.`;
  document.body.replaceChildren(
    Object.assign(document.createElement("p"), { role: "alert", className: "splash", textContent: text }),
  );
});
