export {
  type Generated,
  type GenerateOptions,
  type GenerateResult,
  type GenerationStopped,
  generate,
} from "./generate.ts";
