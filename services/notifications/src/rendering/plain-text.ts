import type { Block, Letter } from './letter.ts';

export const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/gu;

/** So that a name cannot start a line of its own, in a header or in the text. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

function linesOf(block: Block): string[] {
  switch (block.type) {
    case 'banner':
      return block.text === undefined ? [block.title] : [block.title, block.text];
    case 'facts':
      return block.facts.map(({ label, value }) => `${label}: ${value}`);
    case 'list':
      return block.items.map((item) => `- ${item}`);
    case 'quote':
      return block.text.split(LINE_BREAK).map((line) => `> ${line}`);
    case 'button':
      return [block.label, block.link];
    default:
      return [block.text];
  }
}

export function toText({ heading, blocks, unsubscribe }: Letter, footer: string): string {
  const parts = [
    [heading],
    ...blocks.map(linesOf),
    ['-- ', footer],
    ...(unsubscribe ? [[unsubscribe.reason, unsubscribe.label, unsubscribe.link]] : []),
  ];
  return `${parts.map((lines) => lines.map(oneLine).join('\n')).join('\n\n')}\n`;
}
