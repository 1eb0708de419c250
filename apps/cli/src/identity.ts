import type { Stats } from "node:fs";

/** Tells files apart by inode, which sees through links and other spellings of a path. */
export const identityOf = ({ dev, ino }: Stats): string => `${dev}:${ino}`;
