import type { ApolloServerPlugin } from '@apollo/server';
import { ApolloServerPluginLandingPageLocalDefault } from '@apollo/server/plugin/landingPage/default';
import { EXAMPLE_NAMES, readExample } from './examples';

/** Apollo Sandbox, opening on the first example. The browser loads it from Apollo's CDN. */
export function sandboxPlugin(): ApolloServerPlugin {
  const { query, variables } = readExample(EXAMPLE_NAMES[0]);
  const sandbox = ApolloServerPluginLandingPageLocalDefault({
    document: query,
    variables: JSON.parse(variables) as Record<string, string>,
    includeCookies: false,
    embed: { runTelemetry: false, initialState: { pollForSchemaUpdates: false } },
  });
  // Marked as Apollo marks its own default page, so that a plugin's landing page takes its place.
  return Object.assign(sandbox, { __internal_installed_implicitly__: true });
}
