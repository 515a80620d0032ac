import type { ApolloServerPlugin } from '@apollo/server';
import { ApolloServerPluginLandingPageLocalDefault } from '@apollo/server/plugin/landingPage/default';
import { EXAMPLE_NAMES, readExample } from '../examples';

const OFFLINE = `<div class="fallback">
  <h1>Umpire</h1>
  <p>Apollo Sandbox could not be loaded from Apollo's site, so you may be offline. These work without it:</p>
  <ul>
    <li><a href="graphiql">GraphiQL</a>, to explore the API</li>
    <li><a href="app">The web app</a>, to judge your own files</li>
  </ul>
</div>`;

/** Apollo Sandbox, opening on the first example. The browser loads it from Apollo's CDN. */
export function sandboxPlugin(): ApolloServerPlugin {
  const { query, variables } = readExample(EXAMPLE_NAMES[0]);
  const sandbox = ApolloServerPluginLandingPageLocalDefault({
    document: query,
    variables: JSON.parse(variables) as Record<string, string>,
    includeCookies: false,
    embed: { runTelemetry: false, initialState: { pollForSchemaUpdates: false } },
  });
  const serverWillStart: ApolloServerPlugin['serverWillStart'] = async (context) => {
    const listener = await sandbox.serverWillStart?.(context);
    const { html = '' } = (await listener?.renderLandingPage?.()) ?? {};
    const render = async (): Promise<string> =>
      withOfflineLinks(typeof html === 'string' ? html : await html());
    return { renderLandingPage: () => Promise.resolve({ html: render }) };
  };
  // Marked as Apollo marks its own default page, so that a plugin's landing page takes its place.
  return Object.assign({ serverWillStart }, { __internal_installed_implicitly__: true });
}

/**
 * Apollo's page has a message for when its script does not load, under an empty frame that would swallow every click.
 * Its font goes, since nothing is drawn for as long as that host does not answer.
 */
function withOfflineLinks(page: string): string {
  return page
    .replace(/<link[^>]*rel="(?:stylesheet|preconnect)"[^>]*>/g, '')
    .replace(/<div class="fallback">.*?<\/div>/s, OFFLINE)
    .replace('</style>', '#embeddableSandbox:empty { display: none; }</style>');
}
