import { writeFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { buildSchema } from '../dist/index.js';

writeFileSync('schema.graphql', `${printSchema(buildSchema())}\n`);
