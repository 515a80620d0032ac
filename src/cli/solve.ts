import { fstatSync } from 'node:fs';
import { Command, Option } from 'commander';
import { DRAFT_ROLE_NAMES } from '../problems/draft/roles';
import { DEFAULT_DIPLOMA_PERCENT } from '../problems/olympiad/csv';
import { OLYMPIAD_ROLE_NAMES } from '../problems/olympiad/roles';
import { InputError } from '../diagnostics/issues';
import { NO_LIMITS } from '../diagnostics/limits';
import type { Notice } from '../diagnostics/notices';
import { ContestAnswer } from '../services/answer';
import type { Olympiad } from '../services/olympiad/olympiad';
import { createServices } from '../services/services';
import { UsageError } from './errors';
import { FLAG_WORDING } from './flag-wording';
import {
  columnOption,
  type Flags,
  groupByOption,
  parseCount,
  parseNumber,
  rangeOption,
  whereOption,
} from './flags';
import { isStandardInput, readInput } from './input';
import { noticeLines, warningLines } from './notices';
import { printableJson, writeOutput } from './output';
import { Progress } from './progress';
import { withRecorded } from './recorded';
import { draftReport } from './reports/draft';
import { groupsReport } from './reports/groups';
import { olympiadReport } from './reports/olympiad';
import type { Report } from './reports/report';
import { rpsReport } from './reports/rps';
import { printableCsv, tell } from './terminal';
import type { Input } from './workbook';

const FORMATS = {
  contest: ({ answer }: Report): Iterable<string> => {
    if (answer instanceof ContestAnswer) return [answer.contestOutput];
    throw new UsageError('--format contest has no place for groups. Use table, json or csv.');
  },
  table: (report: Report): Iterable<string> => report.table(),
  json: (report: Report, notices: readonly Notice[]): Iterable<string> =>
    printableJson({ ...report.json(), notices }),
  csv: (report: Report): Iterable<string> => printableCsv(report.answer.csvLines()),
};

type Judge = (text: string, flags: Flags, joined?: Input) => Report;

const services = createServices(NO_LIMITS, FLAG_WORDING);

export function solveCommand(): Command {
  return new Command('solve')
    .description('solve a table, an .xlsx workbook or contest text, from a file or standard input')
    .addCommand(draftCommand())
    .addCommand(rpsCommand())
    .addCommand(olympiadCommand());
}

function draftCommand(): Command {
  const command = problem('draft', 'grade basketball prospects', (text, flags, joined) => {
    const { column: columns, where, skipIncompleteRows, range: rubric } = flags;
    const join = joined && { text: joined.text, columns: flags.joinColumn, where: flags.joinWhere };
    return draftReport(services.draft.gradeText({ text, columns, where, skipIncompleteRows, rubric, join }));
  });
  return withTableOptions(command, DRAFT_ROLE_NAMES)
    .addOption(rangeOption())
    .option('--join <file>', 'a second table, matched by name, for the values that the first lacks')
    .addOption(columnOption('--join-column', DRAFT_ROLE_NAMES, 'this column of the joined table'))
    .addOption(whereOption('--join-where', 'rows of the joined table'))
    .option('--join-sheet <name>', 'the sheet of a joined workbook')
    .option('--join-encoding <name>', 'the encoding of the joined file, if it differs from --encoding');
}

function rpsCommand(): Command {
  return problem('rps', 'score three-player rock-paper-scissors', (text, { names, where, groupBy }) => {
    const request = { text, names, where };
    if (!groupBy) return rpsReport(services.rps.scoreText(request));
    return groupsReport(services.rps.scoreTextByGroup({ ...request, groupBy }), 'tournament', rpsReport);
  })
    .addOption(whereOption('--where'))
    .addOption(groupByOption())
    .option('--names <a,b,c>', 'the three players, in seat order', (text) =>
      text.split(',').map((name) => name.trim()),
    );
}

