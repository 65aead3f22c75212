import { Check } from 'lucide-react';
import * as DropdownMenu from 'radix-ui/dropdown-menu';
import type { ReactElement, ReactNode } from 'react';
import styles from './opened-choice-menu.module.css';

export interface ChoiceMenuProps<T extends string> {
  trigger: ReactElement;
  choices: { value: T; label: ReactNode }[];
  /** The one that is ticked. Without it, the choices are commands. */
  value?: T;
  onChoose: (value: T) => void;
}

export function OpenedChoiceMenu<T extends string>({
  trigger,
  choices,
  value,
  onChoose,
}: ChoiceMenuProps<T>): ReactNode {
  return (
    // A modal menu locks scrolling with an injected <style>, which the Content Security Policy refuses.
    <DropdownMenu.Root modal={false} defaultOpen>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content className={styles.menu} align="end" sideOffset={8} collisionPadding={12}>
        {value === undefined ? (
          choices.map((choice) => (
            <DropdownMenu.Item key={choice.value} className={styles.command} onSelect={() => onChoose(choice.value)}>
              {choice.label}
            </DropdownMenu.Item>
          ))
        ) : (
          <DropdownMenu.RadioGroup
            className={styles.choices}
            value={value}
            onValueChange={(chosen) => onChoose(chosen as T)}
          >
            {choices.map((choice) => (
              <DropdownMenu.RadioItem key={choice.value} value={choice.value} className={styles.choice}>
                {choice.label}
                <DropdownMenu.ItemIndicator asChild>
                  <Check size={20} />
                </DropdownMenu.ItemIndicator>
              </DropdownMenu.RadioItem>
            ))}
          </DropdownMenu.RadioGroup>
        )}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
