import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { SharedResultCard } from '../../features/scanner/result/shared-result-card.tsx';
import { ShareScreen } from '../../features/shares/share-screen.tsx';

export default function SharePage(): ReactNode {
  const { id = '' } = useParams();
  return <ShareScreen key={id} id={id} ResultCard={SharedResultCard} />;
}
