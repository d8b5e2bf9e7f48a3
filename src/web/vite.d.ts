declare module "*.css";

declare module "virtual:pwa-register" {
  export function registerSW(options: { onNeedRefresh(): void }): () => Promise<void>;
}
