/** Notices an edit or damage; it is no defence against a forger. zlib is loaded late, as start-up seldom needs it. */
export const checksum = (content: string): number => process.getBuiltinModule('node:zlib').crc32(content);
