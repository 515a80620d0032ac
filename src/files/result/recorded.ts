import Papa from 'papaparse';
import { unescapeFormulas } from './formulas';
import { countVerdicts, LEFT_OUT, SKIPPED, VERDICT_MARK } from './marks';
import { readOptions, type RecordedOptions } from './options';

/** A table's header is within these. */
const SAMPLE = { length: 256 * 1024, rows: 30 };
const SKIPPED_ROW = new RegExp(`[,;|\t] *"?(?:${SKIPPED}|${LEFT_OUT})`);

/** Each problem's own headers. */
const PROBLEMS = {
  draft: /^(?:Category|Reason|Lifted by) \(/,
  rps: /^Outcome \(| total \(/,
  olympiad: /^(?:Place|Diploma|Fewest appeals|Appeal against) \(/,
};

export interface Recorded extends RecordedOptions {
  readonly problem: keyof typeof PROBLEMS;
  /** The marks on its rows are the record of this one. */
  readonly skipIncompleteRows: boolean;
}

/** The options with which a result file gives the answer that its sender saw. Undefined for any other text. */
export function recordedIn(text: string): Recorded | undefined {
  const sample = text.slice(0, SAMPLE.length);
  if (!sample.includes(VERDICT_MARK)) return undefined;
  const [header = []] = [',', ';', '|', '\t']
    .flatMap(
      (delimiter) =>
        Papa.parse<string[]>(sample, { delimiter, preview: SAMPLE.rows, skipEmptyLines: 'greedy' }).data,
    )
    .map((cells) => cells.map((cell) => unescapeFormulas(cell.trim())))
    .sort((a, b) => countVerdicts(b) - countVerdicts(a));
  const problem = (Object.keys(PROBLEMS) as Recorded['problem'][]).find((each) =>
    header.some((cell) => cell.endsWith(VERDICT_MARK) && PROBLEMS[each].test(cell)),
  );
  return problem && { ...readOptions(header).options, problem, skipIncompleteRows: SKIPPED_ROW.test(text) };
}
