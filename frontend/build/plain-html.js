import { piecesOf } from '../src/features/pages/articles/article.ts';

const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const link = (to, text) => `<a href="${to}">${escape(text)}</a>`;

const inline = (words) =>
  piecesOf(words)
    .map(({ text, to }) => (to ? link(to, text) : escape(text)))
    .join('');

export const tag = (name, words) => `<${name}>${inline(words)}</${name}>`;
const each = (name, items) => items.map((item) => tag(name, item)).join('');

/** Translated texts are nested objects: a `title` heads whatever stands beside it. */
export function textsHtml(texts, level = 2) {
  if (typeof texts === 'string') return tag('p', texts);
  const { title, ...rest } = texts;
  const inner = Object.values(rest).map((part) => textsHtml(part, title ? level + 1 : level));
  return (title ? tag(`h${level}`, title) : '') + inner.join('');
}

/** The operator's details are not known to the build, and are left to the app. */
function blockHtml(block) {
  if (typeof block === 'string') return tag('p', block);
  if (block.list) return `<ul>${each('li', block.list)}</ul>`;
  if (block.steps) return `<ol>${each('li', block.steps)}</ol>`;
  if (block.example) return tag('blockquote', `A made-up example: ${block.example}`);
  if (block.code) return `<pre>${escape(block.code)}</pre>`;
  if (block.contact) return tag('p', '[Contact form](/contact)');
  if (!block.table) return '';
  const rows = [each('th', block.table.columns), ...block.table.rows.map((row) => each('td', row))];
  return `<table>${rows.map((row) => `<tr>${row}</tr>`).join('')}</table>`;
}

export function articleHtml({ summary, sections }) {
  const parts = sections.map(({ title, blocks }) => tag('h2', title) + blocks.map(blockHtml).join(''));
  return blockHtml({ list: summary }) + parts.join('');
}
