import { openPage } from '../e2e/browser';
import { startUmpire } from '../support/command';

// Sandbox is loaded from Apollo's CDN, so this needs the internet and is not among the other tests.

test('Sandbox opens with the example, and runs it', async () => {
  const { url } = await startUmpire();
  const { page } = await openPage(url);
  const sandbox = page.frameLocator('#embeddableSandbox iframe');
  const reply = page.waitForResponse(
    (response) => response.url() === url && /"Tour"/.test(response.request().postData() ?? ''),
    {
      timeout: 90_000,
    },
  );
  await sandbox
    .getByRole('button', { name: /Tour|Run/ })
    .last()
    .click({ timeout: 60_000 });
  expect((await (await reply).json()).data.draftCategory.players[0]).toMatchObject({ category: 'UNICORN' });
  await sandbox.getByText('UNICORN').first().waitFor();
});
