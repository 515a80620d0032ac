// Writes each asset again in the two encodings that the server offers.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

const names = readdirSync('assets', { recursive: true }).filter((name) => /\.(js|css|txt)$/.test(name));
for (const name of names) {
  const bytes = readFileSync(`assets/${name}`);
  writeFileSync(`assets/${name}.gz`, gzipSync(bytes, { level: 9 }));
  writeFileSync(
    `assets/${name}.br`,
    brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  );
}
