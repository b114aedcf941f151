// What the page and its workers say to each other.

/** One row of the library's table of functions. */
export interface FunctionInfo {
  name: string;
  group: string;
  help: string;
  signature: string;
  parameters: Parameter[];
}

export interface Parameter {
  name: string;
  help: string;
  control: "seed" | "number" | "flag" | "choice" | "table" | "none";
  /** An option is given by name only. */
  use: "argument" | "option";
  /** The default as a recipe spells it, or "". */
  preset: string;
  /** The limits in words. */
  allowed: string;
  least: number;
  most: number;
  /** The part of the limits that suits a slider. */
  usualLeast: number;
  usualMost: number;
  choices: string[];
}

export interface Catalogue {
  functions: FunctionInfo[];
  palettes: string[];
  scenes: { name: string; title: string }[];
}

export interface Subject {
  recipe: string;
  dimensions: 2 | 3;
}

/** Lines and columns count from 1, in characters. */
export interface Mistake {
  line: number;
  column: number;
  message: string;
}

export interface Facts {
  /** The proved range. */
  lo: number;
  hi: number;
  /** The width of the finest octave's cells; infinite if there are none. */
  finest: number;
  /** Of the roughest octave sum; infinite if there is none. */
  hurst: number;
}

export type Language = "cpp" | "glsl";

/** Some rows of a square picture, whose top left sample is at (left, top). */
export interface Grid {
  left: number;
  top: number;
  step: number;
  time: number;
  columns: number;
  firstRow: number;
  rows: number;
}

export interface Look {
  palette: string;
  contrast: number;
  fit: boolean;
  shading: number;
}

export interface Band {
  values: Float32Array<ArrayBuffer>;
  pixels: Uint8ClampedArray<ArrayBuffer>;
  facts: Facts;
  /** The values at the two ends of the palette. */
  lo: number;
  hi: number;
}

export interface SceneFrame {
  scene: string;
  seed: string;
  time: number;
  cover: number;
}

export interface Vector {
  x: number;
  y: number;
}

export interface Dimension {
  boxCounting: number;
  madogram: number;
}
