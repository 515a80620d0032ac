import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: a layer may use only those after it. */
const LAYERS = ['cli', 'server', 'graphql', 'services', 'formats', 'input', 'core'];
const FRAMEWORKS = {
  regex: '^(graphql|type-graphql|@apollo|fastify|node:(?!crypto$))',
  message: 'This layer is free of GraphQL, HTTP and I/O.',
};
const ANY_PACKAGE = { regex: '^[^.]', message: 'The core imports only itself.' };
const BANNED = { core: [ANY_PACKAGE], input: [FRAMEWORKS], formats: [FRAMEWORKS], services: [FRAMEWORKS] };

const layerRules = LAYERS.slice(1).map((layer) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${['index', ...LAYERS.slice(0, LAYERS.indexOf(layer))].join('|')})(/|$)`,
            message: `Imports point one way: ${LAYERS.join(', ')}.`,
          },
          ...(BANNED[layer] ?? []),
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['**/dist/', 'assets/', 'coverage/', 'examples/web/src/generated/'] },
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
    files: ['src/core/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'console', 'fetch'] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
