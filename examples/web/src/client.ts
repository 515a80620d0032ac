import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';

export const client: ApolloClient = new ApolloClient({
  link: new HttpLink({ uri: '/graphql' }),
  cache: new InMemoryCache(),
  // Umpire's answers are calculations and have no ids. Cached, two queries on the same text would
  // overwrite each other, and every version of the text would be kept as a key.
  defaultOptions: { watchQuery: { fetchPolicy: 'no-cache' } },
});
