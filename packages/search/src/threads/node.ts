// What `#platform` means on Node. The pool loads only when a job turns out to need it.
import type { Recruit } from "../jobs/crew.js";

export { setImmediate as letEventsThrough } from "node:timers/promises";

export const recruit: Recruit = async (running) => {
  const { formCrew } = await import("./crew.js");
  return formCrew(running);
};
