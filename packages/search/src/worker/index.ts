/**
 * For the worker script of a bundled app, on Node. Other programs get their threads without it.
 *
 * @module @seqsim/search/worker
 */
import type { AnyMeasure, Plugin } from "@seqsim/core";
import workerpool from "workerpool";
import type { Order } from "../threads/protocol.js";
import { help } from "./help.js";

/**
 * Makes this thread a worker that knows the given plugins and measures. Call it in a file of its
 * own, bundle that file beside the app, and name it in each job's `worker` option.
 */
export function serveJobs(plugins: readonly (Plugin | AnyMeasure)[] = []): void {
  workerpool.worker({ help: (order: Order) => help(order, plugins) });
}
