// The page's layout, its header and its messages.
import { useSignalEffect } from "@preact/signals";
import { withEngine } from "../engine/engine";
import { currentLink } from "../state/address";
import { makeFrame, paintFrame } from "../state/frame";
import { accepted, attempt, notice, settings, snapshot, warning } from "../state/store";
import { Controls } from "./controls";
import { copy, Editor } from "./editor";
import { Gallery } from "./gallery";
import { Colours, Scene, Transport, View } from "./options";
import { Picture } from "./picture";
import { Readouts } from "./readouts";
import { Scan } from "./scan";

const savedSize = 1024;

function savePicture(): Promise<void> {
  return attempt("save the picture", async () => {
    const wanted = snapshot();
    const made = await withEngine((engine) =>
      makeFrame([engine], wanted, accepted.value ?? wanted, savedSize),
    );
    const canvas = new OffscreenCanvas(savedSize, savedSize);
    paintFrame(canvas, made);
    const href = URL.createObjectURL(await canvas.convertToBlob({ type: "image/png" }));
    const download = `yuragi-${wanted.scene || wanted.palette}.png`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return `Saved ${download}.`;
  });
}

function Messages() {
  useSignalEffect(() => {
    if (!notice.value) return undefined;
    const fade = setTimeout(() => {
      notice.value = undefined;
    }, 4000);
    return () => clearTimeout(fade);
  });
  const dismiss = () => {
    warning.value = "";
  };
  return (
    <div class="messages">
      {warning.value && (
        <div class="warning">
          <p role="alert">{warning}</p>
          <button type="button" onClick={dismiss}>
            Dismiss
          </button>
        </div>
      )}
      <p class="notice" role="status">
        {notice.value?.text}
      </p>
    </div>
  );
}

export function App() {
  return (
    <>
      <header>
        <h1>
          yuragi <span>playground</span>
        </h1>
        <button type="button" onClick={() => copy("the link", currentLink)}>
          Copy link
        </button>
        <button type="button" onClick={savePicture}>
          Save PNG
        </button>
      </header>
      <Messages />
      <main>
        <Gallery />
        <div class="stage">
          <Picture />
          <Transport />
          <Scan />
          <Editor />
        </div>
        <div class="side">
          {settings.scene.value ? (
            <Scene />
          ) : (
            <>
              <Controls />
              <Colours />
              <View />
            </>
          )}
        </div>
        <Readouts />
      </main>
    </>
  );
}
