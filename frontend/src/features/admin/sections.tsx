import { Suspense, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { IN_PLACE } from '../../shared/in-place.ts';
import { Stack } from '../../shared/ui/stack.tsx';
import { Waiting } from '../../shared/ui/waiting.tsx';
import styles from './dashboard.module.css';

export interface Section {
  /** Its address is /admin/{tab}/{id}. */
  id: string;
  title: string;
  panel: ReactNode;
}

/** The parts of one tab. Only the chosen one is mounted, so only it asks the server. */
export function Sections({ label, sections }: { label: string; sections: Section[] }): ReactNode {
  const { tab, section } = useParams();
  const shown = sections.find(({ id }) => id === section) ?? sections[0];
  return (
    <Stack>
      <nav className={styles.sections} aria-label={label}>
        {sections.map(({ id, title }) => (
          <Link
            key={id}
            to={`/admin/${tab}/${id}`}
            aria-current={id === shown?.id ? 'page' : undefined}
            state={IN_PLACE}
            replace
          >
            {title}
          </Link>
        ))}
      </nav>
      <Suspense key={shown?.id} fallback={<Waiting />}>
        {shown?.panel}
      </Suspense>
    </Stack>
  );
}
