// Every setting of the page, and what each may hold. Links store them by these names.

export const resolutions = [128, 256, 512, 1024] as const;
export const motions = ["in-place", "drift", "rise"] as const;
export const views = ["picture", "tiles", "lattice"] as const;

export interface Settings {
  recipe: string;
  /** The name of the scene that is shown in place of the recipe, or "". */
  scene: string;
  /** A scene's seed in decimal, since a number would round 64 bits. */
  seed: string;
  cover: number;
  palette: string;
  contrast: number;
  fit: boolean;
  shading: number;
  view: (typeof views)[number];
  /** The centre and the width of the picture, in the field's coordinates. */
  x: number;
  y: number;
  width: number;
  /** With 3, time is the third coordinate. */
  dimensions: 2 | 3;
  time: number;
  playing: boolean;
  motion: (typeof motions)[number];
  resolution: (typeof resolutions)[number];
  scan: boolean;
  /** The height of the scan line, from 0 at the bottom of the picture to 1 at the top. */
  line: number;
}

/** What a version-1 link means by a setting that it leaves out, so these are frozen. */
export const defaults: Settings = {
  recipe: "terrain(perlin(1))",
  scene: "",
  seed: "1",
  cover: 0.5,
  palette: "grey",
  contrast: 1,
  fit: false,
  shading: 0,
  view: "picture",
  x: 0.5,
  y: 0.5,
  width: 1,
  dimensions: 3,
  time: 0,
  playing: false,
  motion: "in-place",
  resolution: 512,
  scan: false,
  line: 0.5,
};

export type Limits = readonly [least: number, most: number];

export const limits = {
  cover: [0, 1],
  contrast: [0.1, 10],
  shading: [0, 1],
  x: [-1e15, 1e15],
  y: [-1e15, 1e15],
  width: [1e-9, 1e12],
  time: [-1e15, 1e15],
  line: [0, 1],
} as const satisfies Partial<Record<keyof Settings, Limits>>;

export function clamp(value: number, [least, most]: Limits): number {
  return Math.min(Math.max(value, least), most);
}

/** A decimal number as people type it, if it is one and lies within the limits. */
export function readNumber(text: string, [least, most]: Limits = [-Number.MAX_VALUE, Number.MAX_VALUE]) {
  if (!/^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i.test(text)) return undefined;
  const value = Number(text);
  return value >= least && value <= most ? value : undefined;
}

/** A whole number from 0 to 2^64 - 1, in its plainest spelling. */
export function readSeed(text: string): string | undefined {
  return /^\s*(\d{1,20}|0x[\da-f]{1,16})\s*$/i.test(text) && BigInt(text) < 2n ** 64n
    ? String(BigInt(text))
    : undefined;
}
