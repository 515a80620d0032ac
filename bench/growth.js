import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OLYMPIADS, TABLES } from './inputs.js';
import { figure, printHeading, printRow, ratio } from './report.js';
import { pathOf } from './servers.js';

/** Each size gets a process of its own, since peak memory only ever rises. */
function measure(make, size) {
  const folder = mkdtempSync(join(tmpdir(), 'umpire-bench-'));
  try {
    const files = [100, size].map((each) => {
      writeFileSync(join(folder, `${each}.json`), make(each));
      return join(folder, `${each}.json`);
    });
    const args = ['--expose-gc', '--max-old-space-size=4096', pathOf('growth-case.js'), ...files];
    return JSON.parse(execFileSync(process.execPath, args, { env: { NODE_ENV: 'production' } }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function growth() {
  for (const [title, inputs, size] of [
    ['From 25,000 to 250,000 provinces', OLYMPIADS, 25_000],
    ['From 100,000 to 1,000,000 rows', TABLES, 100_000],
  ]) {
    printHeading(title, ['Input', 'Time, ms', 'Growth', 'Peak memory, MB', 'Growth']);
    for (const [name, make] of Object.entries(inputs)) {
      const [small, large] = [measure(make, size), measure(make, 10 * size)];
      printRow([
        name,
        ...['ms', 'megabytes'].flatMap((key) => [
          `${figure(small[key])} to ${figure(large[key])}`,
          ratio(large[key], small[key]),
        ]),
      ]);
    }
  }
}
