import { appendFileSync, existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

// A request with an X-Gate header notes its start in that folder, and goes on only once the folder has a file "open".
export default {
  async context({ headers: { 'x-gate': folder } }) {
    if (folder) appendFileSync(`${folder}/starts`, '.');
    while (folder && !existsSync(`${folder}/open`)) await sleep(10);
    return {};
  },
};
