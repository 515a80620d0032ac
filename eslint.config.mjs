import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: a folder may use only those after it. */
const LAYERS = [
  'cli',
  'server',
  'graphql',
  'services',
  'problems',
  'result',
  'table',
  'files',
  'options',
  'diagnostics',
  'core',
];
/** The same inside `server`. Its two entry points stand above these, and its other files below. */
const SERVER_LAYERS = ['edge', 'load', 'protocol', 'execute'];
const SERVER_ENTRIES = ['server', 'schema'];

const FRAMEWORKS = {
  regex: '^(graphql|type-graphql|@apollo|fastify|node:(?!crypto$))',
  message: 'This layer is free of GraphQL, HTTP and I/O.',
};
const FASTIFY = { regex: '^@?fastify', message: 'Only server/edge knows Fastify.' };
const BANNED = {
  services: [FRAMEWORKS],
  problems: [FRAMEWORKS],
  result: [FRAMEWORKS],
  table: [FRAMEWORKS, { regex: '/core/', message: 'A table knows no problem.' }],
  files: [FRAMEWORKS, { regex: '^node:|/core/', message: 'The web app uses this layer too.' }],
  options: [FRAMEWORKS],
  diagnostics: [FRAMEWORKS],
  core: [{ regex: '^[^.]', message: 'The core imports only itself.' }],
};

/** Bans what comes before a layer in its order. @param start How a path to one of those begins. */
const above = (layer, order, start = '(\\.\\./)+') => ({
  regex: `^${start}(${order.slice(0, order.indexOf(layer)).join('|')})(/|$)`,
  message: `Imports point one way: ${order.join(', ')}.`,
});
const aboveInSrc = (layer) => above(layer, ['index', ...LAYERS]);
const SERVER_ORDER = [...SERVER_ENTRIES, ...SERVER_LAYERS, 'the rest'];
const restrict = (files, patterns, ignores = []) => ({
  files: [files],
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

// Of two entries for one file the later counts.
const layerRules = [
  ...LAYERS.map((layer) => restrict(`src/${layer}/**`, [aboveInSrc(layer), ...(BANNED[layer] ?? [])])),
  ...SERVER_LAYERS.map((layer) =>
    restrict(`src/server/${layer}/**`, [
      aboveInSrc('server'),
      above(layer, SERVER_ORDER),
      ...(layer === 'edge' ? [] : [FASTIFY]),
    ]),
  ),
  restrict(
    'src/server/*.ts',
    [aboveInSrc('server'), above('the rest', SERVER_ORDER, '\\./'), FASTIFY],
    SERVER_ENTRIES.map((name) => `src/server/${name}.ts`),
  ),
];

export default defineConfig(
  { ignores: ['**/dist/', 'assets/', 'coverage/', 'web/src/generated/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  layerRules,
  {
    files: ['src/graphql/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ClassDeclaration:has(Decorator[expression.callee.name=ObjectType]):not(:has(Decorator[expression.callee.name=BackedBy]))',
          message: 'An object type needs @BackedBy, so that the compiler can check its fields.',
        },
      ],
    },
  },
  {
    files: ['src/core/**', 'src/files/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'console', 'fetch'] },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
