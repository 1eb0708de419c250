import type { Source } from "@seqsim/core";

export const source: Source = { module: "@seqsim/lcss-similarity", from: import.meta.url };
