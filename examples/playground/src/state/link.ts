// Settings as the fragment of a URL, which browsers do not send. This is a stored format: see docs/playground.md.
import {
  defaults,
  limits,
  motions,
  readNumber,
  readSeed,
  resolutions,
  type Settings,
  views,
} from "./settings";

const version = "1";

/** The names that only the library knows. */
export interface Names {
  palettes: readonly string[];
  scenes: readonly string[];
}

type Readers = { [Key in keyof Settings]: (text: string) => Settings[Key] | undefined };

function oneOf<T>(choices: readonly T[]): (text: string) => T | undefined {
  return (text) => choices.find((choice) => String(choice) === text);
}

function readers(names: Names): Readers {
  const flag = oneOf([false, true]);
  const number = (key: keyof typeof limits) => (text: string) => readNumber(text, limits[key]);
  return {
    // A text area turns every line break into "\n", and positions in the recipe have to agree with it.
    recipe: (text) => text.replace(/\r\n?/g, "\n"),
    scene: oneOf(["", ...names.scenes]),
    seed: readSeed,
    cover: number("cover"),
    palette: oneOf(names.palettes),
    contrast: number("contrast"),
    fit: flag,
    shading: number("shading"),
    view: oneOf(views),
    x: number("x"),
    y: number("y"),
    width: number("width"),
    dimensions: oneOf([2, 3] as const),
    time: number("time"),
    playing: flag,
    motion: oneOf(motions),
    resolution: oneOf(resolutions),
    scan: flag,
    line: number("line"),
  };
}

/** The closing `end` shows that a link was not cut short. */
export function writeLink(settings: Settings): string {
  const pairs = Object.entries(settings).map(([key, value]) => [key, String(value)]);
  return `#${new URLSearchParams([["v", version], ...pairs])}&end`;
}

function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** Keeps every setting that can be read, and says what could not. */
export function readLink(fragment: string, names: Names): { settings?: Settings; problem?: string } {
  const pairs = new URLSearchParams(fragment.replace(/^#/, ""));
  const stated = pairs.get("v");
  if (stated === null) return { problem: "This link is damaged: it has no version." };
  if (stated !== version) {
    return { problem: `This link has version ${quoted(stated)}, and this page reads version ${version}.` };
  }

  const settings = { ...defaults };
  const faults = pairs.has("end") ? [] : ["it is cut short"];
  const read = readers(names);
  const take = <Key extends keyof Settings>(key: Key, text: string) => {
    const value = read[key](text);
    if (value === undefined) faults.push(`${key} cannot be ${quoted(text)}`);
    else settings[key] = value;
  };
  for (const [key, text] of pairs) {
    if (Object.hasOwn(read, key)) take(key as keyof Settings, text);
    else if (key !== "v" && key !== "end") faults.push(`there is no setting ${quoted(key)}`);
  }
  if (faults.length === 0) return { settings };
  return {
    settings,
    problem: `This link is damaged: ${faults.slice(0, 4).join("; ")}. The rest of it is shown.`,
  };
}
