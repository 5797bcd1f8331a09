/** A hash of the site's files. */
declare const VERSION: string;
/** The digest of each, under its address from the site's folder. */
declare const FILES: Record<string, string>;
