import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { EnglishOnly } from '../articles/english-only.tsx';
import { InfoPage } from '../parts/info-page.tsx';
import styles from './blog.module.css';
import { BLOG, GUIDES, type GuideSlug } from './guides.ts';
import { GUIDE_ICONS } from './icons.ts';

export default function BlogPage(): ReactNode {
  return (
    <EnglishOnly>
      <InfoPage icon={BookOpen} {...BLOG}>
        <ul className={styles.guides}>
          {Object.entries(GUIDES).map(([slug, { title, lead }]) => {
            const Icon = GUIDE_ICONS[slug as GuideSlug];
            return (
              <li key={slug}>
                <Icon size={32} strokeWidth={1.5} />
                <h2>
                  <Link to={`/security-blog/${slug}`}>{title}</Link>
                </h2>
                <p>{lead}</p>
              </li>
            );
          })}
        </ul>
      </InfoPage>
    </EnglishOnly>
  );
}
