import fc from "fast-check";

// Property tests are repeatable. SEQSIM_SEED explores other inputs.
fc.configureGlobal({ seed: Number(process.env.SEQSIM_SEED ?? 1) });
