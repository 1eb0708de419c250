import { seriesCandidates } from "@seqsim/elastic-distances";
import { fitEnsemble } from "@seqsim/learn";
import { mean, paperSets, readLabelled, testErrors } from "../classification.js";
import { markdownTable } from "../markdown.js";

/** The errors of `auto` on the MREED paper's sets, in their 2018 editions. */
export default async function report(): Promise<string> {
  const rows: string[][] = [];
  const rates: number[] = [];
  for (const name of paperSets().map((set) => set.name.replace("2008", ""))) {
    const classifier = await fitEnsemble(seriesCandidates, readLabelled(name, "TRAIN"));
    const { errors, total } = await testErrors(classifier, name);
    rates.push(errors / total);
    rows.push([
      name,
      `${classifier.trainErrors} of ${classifier.trainTotal}`,
      `${errors} of ${total}`,
      (errors / total).toFixed(3),
    ]);
    console.error(rows[rows.length - 1].join("  "));
  }
  const header = ["Set", "Leave-one-out errors", "Test errors", "Test error rate"];
  return markdownTable([header, ...rows, ["**Mean**", "", "", mean(rates).toFixed(3)]]);
}
