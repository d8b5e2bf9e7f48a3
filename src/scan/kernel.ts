/** The kernel in kernel/scan. Its memory may grow with any call that allocates, which voids all views of it. */

import { instantiate } from "../core/wasm.ts";
import { KERNEL_BASE64, type KernelExports as Kernel } from "./binary.generated.ts";

export type { Kernel };

export function newKernel(): Kernel {
  return instantiate<Kernel>(KERNEL_BASE64);
}

let forPictures: Kernel | undefined;

/** The one that holds the picture being read. Each network has another. */
export function pictureKernel(): Kernel {
  forPictures ??= newKernel();
  return forPictures;
}
