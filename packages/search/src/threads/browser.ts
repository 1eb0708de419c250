// What `#platform` means outside Node: jobs stay on the calling thread.
import type { Recruit } from "../jobs/crew.js";

/** Unlike a timer, a message is not slowed down in a hidden tab. */
export function letEventsThrough(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

export const recruit: Recruit = () => Promise.resolve(undefined);
