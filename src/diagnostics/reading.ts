import { type Fault, type Issue, Issues } from './issues';
import type { Limit } from './limits';
import { InputNoticeSeverity, type Notice, Notices, type Remark } from './notices';
import { quote, shorten } from './phrases';
import { type Path, say, word, type Wording } from './wording';

type Check = () => Remark | Remark[] | undefined;

/** The reading of one input: its terms, and what has been found in it so far. */
export class Reading {
  /**
   * @param limit The most players, rounds or participants.
   * @param isJoined Whether the text being read is the joined table's. Each issue and notice then says so.
   */
  constructor(
    readonly wording: Wording,
    readonly limit: Limit,
    readonly issues = new Issues(),
    readonly notices = new Notices(),
    readonly isJoined = false,
  ) {}

  /** A reading on the same terms, in which nothing has been found yet. */
  afresh(): Reading {
    return new Reading(this.wording, this.limit);
  }

  /** The same reading, turned to the joined table. */
  ofJoined(): Reading {
    return new Reading(this.wording, this.limit, this.issues, this.notices, true);
  }

  /** The path of one of this text's own options. */
  path(...steps: Path): Path {
    return this.isJoined ? ['join', ...steps] : steps;
  }

  /** Says what was decided. */
  inform(describe: Check): void {
    this.notice(InputNoticeSeverity.INFO, describe);
  }

  /** Says that the answer may not be the one wanted, if the check finds a reason. It runs when the notices are read. */
  warn(check: Check): void {
    this.notice(InputNoticeSeverity.WARNING, check);
  }

  /** Records what is wrong; the reading goes on. */
  report(describe: () => Fault): void {
    this.issues.add(() => this.issueOf(describe()));
  }

  /** The same for the likely cause of all else that is wrong, which is then said first. */
  reportCause(fault: Fault): void {
    this.issues.addFirst(this.issueOf(fault));
  }

  /** Ends the reading, and throws everything found so far. */
  fail(fault: Fault): never {
    return this.issues.fail(this.issueOf(fault));
  }

  private issueOf({ code, text, at, path, candidates, leaveOut }: Fault): Issue {
    if (!at) return { code, ...word(text, this.wording), path };
    const { line, column, header } = at;
    const where =
      `Line ${line}${this.isJoined ? ' of the joined table' : ''}` +
      `${column ? `, column ${column}` : ''}${header ? ` (${quote(header)})` : ''}`;
    return {
      code,
      ...word((wording) => `${where}: ${say(text, wording)}`, this.wording),
      line,
      column,
      header: header ? shorten(header) : undefined,
      path: this.isJoined && path?.[0] !== 'join' ? ['join', 'text'] : path,
      candidates,
      leaveOut,
    };
  }

  private notice(severity: InputNoticeSeverity, check: Check): void {
    this.notices.add(() => [check() ?? []].flat().map((remark) => this.noticeOf(remark, severity)));
  }

  private noticeOf(remark: Remark, severity: InputNoticeSeverity): Notice {
    const { code, text, line = null, column, path = this.isJoined ? ['join', 'text'] : null } = remark;
    return {
      code,
      severity: remark.isHarmless ? InputNoticeSeverity.INFO : severity,
      ...word(this.isJoined ? (wording) => `Joined table: ${say(text, wording)}` : text, this.wording),
      line,
      column: column ? column.index + 1 : null,
      path: path && path.map(String),
      leaveOut: remark.leaveOut ?? null,
    };
  }
}
