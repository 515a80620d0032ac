// Mercurius with JIT and plain resolvers, on Umpire's schema file.
import { readFileSync } from 'node:fs';
import fastify from 'fastify';
import mercurius from 'mercurius';
import { draftCategory, olympiadAppeals } from './answers.js';

const app = fastify({ bodyLimit: 2 ** 24 });
await app.register(mercurius, {
  schema: readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'),
  resolvers: {
    Query: {
      draftCategory: (_, { players }) => draftCategory(players),
      olympiadAppeals: (_, { ranking }) => olympiadAppeals(ranking),
    },
  },
  jit: 1,
});
console.error(`ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}/graphql`);
