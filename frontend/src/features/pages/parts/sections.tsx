import { CircleMinus, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './sections.module.css';

interface Item {
  title: string;
  text: string;
}

export interface Target {
  to: string;
  label: string;
}

interface Texts<Key extends string> {
  title: string;
  text?: string;
  items: Record<Key, Item>;
}

const entriesOf = <Key extends string>(items: Record<Key, Item>): [Key, Item][] =>
  Object.entries(items) as [Key, Item][];

export function Section({ title, text, children }: { title: string; text?: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.section}>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </section>
  );
}

export function Tiles({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.tiles}>{children}</ul>;
}

export function Tile({ icon: Icon, title, text, link }: Item & { icon: LucideIcon; link?: Target }): ReactNode {
  return (
    <li>
      <span className={styles.icon}>
        <Icon />
      </span>
      <h3>{title}</h3>
      <p>{text}</p>
      {link && <Link to={link.to}>{link.label}</Link>}
    </li>
  );
}

interface CardsProps<Key extends string> extends Texts<Key> {
  icons: Record<NoInfer<Key>, LucideIcon>;
  links?: Partial<Record<NoInfer<Key>, Target>>;
}

export function Cards<Key extends string>({ items, icons, links, ...heading }: CardsProps<Key>): ReactNode {
  return (
    <Section {...heading}>
      <Tiles>
        {entriesOf(items).map(([key, item]) => (
          <Tile key={key} icon={icons[key]} link={links?.[key]} {...item} />
        ))}
      </Tiles>
    </Section>
  );
}

export function Steps({ items, ...heading }: Texts<string>): ReactNode {
  return (
    <Section {...heading}>
      <ol className={styles.steps}>
        {entriesOf(items).map(([key, { title, text }]) => (
          <li key={key}>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function Limits({ items, ...heading }: Texts<string>): ReactNode {
  return (
    <Section {...heading}>
      <ul className={styles.limits}>
        {entriesOf(items).map(([key, { title, text }]) => (
          <li key={key}>
            <CircleMinus />
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
