import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { ArticlePage } from '../articles/article-page.tsx';
import { TERMS } from './terms.ts';

export default function TermsPage(): ReactNode {
  return <ArticlePage icon={ScrollText} article={TERMS} />;
}
