// Keeps the settings in the address bar, so that reloading and going back lose nothing.
import { effect } from "@preact/signals";
import { readLink, writeLink } from "./link";
import type { Settings } from "./settings";
import { catalogue, change, snapshot, warning } from "./store";

let pending: number | undefined;

export function currentLink(): string {
  return new URL(writeLink(snapshot()), location.href).href;
}

function store(): void {
  history.replaceState(null, "", currentLink());
}

/** Makes a change that the Back button undoes. */
export function visit(changes: Partial<Settings>): void {
  store();
  change(changes);
  history.pushState(null, "", currentLink());
}

/** `opening` is what the page shows without a link, or with one that cannot be read. */
export function followAddress(opening: Settings): void {
  const restore = () => {
    const { palettes, scenes } = catalogue.value;
    const names = { palettes, scenes: scenes.map(({ name }) => name) };
    const { settings = opening, problem = "" } = location.hash ? readLink(location.hash, names) : {};
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    change({ ...settings, playing: settings.playing && !still });
    warning.value = problem;
    // A link stays as it came, damaged or not, until something is changed.
    clearTimeout(pending);
  };
  effect(() => {
    const ticking = snapshot("time").playing;
    if (!ticking) snapshot();
    clearTimeout(pending);
    pending = setTimeout(store, 300);
  });
  addEventListener("hashchange", restore);
  restore();
}
