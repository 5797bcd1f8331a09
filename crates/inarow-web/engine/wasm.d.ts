// What wasm-bindgen makes of src/wasm.rs and of either file in modules.

export function initSync(source: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };

export function passesSelfTest(): boolean;

export function answerer(seconds: number, tableBytes: number): Answerer;

export class Answerer {
  add(name: string, content: Uint8Array): void;
  answer(route: string, body: string): string;
  filesForSearch(route: string, body: string): string[] | undefined;
}
