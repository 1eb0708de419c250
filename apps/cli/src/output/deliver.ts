import { once } from "node:events";
import { badCall } from "@seqsim/core/engine";
import type { Parsed } from "../parse.js";
import { describeUsage } from "../usage.js";
import { toJson } from "./json.js";
import { clearProgress } from "./progress.js";
import { isContinued, type Parts, type Report } from "./report.js";
import { notify, paint } from "./style.js";
import { toText } from "./text.js";

/** Refuses, before any work, a call whose results could not be delivered. */
export async function checkDelivery(parsed: Parsed): Promise<void> {
  const { json, csv, plot, output } = parsed.output;
  if (json && csv) throw badCall("--json and --csv exclude each other. Give one.");
  if (plot !== undefined && !/\.svg$/i.test(plot)) {
    throw badCall(`--plot ${plot}: a plot is SVG. Give a name that ends in .svg.`);
  }
  if (/\.(xlsx?|ods|parquet|pdf|png|gz)$/i.test(output ?? "")) {
    throw badCall(
      `--output ${output}: the results are text. Give a name that ends in .csv, .tsv, .json or .txt.`,
    );
  }
  const paths = {
    "--output": output,
    "--plot": plot,
    "--save": parsed.flags.save as string | undefined,
  };
  const outputs = Object.entries(paths).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  if (outputs.length > 0) (await import("./files.js")).checkOutputs(outputs, parsed);
}

/** Writes a report in the forms asked for. The plot comes first, since a closed pipe ends the run. */
export async function deliver(report: Report, wanted: Parsed["output"]): Promise<void> {
  if (wanted.plot !== undefined) {
    const plots = await import("../plots/index.js");
    await save(wanted.plot, [await plots.render(report.plot!(plots))]);
  }
  const parts = await format(report, wanted);
  await (wanted.output === undefined ? print(parts) : save(wanted.output, parts));
}

async function format(report: Report, { json, csv, output }: Parsed["output"]): Promise<Parts> {
  if (json) return toJson(report);
  if (!csv) return toText(report, output === undefined ? paint : (_, text) => text);
  if (report.usage && !isContinued(report.table)) notify(`using ${describeUsage(report.usage)}.`);
  return (await import("./csv.js")).toCsv(report, /\.tsv$/i.test(output ?? "") ? "\t" : ",");
}

const save = async (path: string, parts: Parts): Promise<void> =>
  (await import("./files.js")).writeWhole(path, parts);

/** Writes to standard output, no faster than it is read. */
export async function print(parts: Parts): Promise<void> {
  for await (const part of parts) {
    if (process.stdout.isTTY) clearProgress();
    if (!process.stdout.write(part)) await once(process.stdout, "drain");
  }
}
