import type { Source } from "@seqsim/core";

export const source: Source = { module: "@seqsim/elastic-distances", from: import.meta.url };
