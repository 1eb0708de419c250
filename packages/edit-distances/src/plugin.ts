import type { Plugin } from "@seqsim/core";
import { damerau } from "./damerau.js";
import { hamming } from "./hamming.js";
import { indel } from "./indel.js";
import { jaroWinkler } from "./jaro-winkler.js";
import { levenshtein } from "./levenshtein.js";
import { mreed } from "./mreed.js";
import { osa } from "./osa.js";
import { qgram } from "./qgram.js";
import { foldCase } from "./transforms/fold-case.js";
import { sortTokens } from "./transforms/sort-tokens.js";
import { stripAccents } from "./transforms/strip-accents.js";
import { weightedLevenshtein } from "./weighted-levenshtein.js";

/** Every measure and transform of this package, for a registry. */
export const editDistances: Plugin = {
  name: "@seqsim/edit-distances",
  measures: [
    levenshtein,
    mreed,
    osa,
    damerau,
    indel,
    hamming,
    qgram,
    jaroWinkler,
    weightedLevenshtein,
  ],
  transforms: [foldCase, stripAccents, sortTokens],
};
