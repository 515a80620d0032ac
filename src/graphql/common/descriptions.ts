export const NULL_IF_REFUSED = 'Null if the input is refused; see `errors`.';
export const CONTEST_TEXT =
  'contest text, which is the bare numbers that a programming contest gives as input';
