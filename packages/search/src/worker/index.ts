/**
 * For the worker script of a bundled app.
 *
 * @module @seqsim/search/worker
 */
export {};
