// Finds the calls in a recipe's text, so that a control can change one argument and leave the rest as it was
// typed. What a recipe means, and what is wrong with it, only the library decides.

export interface Span {
  start: number;
  end: number;
}

export interface Argument extends Span {
  /** The option's name in lower case; absent from a positional argument. */
  name?: string;
  value: Span;
}

export interface Call extends Span {
  /** In lower case. */
  name: string;
  arguments: Argument[];
  parent: Call | undefined;
  /** The name that the statement around this call defines, or "". */
  statement: string;
}

export interface Outline {
  /** Every complete call, in order of appearance. */
  calls: Call[];
  /** The expression of the last statement. */
  result: Span;
}

const token = /(?:#|\/\/).*|[a-z_]\w*|[\d.]\w*|\S|\n/gi;

interface Bracket {
  call: Call | undefined;
  inside: Call | undefined;
  argument: Argument | undefined;
}

export function outline(text: string): Outline {
  const tokens = [...text.matchAll(token)].filter(([word]) => !/^(#|\/\/)/.test(word));
  const calls: Call[] = [];
  const open: Bracket[] = [];
  let result: Span = { start: 0, end: 0 };
  let statement = "";
  let expecting: "statement" | "expression" | "more" = "statement";
  let before = ";";

  for (let i = 0; i < tokens.length; ++i) {
    const { 0: word, index: start } = tokens[i] as RegExpExecArray;
    const end = start + word.length;
    const next = /^[a-z_]/i.test(word) ? tokens[i + 1]?.[0] : undefined;
    const bracket = open.at(-1);
    if (word === "\n" || word === ";") {
      if (!bracket && !"+-*/".includes(before)) expecting = before === "=" ? "expression" : "statement";
      continue;
    }
    before = word;
    if (expecting === "statement") {
      statement = next === "=" ? word : "";
      expecting = "expression";
      if (statement) continue;
    }
    if (word === "=" && !bracket) continue;
    result = { start: expecting === "expression" ? start : result.start, end };
    expecting = "more";

    if (")]}".includes(word)) {
      const closed = open.pop()?.call;
      if (closed) closed.end = end;
      const around = open.at(-1)?.argument;
      if (around) around.end = around.value.end = end;
    } else if (word === "," && bracket) {
      bracket.argument = undefined;
    } else if (bracket?.call && !bracket.argument && next === "=") {
      const after = (tokens[++i] as RegExpExecArray).index + 1;
      bracket.argument = { name: word.toLowerCase(), start, end: after, value: { start: after, end: after } };
      bracket.call.arguments.push(bracket.argument);
    } else {
      if (bracket?.call) extend(bracket, bracket.call, start, end);
      if (next === "(") {
        const call = {
          name: word.toLowerCase(),
          start,
          end: 0,
          arguments: [],
          parent: bracket?.inside,
          statement,
        };
        calls.push(call);
        open.push({ call, inside: call, argument: undefined });
        ++i;
      } else if ("([{".includes(word)) {
        open.push({ call: undefined, inside: bracket?.inside, argument: undefined });
      }
    }
  }
  return { calls: calls.filter((call) => call.end > 0), result };
}

/** Adds a token to the argument that is being read, or starts one with it. */
function extend(bracket: Bracket, call: Call, start: number, end: number): void {
  if (!bracket.argument) {
    bracket.argument = { start, end, value: { start, end } };
    call.arguments.push(bracket.argument);
  }
  const { argument } = bracket;
  if (argument.value.start === argument.value.end) argument.value.start = start;
  argument.end = argument.value.end = end;
}

export function textOf(text: string, span: Span): string {
  return text.slice(span.start, span.end);
}

export function replaced(text: string, span: Span, by: string): string {
  return text.slice(0, span.start) + by + text.slice(span.end);
}
