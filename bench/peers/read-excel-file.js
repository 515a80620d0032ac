// Judges an olympiad's workbook as the command does, but reads it with read-excel-file.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import readSheets from 'read-excel-file/universal';
import { createServices } from '../../dist/services/services.js';

const textOf = (cell) => (typeof cell === 'number' ? String(Number(cell.toPrecision(15))) : (cell ?? ''));
const [{ data }] = await readSheets(new Uint8Array(readFileSync(process.argv[2])).buffer);
const text = Papa.unparse(data.map((row) => row.map(textOf)));
const answer = createServices().olympiad.fromText({ text });
answer.noticePage({});
process.stdout.write(answer.contestOutput);
