import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ArticlePage } from '../articles/article-page.tsx';
import { DISCLOSURE } from './disclosure.ts';

export default function DisclosurePage(): ReactNode {
  return <ArticlePage icon={ShieldAlert} article={DISCLOSURE} />;
}
