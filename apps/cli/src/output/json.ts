import { Streamed, type Report } from "./report.js";
import { safeJson } from "./style.js";

/** The report as one line of JSON. A value beyond a cutoff is infinite, and so becomes `null`. */
export async function* toJson({ usage, json }: Report): AsyncGenerator<string> {
  let separator = "{";
  for (const [field, value] of Object.entries({ ...usage, ...json })) {
    if (value === undefined) continue;
    yield `${separator}${safeJson(field)}:`;
    separator = ",";
    if (value instanceof Streamed) yield* toList(value);
    else yield safeJson(value);
  }
  yield "}\n";
}

async function* toList({ batches }: Streamed): AsyncGenerator<string> {
  yield "[";
  let separator = "";
  for await (const batch of batches) {
    yield separator + safeJson(batch).slice(1, -1);
    separator = ",";
  }
  yield "]";
}
