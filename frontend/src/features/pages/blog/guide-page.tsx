import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { ArticlePage } from '../articles/article-page.tsx';
import { Callout } from '../parts/info-page.tsx';
import { GUIDES, type GuideSlug } from './guides.ts';
import { GUIDE_ICONS } from './icons.ts';

const isGuide = (slug: string): slug is GuideSlug => Object.hasOwn(GUIDES, slug);

export default function GuidePage({ notFound }: { notFound: ReactNode }): ReactNode {
  const slug = useParams().slug?.toLowerCase() ?? '';
  if (!isGuide(slug)) return notFound;
  return (
    <ArticlePage icon={GUIDE_ICONS[slug]} article={GUIDES[slug]}>
      <Callout
        title="Have you had a message like this?"
        text="Check it before you reply, pay or open a link."
        to="/#scan-section"
        label="Go to the scanner"
      />
    </ArticlePage>
  );
}
