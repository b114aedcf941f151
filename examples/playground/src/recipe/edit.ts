// The changes that controls make to a recipe's text.
import type { FunctionInfo, Parameter } from "../engine/types";
import { readNumber, readSeed } from "../state/settings";
import { type Argument, type Call, outline, replaced, textOf } from "./syntax";

/** A call in a text, with its row of the library's table. */
export interface Site {
  text: string;
  call: Call;
  info: FunctionInfo;
}

export function sitesIn(text: string, functions: FunctionInfo[]): Site[] {
  return outline(text).calls.flatMap((call) => {
    const info = functions.find(({ name }) => name === call.name);
    return info ? [{ text, call, info }] : [];
  });
}

function parameterOf(info: FunctionInfo, name: string): Parameter | undefined {
  return info.parameters.find((parameter) => parameter.name === name);
}

/** Whether a function sums octaves of a noise. Any such can take the place of another. */
export function isMethod(info: FunctionInfo): boolean {
  return parameterOf(info, "octaves") !== undefined;
}

export function isNoise(info: FunctionInfo): boolean {
  return info.group === "Sources" && info.name !== "permutation";
}

function argumentOf({ call, info }: Site, parameter: Parameter): Argument | undefined {
  const named = call.arguments.find(({ name }) => name === parameter.name);
  if (named || parameter.use === "option") return named;
  const unnamed = call.arguments.filter(({ name }) => name === undefined);
  // The angle of `rotate` follows an axis that may be left out.
  return call.name === "rotate" ? unnamed.slice(1).at(-1) : unnamed[info.parameters.indexOf(parameter)];
}

/** An argument as it is written, if it is. */
export function written(site: Site, parameter: Parameter | undefined): string | undefined {
  const argument = parameter && argumentOf(site, parameter);
  return argument && textOf(site.text, argument.value);
}

export function withArgument(site: Site, parameter: Parameter, value: string): string {
  const argument = argumentOf(site, parameter);
  if (argument) return replaced(site.text, argument.value, value);
  const last = site.call.arguments.at(-1);
  const end = last?.end ?? site.call.end - 1;
  return replaced(site.text, { start: end, end }, `${last ? ", " : ""}${parameter.name}=${value}`);
}

/** A number, or a ratio such as 1/256. */
export function readRatio(text: string): number | undefined {
  const [over = "", under = "1", ...more] = text.split("/");
  const value = (readNumber(over) ?? Number.NaN) / (readNumber(under) ?? Number.NaN);
  return more.length === 0 && Number.isFinite(value) ? value : undefined;
}

/** The options written in a call that `to` has as well. */
function sharedOptions(site: Site, to: FunctionInfo, except: string[] = []): string[] {
  return to.parameters.flatMap(({ name, use }) => {
    const value = use === "option" && !except.includes(name) && written(site, parameterOf(site.info, name));
    return value ? [`${name}=${value}`] : [];
  });
}

function callText(name: string, ...parts: string[]): string {
  return `${name}(${parts.join(", ")})`;
}

/** A pattern has a scale of its own. A plain sum gets one from a `frequency` right around it. */
function scaleOf(site: Site): { whole: Call; scale: string | undefined } {
  const own = parameterOf(site.info, "scale");
  if (own) return { whole: site.call, scale: written(site, own) ?? own.preset };
  const around = site.call.parent;
  const [child, factor] = around?.name === "frequency" ? around.arguments : [];
  const scale = factor && textOf(site.text, factor.value);
  const direct = child?.value.start === site.call.start && child.value.end === site.call.end;
  return around && direct && scale && readRatio(scale)
    ? { whole: around, scale }
    : { whole: site.call, scale: undefined };
}

/** The noise that a method works on. A pattern that is given a seed makes Perlin noise of it. */
function noiseOf(site: Site): string {
  const first = written(site, site.info.parameters[0]) ?? "1";
  const fade = written(site, parameterOf(site.info, "fade"));
  return readSeed(first) ? callText("perlin", first, ...(fade ? [`fade=${fade}`] : [])) : first;
}

export function withMethod(site: Site, to: FunctionInfo): string {
  const { whole, scale } = scaleOf(site);
  const options = sharedOptions(site, to, ["scale", "fade"]);
  if (parameterOf(to, "scale"))
    return replaced(
      site.text,
      whole,
      callText(to.name, noiseOf(site), ...(scale ? [`scale=${scale}`] : []), ...options),
    );
  const sum = callText(to.name, noiseOf(site), ...options);
  return replaced(site.text, whole, scale ? callText("frequency", sum, scale) : sum);
}

export function withNoise(site: Site, to: FunctionInfo): string {
  const first = written(site, site.info.parameters[0]) ?? "1";
  const [table] = outline(first).calls;
  const entries =
    table?.name === "permutation" && table.arguments[0] ? textOf(first, table.arguments[0].value) : "";
  const seed = site.info.parameters[0]?.control === "table" ? (readSeed(entries) ?? "1") : first;
  const given = to.parameters[0]?.control === "table" ? callText("permutation", seed) : seed;
  return replaced(site.text, site.call, callText(to.name, given, ...sharedOptions(site, to)));
}

function outerTile(text: string): Call | undefined {
  const { calls, result } = outline(text);
  return calls.find(
    ({ name, start, end }) => name === "tile" && start === result.start && end === result.end,
  );
}

export function isTiled(text: string): boolean {
  return outerTile(text) !== undefined;
}

/** Wraps the result in `tile`, or with no period unwraps it. */
export function withTiling(text: string, period: number | undefined): string {
  const { result } = outline(text);
  const inner = outerTile(text)?.arguments[0]?.value ?? result;
  // Inside the call a line could break anywhere; outside it needs brackets for that.
  const bare = textOf(text, inner);
  const broken = inner !== result && bare.includes("\n") && outline(bare).result.start > 0;
  return replaced(
    text,
    result,
    period ? callText("tile", bare, `{${period}, ${period}}`) : broken ? `(${bare})` : bare,
  );
}

/** One octave of a recipe's first noise, with the cells of its first method, and their number to a unit. */
export function latticeOf(
  text: string,
  functions: FunctionInfo[],
): { recipe: string; scale: number } | undefined {
  const sites = sitesIn(text, functions);
  const method = sites.find(({ info }) => isMethod(info));
  const source = sites.find(({ info }) => isNoise(info));
  const noise = source ? textOf(text, source.call) : method && noiseOf(method);
  if (!noise) return undefined;
  const scaled = method ?? source;
  const factor = sites.find(({ call }) => call.name === "frequency");
  const stated = (scaled && scaleOf(scaled).scale) ?? (factor && written(factor, factor.info.parameters[1]));
  const scale = Math.abs(readRatio(stated ?? "") || 1);
  // The definitions stay, since the noise may use their names.
  return {
    recipe: replaced(text, outline(text).result, `frequency(${noise}, {${scale}, ${scale}, 0.2})`),
    scale,
  };
}
