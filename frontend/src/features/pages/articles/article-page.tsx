import type { LucideIcon } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { InfoPage } from '../parts/info-page.tsx';
import styles from './article.module.css';
import { anchorOf, type Article } from './article.ts';
import { BlockView, fillIn, Items } from './blocks.tsx';
import { EnglishOnly } from './english-only.tsx';

interface ArticlePageProps {
  icon: LucideIcon;
  article: Article;
  /** A last section that is more than text. */
  appendix?: { title: string; content: ReactNode };
  /** What follows the article, at the page's full width. */
  children?: ReactNode;
}

export function ArticlePage({ icon, article, appendix, children }: ArticlePageProps): ReactNode {
  const sections = [
    ...article.sections.map(({ title, blocks }) => ({
      title,
      content: (
        <div className={styles.prose}>
          {blocks.map((block, index) => (
            <BlockView key={index} block={block} label={title} />
          ))}
        </div>
      ),
    })),
    ...(appendix ? [appendix] : []),
  ];
  // The layout looked for the anchor before this page had loaded.
  useEffect(() => void document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  return (
    <EnglishOnly>
      <InfoPage icon={icon} title={article.title} lead={fillIn(article.lead)}>
        <div className={styles.columns}>
          <section className={`${styles.summary} ${styles.prose}`}>
            <h2>In short</h2>
            <ul>
              <Items items={article.summary} />
            </ul>
          </section>
          <nav className={styles.contents} aria-label="On this page">
            <strong>On this page</strong>
            {sections.map(({ title }) => (
              <Link key={title} to={`#${anchorOf(title)}`}>
                {title}
              </Link>
            ))}
          </nav>
          <article className={styles.article}>
            {sections.map(({ title, content }) => (
              <section key={title} id={anchorOf(title)} tabIndex={-1}>
                <h2>{title}</h2>
                {content}
              </section>
            ))}
          </article>
        </div>
        {children}
      </InfoPage>
    </EnglishOnly>
  );
}
