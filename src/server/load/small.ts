/** What the main thread takes on while there are workers: about ten milliseconds' worth. No load refuses these. */
export const SMALL = { maxBodyBytes: 32 * 1024, maxWork: 15_000, maxAnswerBytes: 256 * 1024 };
