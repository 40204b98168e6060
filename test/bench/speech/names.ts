/** What a vocabulary does for rare names, and to everything else. */
import { foldWord } from '#core/transcript/text.ts';
import type { Bench, Figure, Result } from './bench.ts';
import * as corpus from './corpus.ts';
import * as score from './score.ts';

/** Model-labelled: the uncommon names in the references, which have no capitals to find them by. */
export const RARE_NAMES = `Basle Cato Delmonico Ephraim Gutenberg Helstone Ishmael Lubeck Maintz
  Manasseh Marianas Merneptah Newberg Nuzhat Pannartz Schoeffer Sherburn Sintra Strasburg Subiaco
  Sweynheim Thornton Kowloon Grimmelshausen Christoffel Simplicissimus Simplicius Melchior Sternfels
  Fuchshaim Oravec Tamayo Baus Valdemoro Giancarlo Fisichella Goethe Fichte Schlegel`.split(/\s+/);

/** Names and terms that no recording says. Many begin as common words do. */
export const UNRELATED_NAMES = `Okonkwo Saoirse Kubernetes Siobhan Nguyen Tchaikovsky Anthropocene
  Salesforce HubSpot Shopify Datadog Snowflake Figma Notion Asana Trello Zendesk Atlassian Nvidia
  Qualcomm Mitsubishi Volkswagen Heineken Worcester Leicester Marseille Reykjavik Ljubljana Andersen
  Theresa Withers Whitman Hathaway Thatcher Forrester Winston Morrison Handel Wendell Theodore Willa
  Sanderson Ingrid Priya Rahul Mateo Aaliyah Xavier Yusuf Zainab Bartholomew Constantine Prescott
  Ibuprofen Metformin Omeprazole PostgreSQL TypeScript Terraform Cuewright Mark Will Rose Grant Chase`.split(
  /\s+/,
);

const wordsIn = (text: string) =>
  text.split(/[\s-]+/).map((word) => foldWord(word.replace(/['’]s\b/, '')));

/** How often the references say a rare name, and how many of those the results have. */
export function countNames(files: string[], results: Result[]) {
  const totals = { said: 0, right: 0 };
  for (const [index, file] of files.entries()) {
    const written = results[index].words.map(({ text }) => text).join(' ');
    const texts = [corpus.textOf(file), written].map(wordsIn);
    for (const name of RARE_NAMES.map(foldWord)) {
      const [said, found] = texts.map((words) => words.filter((word) => word === name).length);
      totals.said += said;
      totals.right += Math.min(said, found);
    }
  }
  return totals;
}

export function nameFigures(bench: Bench): Figure[] {
  const files = ['en', 'multilingual']
    .flatMap((set) => corpus.recordingsIn(bench.settings.corpus, set))
    .filter((file) => !['ja', 'ko', 'zh'].includes(corpus.languageOf(file)));
  const plain = bench.ours(files);
  const named = files.filter((file) => countNames([file], [{ language: '', words: [] }]).said > 0);
  const before = countNames(files, plain);
  const after = countNames(named, bench.oursWith(RARE_NAMES, named, 'rare-names'));

  const [without, withUnrelated] = [
    plain,
    bench.oursWith(UNRELATED_NAMES, files, 'unrelated-names'),
  ].map((results) => score.addUp(corpus.errorsIn(files, results)));
  return [
    {
      name: 'Rare names right, with them in the vocabulary',
      measured: `${after.right} of ${after.said}, against ${before.right} without`,
      target: 'more',
      isMet: after.right > before.right,
    },
    {
      name: `Errors with ${UNRELATED_NAMES.length} unrelated names in the vocabulary`,
      measured: `${withUnrelated.wrong} in ${without.total} words, against ${without.wrong} without`,
      target: 'no more',
      isMet: withUnrelated.wrong <= without.wrong,
    },
  ];
}
