export const CONTEST_TEXT =
  'contest text, which is the bare numbers that a programming contest gives as input';
export const ANSWER_ID = {
  description:
    'A digest of the input, for a client cache. Equal inputs give the same id on every server, and others never do. Nothing can be fetched by it.',
};
export const ROW_ID = { description: "The answer's `id` with a number added, for a client cache." };
export const CELL = {
  nullable: true,
  description:
    'Any cell of their own row in the table, such as a school. Null where there is no such column.',
};

/** The options of a field that checks its input. It is nullable, so that a refusal leaves the other fields their answers. */
export function refusable(description: string): { nullable: true; description: string } {
  return { nullable: true, description: `${description} Null if the input is refused; see \`errors\`.` };
}
