import { MAX_NOTE_LENGTH } from '@scamsieve/contracts/reports/report';
import { SendHorizontal } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { FaqEntry } from '../../../shared/faq/use-faq.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { TextField } from '../../../shared/ui/field.tsx';
import { TicketForm } from '../ticket-form.tsx';
import styles from './help-chat.module.css';
import { useConversation } from './use-conversation.ts';

export default function HelpChat({ isOpen, onClose }: { isOpen: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation('support');
  const { messages, suggestions, draft, say, pick, callHuman, endForm } = useConversation();
  const [typed, setTyped] = useState('');
  const log = useRef<HTMLDivElement>(null);
  const hasForm = draft !== undefined;

  useEffect(() => {
    // An answer is read from its beginning, however long it is.
    if (messages.length > 1) log.current?.lastElementChild?.scrollIntoView({ block: 'start' });
  }, [messages.length, isOpen]);

  function choose(entry: FaqEntry): void {
    pick(entry);
    // Its button is about to go, and would take the focus with it.
    log.current?.parentElement?.focus();
  }

  if (!isOpen) return null;
  return (
    <Dialog title={t(hasForm ? 'contact.write' : 'chat.title')} onClose={onClose}>
      <div className={styles.conversation} data-short={hasForm} role="group" aria-label={t('chat.title')} tabIndex={0}>
        <div ref={log} className={styles.log} role="log">
          {messages.map(({ sender, content, link }, index) => (
            <div key={index} className={styles.message} data-sender={sender}>
              <p dir={sender === 'user' ? 'auto' : undefined}>{content}</p>
              {link && (
                <Button asChild>
                  <Link to={link.to} onClick={onClose}>
                    {link.label}
                  </Link>
                </Button>
              )}
            </div>
          ))}
        </div>
        {!hasForm && (
          <div className={styles.suggestions}>
            {suggestions.map((entry) => (
              <Button key={entry.id} onClick={() => choose(entry)}>
                {entry.question}
              </Button>
            ))}
          </div>
        )}
      </div>
      {hasForm ? (
        <TicketForm draft={draft} onSent={endForm} onCancel={() => endForm()} />
      ) : (
        <div>
          <form
            className={styles.compose}
            onSubmit={(event) => {
              event.preventDefault();
              if (typed.trim()) say(typed.trim());
              setTyped('');
            }}
          >
            <TextField
              label={t('chat.question')}
              dir="auto"
              autoComplete="off"
              maxLength={MAX_NOTE_LENGTH}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Button type="submit" variant="primary" size="icon" aria-label={t('chat.send')}>
              <SendHorizontal size={22} />
            </Button>
          </form>
          <Button variant="link" onClick={callHuman}>
            {t('chat.human')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
