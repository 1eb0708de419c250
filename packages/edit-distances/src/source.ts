import type { Source } from "@seqsim/core";

export const source: Source = { module: "@seqsim/edit-distances", from: import.meta.url };
