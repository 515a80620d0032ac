import { join } from 'node:path';
import ts from 'typescript';
import { readProjectFile, ROOT } from '../support/files';

test('a @Field with nothing behind it, or the wrong thing, does not compile', () => {
  const file = join(ROOT, 'src/graphql/rps/rps.types.ts');
  const edited = readProjectFile('src/graphql/rps/rps.types.ts')
    .replace('seat!: number;', 'seat!: number; @Field(() => String) nickname!: string;')
    .replace(
      'outcome!: RpsOutcome;',
      'outcome!: RpsOutcome; @Field(() => Int, { nullable: true }) seconds?: number;',
    )
    .replace('roundCount!: number;', 'roundCount!: string;');
  const { options } = ts.convertCompilerOptionsFromJson(
    JSON.parse(readProjectFile('tsconfig.json')).compilerOptions,
    ROOT,
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (join(name) === file ? edited : ts.sys.readFile(name));

  const program = ts.createProgram([file], { ...options, types: [] }, host);
  const messages = program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
  expect(messages.map((message) => /hasNothingBehind: (.*?); /.exec(message)?.[1])).toEqual([
    '"nickname"',
    '"seconds"',
    expect.stringContaining('"roundCount"'),
  ]);
});
