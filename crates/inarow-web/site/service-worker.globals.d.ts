/** A hash of the site's files. */
declare const VERSION: string;
/** The address of each, from the site's folder. */
declare const FILES: string[];
