export const MEGABYTE = 1024 * 1024;
export const MOST_FILE_MEGABYTES = 32;
export const MOST_UNPACKED_MEGABYTES = 256;
export const MOST_ENTRIES = 1_000_000;
export const MOST_XML_LEVELS = 100;
/** A reader may stop early at this many rows over the limit; the collector keeps the exact count. */
export const ROOM_FOR_TITLES = 100;
