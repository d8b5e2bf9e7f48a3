import fc from "fast-check";

// Property tests repeat exactly. Set SEED to explore further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
