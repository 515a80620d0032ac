import { readProjectFile } from './files';

/** Each block of a language, with the JSON block that directly follows it, if any. */
export const blocksOf = (page: string, language: string) =>
  [
    ...readProjectFile(page).matchAll(
      new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`(?:\n\n\`\`\`json\n([^\`]*)\`\`\`)?`, 'gms'),
    ),
  ].map(([, code, json]) => ({ page, code, json: json && JSON.parse(json) }));
