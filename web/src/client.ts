import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { Subject, tap, timeout } from 'rxjs';
import { fetchCompressed } from './fetchCompressed';

/** A little longer than the server gives itself for a request. */
const TIMEOUT_MS = 35_000;

/** Hears of every answer from the server. */
export const answered = new Subject<void>();

export const client: ApolloClient = new ApolloClient({
  link: ApolloLink.from([
    new ApolloLink((operation, forward) =>
      forward(operation).pipe(
        timeout(TIMEOUT_MS),
        tap(({ data }) => data && answered.next()),
      ),
    ),
    // Relative to the page's base, so that the app works under any prefix.
    new HttpLink({ uri: '../graphql', fetch: fetchCompressed }),
  ]),
  cache: new InMemoryCache(),
  // The text changes as it is typed, and the cache would keep every version of it as a key.
  defaultOptions: { watchQuery: { fetchPolicy: 'no-cache' }, query: { fetchPolicy: 'no-cache' } },
});
