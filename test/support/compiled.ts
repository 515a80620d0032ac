import { compileQuery, isCompiledQuery } from 'graphql-jit';

// Import this first in a test file that needs to know what was compiled.
jest.mock('graphql-jit', () => {
  const real = jest.requireActual('graphql-jit');
  return { ...real, compileQuery: jest.fn(real.compileQuery) };
});

export const compilations = jest.mocked(compileQuery);
beforeEach(() => compilations.mockClear());

export const compiledCount = () =>
  compilations.mock.results.filter(({ value }) => isCompiledQuery(value)).length;
