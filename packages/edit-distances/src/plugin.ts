import type { Plugin } from "@seqsim/core";
import { indel } from "./indel.js";
import { levenshtein } from "./levenshtein.js";
import { mreed } from "./mreed.js";
import { osa } from "./osa.js";
import { qgram } from "./qgram.js";

/** Every measure and transform of this package, for a registry. */
export const editDistances: Plugin = {
  name: "@seqsim/edit-distances",
  measures: [levenshtein, mreed, osa, indel, qgram],
};
