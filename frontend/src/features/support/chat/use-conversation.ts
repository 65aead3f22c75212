import type { Ticket } from '@scamsieve/contracts/support/tickets';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFaq, type FaqEntry, type FaqId } from '../../../shared/faq/use-faq.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { receiptOf } from '../ticket-form.tsx';
import { understand, type FaqTexts } from './understand.ts';

/** A longer request for a human also says what it is about, and nobody should have to type that twice. */
const LONGEST_BARE_REQUEST = 30;

interface Message {
  sender: 'user' | 'bot';
  content: string;
  link?: FaqEntry['link'];
}

interface Conversation {
  messages: Message[];
  /** The questions that have not been answered yet. */
  suggestions: FaqEntry[];
  /** Set while the ticket form shows: the last question that the chat could not answer, if there was one. */
  draft?: string;
  say: (typed: string) => void;
  pick: (entry: FaqEntry) => void;
  callHuman: () => void;
  endForm: (sent?: Ticket) => void;
}

export function useConversation(): Conversation {
  const { t, i18n } = useTranslation(['support', 'faq']);
  const language = useLanguage();
  const faq = useFaq();
  const [said, setSaid] = useState<Message[]>([]);
  const [answered, setAnswered] = useState<FaqId[]>([]);
  const [unanswered, setUnanswered] = useState('');
  const [hasForm, setHasForm] = useState(false);
  const add = (message: Message): void => setSaid((earlier) => [...earlier, message]);

  function answer({ id, answer: content, link }: FaqEntry): void {
    add({ sender: 'bot', content, link });
    setAnswered((earlier) => [...earlier, id]);
  }

  function callHuman(): void {
    add({ sender: 'bot', content: t('chat.handover') });
    setHasForm(true);
  }

  function say(typed: string): void {
    const bundles = [language, 'en'].map((each) => i18n.getResourceBundle(each, 'faq') as FaqTexts | undefined);
    const understood = understand(
      typed,
      bundles.filter((texts) => texts !== undefined),
    );
    const entry = faq.find(({ id }) => id === understood.entry);
    add({ sender: 'user', content: typed });
    if (entry) answer(entry);
    else add({ sender: 'bot', content: t(understood.wantsHuman ? 'chat.handover' : 'chat.fallback') });
    if (understood.wantsHuman) setHasForm(true);
    if (understood.wantsHuman ? typed.length > LONGEST_BARE_REQUEST : !entry) setUnanswered(typed);
  }

  return {
    messages: [{ sender: 'bot', content: t('chat.greeting') }, ...said],
    suggestions: faq.filter(({ id }) => !answered.includes(id)),
    draft: hasForm ? unanswered : undefined,
    say,
    callHuman,
    pick(entry) {
      add({ sender: 'user', content: entry.question });
      answer(entry);
    },
    endForm(sent) {
      setHasForm(false);
      if (!sent) return;
      add({ sender: 'bot', content: receiptOf(sent) });
      setUnanswered('');
    },
  };
}
