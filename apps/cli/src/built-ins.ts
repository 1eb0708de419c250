import { znorm, type Plugin } from "@seqsim/core";
import { editDistances } from "@seqsim/edit-distances";
import { elasticDistances } from "@seqsim/elastic-distances";
import { lcssSimilarity } from "@seqsim/lcss-similarity";
import { symbolicSax } from "@seqsim/symbolic-sax";

/** Every measure and transform that the command has without `--plugin`. */
export const BUILT_INS: readonly Plugin[] = [
  { name: "@seqsim/core", measures: [], transforms: [znorm] },
  elasticDistances,
  lcssSimilarity,
  symbolicSax,
  editDistances,
];
