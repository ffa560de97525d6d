// The bundler embeds each WebAssembly module as base64.
declare module "*.wasm" {
  const base64: string;
  export default base64;
}
