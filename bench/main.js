// npm run bench [-- part...]
import { availableParallelism, cpus, totalmem } from 'node:os';
import { caches } from './caches.js';
import { costs } from './costs.js';
import { growth } from './growth.js';
import { overload } from './overload.js';
import { stall } from './stall.js';
import { tables } from './tables.js';
import { headline, throughput } from './throughput.js';
import { workbooks } from './workbooks.js';

// The last two fill this process, and a child that starts later would count that towards its own peak.
const PARTS = { throughput, headline, tables, workbooks, stall, overload, growth, caches, costs };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`,
);
for (const name of wanted) await PARTS[name]();
