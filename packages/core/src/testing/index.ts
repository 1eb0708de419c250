/**
 * The contract as a suite that any measure can be put through, with any test runner.
 *
 * @module @seqsim/core/testing
 */
export { checkMeasure, type ContractOptions } from "./check-measure.js";
