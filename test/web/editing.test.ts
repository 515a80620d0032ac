import fc from 'fast-check';
import { seeded } from '../support/random';
import { openBrowserTab } from './browser-tab';

// The app's store, its editor and a second browser tab, against a model that holds each text as a list of rows.

/** Each row has its own number, so that an edit can be told in any version of a text. */
interface Row {
  number: number;
  score: string;
  isHidden?: boolean;
}
type Edit = (rows: Row[]) => Row[];
interface History {
  Undo: Row[][];
  Redo: Row[][];
  /** Once the other tab has edited the table, the editor may give up its older history. It must never misapply it. */
  mayForget?: boolean;
}

const lineOf = ({ number, score, isHidden }: Row) => `${isHidden ? '⊘' : ''}P${number},${score}\n`;
const textOf = (rows: Row[]) => rows.map(lineOf).join('');

const place = fc.nat(5);
const actions = fc.array(
  fc.record({
    isSecondTab: fc.nat(2).map((side) => side === 0),
    action: fc.oneof(
      { weight: 3, arbitrary: fc.tuple(fc.constantFrom('type', 'backspace'), place) },
      { weight: 2, arbitrary: fc.tuple(fc.constantFrom('paste a row', 'delete a row'), place) },
      { weight: 4, arbitrary: fc.tuple(fc.constantFrom('Undo', 'Undo', 'Redo'), place) },
      { weight: 2, arbitrary: fc.tuple(fc.constantFrom('tick', 'choose', 'reopen'), place) },
      fc.tuple(fc.constantFrom('clear', 'open', 'paste over all'), place),
    ),
  }),
  { maxLength: 60, size: 'max' },
);

const tabs = [openBrowserTab(), openBrowserTab()];

test('random edits, pastes, choices and undos in two tabs give the text that a plain model gives', () => {
  fc.assert(
    fc.property(actions, (steps) => {
      let count = 0;
      const newRow = (isHidden = false): Row => ({ number: ++count, score: '86', isHidden });
      const tables = new Map<string, { rows: Row[]; percent?: string; skips?: boolean }>();
      const users = tabs.map((tab) => ({
        tab,
        id: '',
        histories: new Map<string, History>(),
        back: undefined as { key: string; to: string; table: string } | undefined,
      }));
      type User = (typeof users)[number];

      function turn(user: User, id: string, key = 'Undo') {
        const isChange =
          id !== user.id && tables.get(id).rows.length + (tables.get(user.id)?.rows.length ?? 0) > 0;
        user.back = isChange ? { key, to: user.id, table: JSON.stringify(tables.get(id)) } : undefined;
        user.id = id;
        if (!user.histories.has(id)) user.histories.set(id, { Undo: [], Redo: [] });
      }
      function started(user: User, rows: Row[]) {
        const { id, choices } = user.tab.table();
        expect(tables.has(id)).toBe(false);
        tables.set(id, { rows, percent: choices.diplomaPercent, skips: undefined });
        turn(user, id);
      }
      function write(user: User, rows: Row[]) {
        const table = tables.get(user.id);
        const history = users.find((other) => other !== user).histories.get(user.id);
        if (history) {
          const edit = editBetween(table.rows, rows);
          Object.assign(history, {
            Undo: history.Undo.map(edit),
            Redo: history.Redo.map(edit),
            mayForget: true,
          });
        }
        table.rows = rows;
      }

      for (const { tab } of users) tab.reset();
      const first = [newRow(), newRow(true), newRow(), newRow()];
      tabs[0].startTable('olympiad', textOf(first), { name: 'first.xlsx' });
      started(users[0], first);
      tabs[0].sendTo(tabs[1]);
      tabs[1].reopenTable(tabs[0].table());
      tabs[1].sendTo(tabs[0]);
      turn(users[1], users[0].id);
      for (const user of users) {
        user.back = undefined;
        user.tab.useSwitches.setState({}, true);
      }

      for (const { isSecondTab, action } of steps) {
        const [user, other] = isSecondTab ? [users[1], users[0]] : users;
        const { tab } = user;
        const table = tables.get(user.id);
        const history = user.histories.get(user.id);
        const { rows } = table;
        const [kind, number] = action;
        const at = number % (rows.length || 1);
        const [from, end] = [textOf(rows.slice(0, at)).length, textOf(rows.slice(0, at + 1)).length];
        const edit = (userEvent: string, anchor: number, head: number, insert: string, next: Row[]) => {
          tab.replace(anchor, head, insert, userEvent);
          Object.assign(history, { Undo: [...history.Undo, rows], Redo: [] });
          write(user, next);
        };
        const scored = (score: string) => rows.with(at, { ...rows[at], score });

        if (kind === 'type' && rows[at])
          edit('input.type', end - 1, end - 1, '7', scored(`${rows[at].score}7`));
        else if (kind === 'backspace' && rows[at]?.score)
          edit('delete', end - 2, end - 1, '', scored(rows[at].score.slice(0, -1)));
        else if (kind === 'delete a row' && rows[at]) edit('delete', from, end, '', rows.toSpliced(at, 1));
        else if (kind === 'paste a row') {
          const [row, to] = [newRow(), rows[at] ? at + 1 : 0];
          edit('input.paste', end, end, lineOf(row), rows.toSpliced(to, 0, row));
        } else if (kind === 'tick') tab.revise('olympiad', { skipsHiddenRows: (table.skips = !table.skips) });
        else if (kind === 'choose')
          tab.choose('olympiad', { diplomaPercent: (table.percent = `${++count}`) });
        else if (kind === 'reopen') {
          const id = [...tables.keys()][number];
          if (!tables.get(id)?.rows.length) continue;
          tab.reopenTable(tab.useStore.getState().tables[id]);
          turn(user, id);
        } else if (kind === 'clear' || kind === 'open' || kind === 'paste over all') {
          const next = kind === 'clear' ? [] : [newRow(), newRow(kind === 'open'), newRow()];
          if (kind === 'paste over all') tab.replace(0, textOf(rows).length, textOf(next), 'input.paste');
          else
            tab.startTable('olympiad', textOf(next), kind === 'open' ? { name: `${count}.xlsx` } : undefined);
          started(user, next);
        } else if (kind === 'Undo' || kind === 'Redo') {
          const opposite = kind === 'Undo' ? 'Redo' : 'Undo';
          const { back } = user;
          const isKept = back?.to in tab.useStore.getState().tables;
          tab.press(kind);
          if (back?.key === kind && back.table === JSON.stringify(table) && isKept)
            turn(user, back.to, opposite);
          else if (history.mayForget && tab.table().text === textOf(rows))
            Object.assign(history, { [kind]: [] });
          else if (history[kind].length > 0) {
            history[opposite].push(rows);
            write(user, history[kind].pop());
          }
        }
        tab.sendTo(other.tab);
        other.tab.sendTo(tab);

        for (const { tab, id } of users) {
          const { rows, percent, skips } = tables.get(id);
          const shown = tab.table();
          const sent = rows.map((row) =>
            row.isHidden && skips ? '\n' : lineOf({ ...row, isHidden: false }),
          );
          expect([
            shown.id,
            shown.text,
            tab.view.state.doc.toString(),
            shown.choices.diplomaPercent,
            tab.textToSend(shown),
          ]).toEqual([id, textOf(rows), textOf(rows), percent, sent.join('')]);
        }
      }
      // No table is lost.
      for (const [id, { rows }] of tables)
        for (const { useStore } of tabs)
          expect(useStore.getState().tables[id]?.text ?? '').toBe(textOf(rows));
    }),
    seeded(600),
  );
});

