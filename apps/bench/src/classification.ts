import type { Classifier, Training } from "@seqsim/learn";
import { readData, readUcr } from "./data.js";

/** The MREED paper's sets in the editions that it used, with its Table 1. Yoga has no test half. */
export function paperSets(): { name: string; paper: Record<string, number> }[] {
  return JSON.parse(readData("expected/sax-classification.json")) as ReturnType<typeof paperSets>;
}

export function readLabelled(name: string, half: "TRAIN" | "TEST"): Training<"series", string> {
  const { series, labels } = readUcr(name, half);
  return { sequences: series, labels };
}

/** A classifier's mistakes on the test half of a UCR set. */
export async function testErrors(
  classifier: Classifier<"series", string>,
  name: string,
): Promise<{ errors: number; total: number }> {
  const { sequences, labels } = readLabelled(name, "TEST");
  const predictions = await classifier.predict(sequences);
  const errors = predictions.filter((label, i) => label !== labels[i]).length;
  return { errors, total: labels.length };
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;
