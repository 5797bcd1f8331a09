// The engine's answers.

export type * from "./api.js";
