import type { Article } from '../articles/article.ts';

interface Guide {
  title: string;
  lead: string;
  summary: string[];
  example: string;
  how: string[];
  signs: string[];
  steps: string[];
  afterwards: string;
}

/** Every guide answers the same questions, in the same order. */
export function guide({ example, how, signs, steps, afterwards, ...opening }: Guide): Article {
  const help = 'It is not your fault. Our [recovery steps](/recovery) say what to do in order, and where to report it.';
  return {
    ...opening,
    sections: [
      { title: 'How it works', blocks: [{ example }, ...how] },
      { title: 'What gives it away', blocks: [{ list: signs }] },
      { title: 'What to do', blocks: [{ steps }] },
      { title: 'If it already happened', blocks: [afterwards, help] },
    ],
  };
}
