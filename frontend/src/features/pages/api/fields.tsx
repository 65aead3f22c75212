import type { ReactNode } from 'react';
import styles from './api.module.css';
import type { Schema } from './openapi.ts';

function describe({ type = 'any', format, nullable, items, minimum, maximum, maxLength, maxItems }: Schema): string {
  const facts = [
    items ? `array of ${items.type ?? 'any'}` : type,
    format,
    nullable && 'or null',
    minimum !== undefined && `from ${minimum}`,
    maximum !== undefined && `up to ${maximum}`,
    maxLength && `at most ${maxLength.toLocaleString('en')} characters`,
    maxItems && `at most ${maxItems} items`,
  ];
  return facts.filter(Boolean).join(', ');
}

export function Fields({ schema }: { schema: Schema }): ReactNode {
  const { properties, required } = schema.items ?? schema;
  if (!properties) return null;
  return (
    <ul className={styles.fields}>
      {Object.entries(properties).map(([name, field]) => {
        const choices = (field.items ?? field).enum;
        return (
          <li key={name}>
            <code>{name}</code> <span>{describe(field) + (required?.includes(name) ? '' : ', optional')}</span>
            {field.description && <p>{field.description}</p>}
            {choices && <p>One of: {choices.map(String).join(', ')}.</p>}
            <Fields schema={field} />
          </li>
        );
      })}
    </ul>
  );
}

export function Shape({ title, schema }: { title: string; schema?: Schema }): ReactNode {
  if (!schema) return null;
  return (
    <>
      <h4>
        {title} <small>{describe(schema)}</small>
      </h4>
      <Fields schema={schema} />
    </>
  );
}
