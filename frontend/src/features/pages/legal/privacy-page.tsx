import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { ArticlePage } from '../articles/article-page.tsx';
import { PRIVACY } from './privacy.ts';

export default function PrivacyPage(): ReactNode {
  return <ArticlePage icon={LockKeyhole} article={PRIVACY} />;
}