/** Does to any version of a text what was done to one: a row is changed, removed, or added after another. */
function editBetween(before: Row[], after: Row[]): Edit {
  const find = (rows: Row[], { number }: Row) => rows.find((row) => row.number === number);
  const removed = before.find((row) => !find(after, row));
  const changed = after.find((row) => find(before, row) && find(before, row).score !== row.score);
  const added = after.findIndex((row) => !find(before, row));
  return (rows) => {
    const kept = rows
      .filter(({ number }) => number !== removed?.number)
      .map((row) => (row.number === changed?.number ? changed : row));
    return added < 0
      ? kept
      : kept.toSpliced(
          kept.findIndex(({ number }) => number === after[added - 1]?.number) + 1,
          0,
          after[added],
        );
  };
}

test.each([
  ['rows around it change', 'A,11\nB,2\nC,33', 'A,11\nB,28\nC,33'],
  ['its row moves', 'C,3\nA,1\nD,4\nB,2\nE,5', 'C,3\nA,1\nD,4\nB,28\nE,5'],
  ['its own row changes too', 'A,9\nB,\nC,9', 'A,9\nB,8\nC,9'],
])('the cursor stays on its row where, in the other tab, %s', (_, text, expected) => {
  const [one, two] = tabs;
  for (const tab of tabs) tab.reset();
  one.startTable('olympiad', 'A,1\nB,2\nC,3');
  one.view.dispatch(one.view.state.update({ selection: { anchor: 7 } }));
  one.sendTo(two);
  two.reopenTable(one.table());
  two.editText('olympiad', text);
  two.sendTo(one);
  one.view.dispatch(one.view.state.update(one.view.state.replaceSelection('8')));
  expect(one.table().text).toBe(expected);
});

test("an edit can still be undone after the other tab's edits of other lines, while its table was out of view", () => {
  const [one, two] = tabs;
  for (const tab of tabs) tab.reset();
  one.startTable('olympiad', 'A,1\nB,2\nC,3\nD,4\nE,5');
  one.replace(18, 19, '6', 'input.type');
  one.replace(10, 11, '9', 'input.type');
  const table = one.table();
  one.startTable('olympiad', '');
  one.sendTo(two);
  two.reopenTable(table);
  for (const at of [19, 3]) {
    two.replace(at, at, '0', 'input.type');
    two.sendTo(one);
  }
  const texts = [1, 2, 3].map(() => (one.press('Undo'), one.table().text.replaceAll('\n', ' ')));
  expect(texts).toEqual(['A,10 B,2 C,9 D,4 E,60', 'A,10 B,2 C,3 D,4 E,60', 'A,10 B,2 C,3 D,4 E,60']);
});
