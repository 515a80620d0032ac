/** Why a file or one of its sheets gives no text. The message follows its name. */
export class FileError extends Error {}
