// No GraphQL at all: JSON.parse, the core and JSON.stringify.
import fastify from 'fastify';
import { draftCategory, olympiadAppeals } from './answers.js';

const app = fastify({ bodyLimit: 2 ** 24, onProtoPoisoning: 'ignore', onConstructorPoisoning: 'ignore' });
app.post('/graphql', ({ body: { variables } }, reply) => {
  const { ranking, players } = variables;
  reply.send({
    data: ranking ? { olympiadAppeals: olympiadAppeals(ranking) } : { draftCategory: draftCategory(players) },
  });
});
console.error(`ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}/graphql`);
