import { Command, Option } from 'commander';
import type { CustomRanges } from '../core/draft/rubric';
import { DRAFT_ROLES } from '../formats/draft/roles';
import { OLYMPIAD_ROLES } from '../formats/olympiad/roles';
import { NO_LIMITS } from '../input/limits';
import { DEFAULT_DIPLOMA_PERCENT } from '../services/olympiad/olympiad.service';
import { createServices } from '../services/services';
import { columnOption, FLAG_WORDING, parseCount, parseNumber, rangeOption } from './flags';
import { readInput } from './input';
import { draftReport } from './reports/draft';
import { olympiadReport } from './reports/olympiad';
import type { Report } from './reports/report';
import { rpsReport } from './reports/rps';
import { printableJson, tell } from './terminal';

const FORMATS = {
  contest: (report: Report): string => report.answer.contestOutput,
  table: (report: Report): string => report.table(),
  json: (report: Report): string =>
    printableJson({ ...report.json(), notices: report.answer.noticePage({}) }),
};

interface Flags {
  readonly format: keyof typeof FORMATS;
  readonly encoding?: string;
  readonly column?: Readonly<Record<string, string>>;
  readonly range?: CustomRanges;
  readonly skipIncompleteRows?: boolean;
  readonly names?: string[];
  readonly diplomaPercent?: number;
  readonly appealLimit: number;
}

export function solveCommand(): Command {
  const { draft, rps, olympiad } = createServices(NO_LIMITS, FLAG_WORDING);
  const solve = new Command('solve').description(
    'solve a table or contest text from a file or standard input',
  );

  addProblem(solve, 'draft', 'grade basketball prospects', (text, { column, range, skipIncompleteRows }) =>
    draftReport(draft.gradeText({ text, columns: column, rubric: range, skipIncompleteRows })),
  )
    .addOption(columnOption(DRAFT_ROLES))
    .addOption(rangeOption())
    .option('--skip-incomplete-rows', 'leave out rows that lack a value, each with a notice');

  addProblem(solve, 'rps', 'score three-player rock-paper-scissors', (text, { names }) =>
    rpsReport(rps.scoreText({ text, names })),
  ).option('--names <a,b,c>', 'the three players, in seat order', (text) =>
    text.split(',').map((name) => name.trim()),
  );

  addProblem(
    solve,
    'olympiad',
    'find the fewest appeals that win each province another diploma',
    (text, flags) =>
      olympiadReport(
        olympiad.fromText({ text, columns: flags.column, diplomaPercent: flags.diplomaPercent }),
        flags.appealLimit,
      ),
  )
    .addOption(columnOption(OLYMPIAD_ROLES))
    .option(
      '--diploma-percent <percent>',
      'the share who earn a diploma',
      parseNumber,
      DEFAULT_DIPLOMA_PERCENT,
    )
    .option(
      '--appeal-limit <count>',
      'the most rivals to list for a province, in a table or JSON',
      parseCount,
      10,
    );

  return solve;
}

function addProblem(
  solve: Command,
  name: string,
  description: string,
  run: (text: string, flags: Flags) => Report,
): Command {
  return solve
    .command(name)
    .description(description)
    .argument('[file]', 'the input; standard input if left out or -')
    .addOption(
      new Option('--format <format>', 'how to print the answer')
        .choices(Object.keys(FORMATS))
        .default('contest'),
    )
    .option('--encoding <name>', 'the encoding of input that is not UTF-8, such as windows-1251')
    .action(async (file: string | undefined, flags: Flags) => {
      const report = run(await readInput(file, flags.encoding), flags);
      tell(report.answer.noticePage({}).map(({ message }) => `notice: ${message}`));
      process.stdout.write(FORMATS[flags.format](report));
    });
}
