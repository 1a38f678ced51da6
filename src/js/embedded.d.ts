/** What scripts/package.js supplies. */
declare module "embedded:wasm" {
  /** The module's bytes, as embedding.js writes them. */
  export const text: string;
  /** The bytes of decoder.wat. */
  export const decoder: number[];
}
