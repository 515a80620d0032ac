import { draft, randomRanking } from './inputs.js';
import { load, probe } from './load.js';
import { figure, median, percentile, printHeading, printRow, ratio } from './report.js';
import { withServers } from './servers.js';

export async function stall() {
  const [large, small] = [randomRanking(250_000), draft(1)];
  printHeading('One player, while two clients send 250,000 provinces', [
    'Server',
    'One ranking alone, ms',
    'Small queries',
    'Their median, ms',
    'Their p99, ms',
    'p99 against one ranking',
  ]);

  for (const name of ['Umpire', 'Mercurius']) {
    await withServers([name], async ([{ url }]) => {
      const sender = async (body) => {
        const { expectedBytes } = await probe(url, body);
        return async (options) => (await load(url, body, { ...options, expectedBytes })).latencies;
      };
      const [sendLarge, sendSmall] = [await sender(large), await sender(small)];
      await sendSmall({ connections: 1, seconds: 2 });
      await sendLarge({ connections: 2, seconds: 4 });

      const alone = median(await sendLarge({ connections: 1, seconds: 4 }));
      const [, waits] = await Promise.all([
        sendLarge({ connections: 2, seconds: 15 }),
        sendSmall({ connections: 1, seconds: 15, pauseMs: 5 }),
      ]);
      const p99 = percentile(waits, 0.99);
      printRow([name, ...[alone, waits.length, median(waits), p99].map(figure), ratio(p99, alone)]);
    });
  }
}
