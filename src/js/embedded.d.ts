/** esbuild embeds the file. */
declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export = bytes;
}
