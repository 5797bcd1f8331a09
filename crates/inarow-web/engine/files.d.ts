// `cargo xtask` writes files.js.

/** The modules and the files beside them, each with its address and its digest. */
export const FILES: Record<string, { url: URL; integrity: string }>;
