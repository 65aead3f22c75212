import type { User } from '@scamsieve/contracts/auth/user';
import { isPro } from '@scamsieve/contracts/billing/plans';
import type { Device } from '@scamsieve/contracts/devices/devices';
import { Puzzle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { asFailure } from '../../shared/api/failure.ts';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useShowUpgrade } from '../../shared/session/upgrade-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { FieldError } from '../../shared/ui/field.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useGetDevicesQuery, useRemoveDeviceMutation, useStartPairingMutation } from './api.ts';
import { PairingDialog } from './pairing-dialog.tsx';

function RemoveDialog({ id, name, onClose }: { id: string; name: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('devices');
  const [remove] = useRemoveDeviceMutation();
  const form = useForm({ initialValues: {}, onSubmit: () => remove(id).unwrap().then(onClose) });
  return (
    <Dialog title={name} text={t('removeText')} onClose={onClose}>
      <Form form={form} destructive submitLabel={t('remove')} onCancel={onClose} />
    </Dialog>
  );
}

function DeviceRow({ device: { id, name, protection, lastSeenAt } }: { device: Device }): ReactNode {
  const { t } = useTranslation(['devices', 'translation']);
  const [isRemoving, setIsRemoving] = useState(false);
  const title = name || t('translation:sessions.unknown');
  const isOn = protection === 'on';
  return (
    <Row
      title={title}
      badge={<Badge tone={isOn ? 'calm' : 'caution'}>{t(isOn ? 'on' : 'paused')}</Badge>}
      text={t('lastSeen', { date: formatDate(lastSeenAt, useLanguage()) })}
    >
      <Button aria-haspopup="dialog" aria-label={`${t('remove')}: ${title}`} onClick={() => setIsRemoving(true)}>
        {t('remove')}
      </Button>
      {isRemoving && <RemoveDialog id={id} name={title} onClose={() => setIsRemoving(false)} />}
    </Row>
  );
}

export function DevicesPanel({ user }: { user: User }): ReactNode {
  const { t } = useTranslation(['devices', 'translation']);
  const showUpgrade = useShowUpgrade();
  const devices = useGetDevicesQuery(undefined, { refetchOnMountOrArgChange: true });
  const [startPairing, pairing] = useStartPairingMutation();
  const [known, setKnown] = useState<string[]>([]);

  function pair(): void {
    if (!isPro(user.role)) return showUpgrade('proFeature');
    setKnown(devices.data?.items.map(({ id }) => id) ?? []);
    void startPairing(undefined);
  }

  function closePairing(): void {
    pairing.reset();
    void devices.refetch();
  }

  return (
    <Panel id="devices" icon={Puzzle} title={t('translation:page.browserExtension')} text={t('panelText')}>
      <Loaded query={devices}>
        {({ items, used, limit }) => (
          <>
            {limit > 0 && <p>{t('used', { used, limit })}</p>}
            <Rows>
              {items.map((device) => (
                <DeviceRow key={device.id} device={device} />
              ))}
            </Rows>
          </>
        )}
      </Loaded>
      {pairing.error && <FieldError role="alert">{describeProblem(asFailure(pairing.error))}</FieldError>}
      <Actions>
        <Button aria-haspopup="dialog" busy={pairing.isLoading} onClick={pair}>
          {t('pair')}
        </Button>
        <Button variant="link" asChild>
          <Link to="/extension">{t('get')}</Link>
        </Button>
      </Actions>
      {pairing.data && <PairingDialog code={pairing.data.code} known={known} onClose={closePairing} />}
    </Panel>
  );
}
