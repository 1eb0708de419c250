import { pipe, type AnyMeasure } from "@seqsim/core";
import { levenshtein, mreed } from "@seqsim/edit-distances";
import { euclidean } from "@seqsim/elastic-distances";
import { fitClassifier } from "@seqsim/learn";
import { mindist, sax } from "@seqsim/symbolic-sax";
import { mean, paperSets, readLabelled, testErrors } from "../classification.js";
import { markdownTable } from "../markdown.js";

const COLUMNS: { key: string; title: string; measure: AnyMeasure<"series"> }[] = [
  { key: "euclidean", title: "Euclidean", measure: euclidean },
  { key: "levenshtein", title: "Edit distance", measure: pipe(sax, levenshtein) },
  { key: "mreed", title: "MREED", measure: pipe(sax, mreed) },
  { key: "mindist", title: "MINDIST", measure: mindist },
];

/** The sample deviation, which is the one that the paper prints. */
function deviation(values: readonly number[]): number {
  const center = mean(values);
  const variance = mean(values.map((value) => (value - center) ** 2));
  return Math.sqrt((variance * values.length) / (values.length - 1));
}

const sideBySide = (ours: number, paper: number): string =>
  `${ours.toFixed(3)} / ${paper.toFixed(3)}`;

/** Table 1 of the MREED paper beside ours, and the options that tuning chose. */
export default async function report(): Promise<string> {
  const sets = paperSets();
  const errorRows = sets.map(({ name }) => [name]);
  const optionRows = sets.map(({ name }) => [name]);
  const [means, deviations] = [["**Mean**"], ["**Deviation**"]];

  for (const { key, measure } of COLUMNS) {
    const ours: number[] = [];
    const paper = sets.map((set) => set.paper[key]);
    for (const [row, { name }] of sets.entries()) {
      const classifier = await fitClassifier(measure, readLabelled(name, "TRAIN"));
      const { errors, total } = await testErrors(classifier, name);
      ours.push(errors / total);
      errorRows[row].push(sideBySide(ours[row], paper[row]));
      const chosen = Object.values(classifier.tunings[0].options);
      if (chosen.length > 0) optionRows[row].push(chosen.join(", "));
    }
    means.push(sideBySide(mean(ours), mean(paper)));
    deviations.push(sideBySide(deviation(ours), deviation(paper)));
  }

  const header = ["Test error, ours / the paper's", ...COLUMNS.map(({ title }) => title)];
  return [
    markdownTable([header, ...errorRows, means, deviations]),
    markdownTable([
      ["Our options", "Edit distance: α", "MREED: α, λ, δ", "MINDIST: α"],
      ...optionRows,
    ]),
  ].join("\n\n");
}
