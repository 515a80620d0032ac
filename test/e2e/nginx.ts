import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readProjectFile, scratchFolder } from '../support/files';
import { freePort, until } from '../support/server';

/** Runs nginx on loopback with the shipped configuration, changed only in its ports and its log's folder. */
export async function startNginx([first, second]: string[]) {
  const folder = scratchFolder();
  // Under root, nginx's workers run as another user and must reach their temporary files.
  chmodSync(folder, 0o755);
  const port = await freePort();
  const site = readProjectFile('deploy', 'nginx.conf')
    .replace('127.0.0.1:4001 ', `127.0.0.1:${first} `)
    .replace('127.0.0.1:4002 ', `127.0.0.1:${second} `)
    .replace('/var/log/nginx/', '')
    .replace('listen 8080', `listen 127.0.0.1:${port}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log error.log; events {} http { access_log inherited.log; ${temporary.join(' ')}\n${site} }`,
  );

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    env,
    stdio: 'inherit',
  });
  await once(child, 'spawn');
  const origin = `http://127.0.0.1:${port}`;
  await until(() => {
    if (child.exitCode !== null) throw new Error('nginx stopped.');
    return fetch(`${origin}/readyz`).catch(() => false);
  });
  const logs = () =>
    ['umpire', 'inherited', 'error']
      .map((name) => readFileSync(join(folder, `${name}.log`), 'utf8'))
      .join('');
  return { origin, logs, stop: () => (child.kill(), once(child, 'close')) };
}
