import type { Source } from "@seqsim/core";

export const source: Source = { module: "@seqsim/symbolic-sax", from: import.meta.url };
