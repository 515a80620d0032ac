export { buildSchema } from './graphql/schema';
export { buildServer } from './server/server';
