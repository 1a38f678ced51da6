/** The module's bytes as embedding.js writes them, which scripts/package.js supplies. */
declare module "embedded:wasm" {
  const text: string;
  export default text;
}
