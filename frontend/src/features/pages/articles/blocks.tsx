import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PRODUCT } from '../../../shared/product.ts';
import { useSite } from '../../../shared/site/use-site.ts';
import { CodeBlock } from '../../../shared/ui/code-block.tsx';
import { Table } from '../../../shared/ui/table.tsx';
import { Operator } from '../parts/operator.tsx';
import styles from './article.module.css';
import { piecesOf, type Block } from './article.ts';

export function fillIn(text: string, more: object = {}): string {
  const values: Record<string, string | number> = { product: PRODUCT.name, origin: location.origin, ...more };
  return text.replace(/\{\{(\w+)\}\}/gu, (_, name: string) => String(values[name]));
}

/** Values are filled in last, so that nothing in an operator's words is read as a link. */
export function Words({ children, values }: { children: string; values?: object }): ReactNode {
  return piecesOf(children).map(({ text, to, isCode }, index) => {
    const words = fillIn(text, values);
    if (isCode) return <code key={index}>{words}</code>;
    if (!to) return words;
    return (
      <Link key={index} to={to} reloadDocument={/\.\w+$/u.test(to)}>
        {words}
      </Link>
    );
  });
}

export function Items({ items }: { items: string[] }): ReactNode {
  return items.map((item) => (
    <li key={item}>
      <Words>{item}</Words>
    </li>
  ));
}

export function BlockView({ block, label }: { block: Block; label: string }): ReactNode {
  const site = useSite();
  if (typeof block === 'string')
    return (
      <p>
        <Words>{block}</Words>
      </p>
    );
  if ('when' in block)
    return (
      site[block.when] && (
        <p>
          <Words values={site}>{block.text}</Words>
        </p>
      )
    );
  if ('list' in block)
    return (
      <ul>
        <Items items={block.list} />
      </ul>
    );
  if ('steps' in block)
    return (
      <ol>
        <Items items={block.steps} />
      </ol>
    );
  if ('contact' in block) return <Operator desk={block.contact} formLabel="Contact form" />;
  if ('code' in block) return <CodeBlock>{fillIn(block.code)}</CodeBlock>;
  if ('example' in block) {
    return (
      <figure className={styles.example}>
        <blockquote>{block.example}</blockquote>
        <figcaption>A made-up example</figcaption>
      </figure>
    );
  }
  const columns = block.table.columns.map((title, index) => ({
    title,
    cell: (row: string[]) => <Words>{row[index] ?? ''}</Words>,
  }));
  return <Table label={label} columns={columns} items={block.table.rows} keyOf={String} />;
}