function olympiadCommand(): Command {
  const description = 'find the fewest appeals that win each province another diploma';
  const command = problem('olympiad', description, (text, flags) => {
    const { column: columns, where, groupBy, skipIncompleteRows, diplomaPercent } = flags;
    const request = { text, columns, where, skipIncompleteRows, diplomaPercent };
    const reportOf = (olympiad: Olympiad): Report => olympiadReport(olympiad, flags.appealLimit);
    if (!groupBy) return reportOf(services.olympiad.fromText(request));
    return groupsReport(services.olympiad.fromTextByGroup({ ...request, groupBy }), 'olympiad', reportOf);
  });
  return withTableOptions(command, OLYMPIAD_ROLE_NAMES)
    .addOption(groupByOption())
    .option(
      '--diploma-percent <percent>',
      `the share who earn a diploma (default: ${DEFAULT_DIPLOMA_PERCENT})`,
      parseNumber,
    )
    .option(
      '--appeal-limit <count>',
      'the most rivals to list for a province, in a table or JSON',
      parseCount,
      10,
    );
}

function problem(name: string, description: string, judge: Judge): Command {
  return new Command(name)
    .description(description)
    .argument('[file]', 'the input; standard input if left out or -')
    .addOption(
      new Option(
        '--format <format>',
        'how to print the answer; contest by default, and table for groups',
      ).choices(Object.keys(FORMATS)),
    )
    .option('--encoding <name>', 'the encoding of input that is not UTF-8, such as windows-1251')
    .option('--sheet <name>', 'the sheet of a workbook that has several, by name or number')
    .option('--skip-hidden-rows', 'leave out the rows that are hidden in a workbook')
    .option('--no-recorded-options', 'read a result file without the options that it records')
    .action((file: string | undefined, flags: Flags) => solve(name, file, flags, judge));
}

async function solve(name: string, file: string | undefined, given: Flags, judge: Judge): Promise<void> {
  const isTyped = (isStandardInput(file) || given.join === '-') && process.stdin.isTTY;
  const progress = new Progress(!isTyped);
  const { input, joined } = await progress.during('Reading', async () => {
    const joined = await readJoined(file, given);
    const trial = (text: string): InputError | undefined =>
      refusalOf(() => judge(text, withRecorded(name, text, given).flags, joined));
    return { input: await readInput(file, { ...given, prefix: '--', trial }), joined };
  });
  const { flags, notices: ofOptions } = withRecorded(name, input.text, given);
  const format = FORMATS[flags.format ?? (flags.groupBy ? 'table' : 'contest')];
  // They stand before an error too, which may come from a hidden row or from another sheet than was meant.
  const ofFiles = [...input.notices, ...ofOptions, ...(joined?.notices ?? [])];
  tell(noticeLines(ofFiles));
  try {
    const { notices, output } = await progress.during('Solving', () => {
      const report = judge(input.text, flags, joined);
      const own = report.answer.noticePage({});
      return {
        notices: [...own, ...(report.moreNotices ?? [])],
        output: format(report, [...ofFiles, ...own]),
      };
    });
    tell(noticeLines(notices));
    // Anything but a file may be showing the answer on the same screen.
    const write = (): Promise<void> => writeOutput(output);
    await (fstatSync(1).isFile() ? progress.during('Writing', write) : write());
    // Warnings come last, where a long answer cannot push them off the screen.
    tell(warningLines(notices));
  } finally {
    tell(warningLines(ofFiles));
  }
}

function refusalOf(attempt: () => unknown): InputError | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function withTableOptions(command: Command, roles: readonly string[]): Command {
  return command
    .addOption(columnOption('--column', roles))
    .addOption(whereOption('--where'))
    .option('--skip-incomplete-rows', 'leave out rows that lack a value');
}

async function readJoined(file: string | undefined, flags: Flags): Promise<Input | undefined> {
  const { join, joinColumn, joinWhere, joinSheet: sheet, joinEncoding, skipHiddenRows } = flags;
  if (join === undefined) {
    if (joinColumn ?? joinWhere ?? sheet ?? joinEncoding)
      throw new UsageError('The --join-… flags need a file: add --join.');
    return undefined;
  }
  if (isStandardInput(join) && isStandardInput(file))
    throw new UsageError('Standard input can hold only one table. Give the other as a file.');
  return readInput(join, {
    encoding: joinEncoding ?? flags.encoding,
    sheet,
    skipHiddenRows,
    prefix: '--join-',
  });
}
