import { expect } from "vitest";

/** Holds a value to a literal: objects by the fields shown, and decimals to the digits shown. */
export function expectAsShown(value, literal, expression) {
  const near = (text, decimals) => expect.closeTo(Number(text), decimals);
  const withMatchers = literal.replace(
    /"(?:[^"\\]|\\.)*"|-?\d+\.(\d+)(?![\de])/g,
    (text, decimals) => (decimals ? `near("${text}", ${decimals.length})` : text),
  );
  const shown = new Function("near", `return ${withMatchers};`)(near);
  expect({ value: toPlain(value) }, expression).toMatchObject({ value: shown });
}

function toPlain(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value, toPlain);
  if (typeof value !== "object" || value === null) return value === 0 ? 0 : value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, toPlain(field)]));
}
