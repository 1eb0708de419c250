import { toSimilarity } from "@seqsim/core";
import { hamming, indel, jaroWinkler, weightedLevenshtein } from "@seqsim/edit-distances";
import { expect, test } from "vitest";
// From RapidFuzz 3.14.3, with weights=(1, 3, 2), for the conventions on which libraries differ.
import cases from "./fixtures/rapidfuzz.json";

const weighted = weightedLevenshtein.with({ insertion: 1, deletion: 3, substitution: 2 });

test.each(cases)("$a and $b give RapidFuzz's values", ({ a, b, ...theirs }) => {
  expect({
    jaroWinkler: jaroWinkler(a, b),
    jaro: jaroWinkler(a, b, { prefixWeight: 0 }),
    hamming: hamming(a, b),
    weighted: weighted(a, b),
    weightedSimilarity: toSimilarity(weighted)(a, b),
    indelSimilarity: toSimilarity(indel)(a, b),
  }).toEqual(theirs);
});
