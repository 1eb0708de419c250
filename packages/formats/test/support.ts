import { isSeqsimError } from "@seqsim/core";
import { parseAddress, readSequences } from "@seqsim/formats";
import { expect } from "vitest";

export const plain = (sequence) =>
  typeof sequence === "object" ? Array.from(sequence, plain) : sequence;

/** Reads text or bytes as the file at an address, such as "prices.csv#JPM". */
export const open = (address, input, options = {}) =>
  readSequences(input, { ...parseAddress(address), ...options });

/** Each sequence by its name, in plain arrays. */
export const byName = (set) =>
  Object.fromEntries(set.names.map((name, i) => [name, plain(set.sequences[i])]));

export const read = async (...file) => byName(await open(...file));

export const timesOf = (set, index = 0) =>
  Array.from({ length: set.sequences[index].length }, (_, i) => set.timeAt(index, i));

/** The message with which a file is refused, which must be one line, in an error of ours. */
export async function refusal(...file) {
  const outcome = await open(...file).then(byName, (error) => error);
  expect(outcome).toSatisfy(isSeqsimError);
  expect(outcome.message).not.toContain("\n");
  return outcome.message;
}

export const lines = (...rows) => `${rows.join("\n")}\n`;
