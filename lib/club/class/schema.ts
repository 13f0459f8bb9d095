export const CLASS_TABLES = ``;
