import { bundle } from "./load-bundle.ts";

export default bundle.work;
