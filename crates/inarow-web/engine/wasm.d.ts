// What wasm-bindgen makes of src/wasm.rs.

export function initSync(source: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };

export function filesForSearch(route: string, body: string): string[] | undefined;

export class Answerer {
  constructor(seconds: number, tableBytes: number);
  add(name: string, content: Uint8Array): void;
  answer(route: string, body: string): string;
}
